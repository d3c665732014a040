import { existsSync, renameSync, utimesSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Markers } from "../boundary/markers.ts";
import { isWithin, nameOf, realPath } from "../boundary/paths.ts";
import { CONFIG_FILE } from "../config/defaults.ts";
import { configFrom, findRoot } from "../config/load.ts";
import type { Config } from "../config/schema.ts";
import { JOURNAL_VERSION } from "../journal/events.ts";
import { Journal, sessionFolder, sessionsDirectory } from "../journal/journal.ts";
import { sweepSoon } from "../journal/retention.ts";
import { type Memoized, memoize } from "../text/memoize.ts";
import { SourceFiles } from "../text/source-file.ts";
import type { Host } from "./host.ts";
import { Session } from "./session.ts";

const IDLE_MILLISECONDS = 10 * 60_000;
const MOST_SESSIONS = 64;

/** One directory that a host serves: what its sessions have in common, and the sessions. */
export class Project {
  readonly host: Host;
  /** Where the host resolves relative paths. */
  readonly directory: string;
  readonly root: string;
  readonly markers: Markers;
  readonly files: SourceFiles;
  readonly now: () => number;
  /** The root as the host spells it, which differs where it is reached through a link. */
  readonly #givenRoot: string;
  readonly #options: object;
  readonly #sessions = new Map<string, { session: Promise<Session>; used: number }>();
  readonly #services = new Map<unknown, unknown>();
  #config: Memoized<Promise<Config>> | undefined;

  constructor(host: Host, directory: string, options: object = {}) {
    this.host = host;
    this.directory = directory;
    const { disk } = host;
    this.root = disk?.root ?? findRoot(directory);
    this.#givenRoot = disk
      ? directory
      : resolve(directory, relative(realPath(directory), this.root));
    this.markers = disk?.markers ?? new Markers(this.root);
    this.files = disk?.files ?? new SourceFiles();
    this.now = host.now ?? Date.now;
    this.#options = options;
    if (!host.sessionsDirectory) sweepSoon();
  }

  get configFile(): string {
    return join(this.root, CONFIG_FILE);
  }

  config(text: string): Promise<Config> {
    this.#config = memoize(this.#config, [text], () =>
      configFrom(text, this.configFile, this.#options),
    );
    return this.#config.value;
  }

  /** The project's one instance of something costly, such as an index. */
  service<Service>(create: (project: Project) => Service): Service {
    if (!this.#services.has(create)) this.#services.set(create, create(this));
    return this.#services.get(create) as Service;
  }

  /** A path as messages show it. */
  name(path: string): string {
    const base = [this.root, this.#givenRoot].find((root) => isWithin(path, root));
    return base === undefined ? path : nameOf(path, base);
  }

  /** A session that has been idle is let go; its journal brings it back. */
  async session(id: string): Promise<Session> {
    const used = Date.now();
    const session = this.#sessions.get(id)?.session ?? this.#open(id);
    this.#sessions.delete(id);
    for (const [other, entry] of this.#sessions)
      if (used - entry.used > IDLE_MILLISECONDS || this.#sessions.size >= MOST_SESSIONS)
        this.#sessions.delete(other);
    this.#sessions.set(id, { session, used });
    try {
      const open = await session;
      if (!open.journal.vanished && !open.top.vanished) return open;
    } catch (error) {
      this.forget(id);
      throw error;
    }
    this.forget(id);
    return this.session(id);
  }

  forget(id: string): void {
    this.#sessions.delete(id);
  }

  #folder(id: string): string {
    return join(
      this.host.sessionsDirectory ?? sessionsDirectory(),
      sessionFolder(this.host.id, id),
    );
  }

  async #open(id: string): Promise<Session> {
    const { parent, forkOf, born } = await this.host.lineage(id);
    const folder = this.#folder(id);
    if (forkOf && !existsSync(folder)) new Journal(this.#folder(forkOf)).copyTo(folder, born);
    let journal = new Journal(folder, this.now);
    const { opened, last } = journal.state;
    // The host has given a deleted session's id to a new one.
    if (last && opened?.session === id && born && opened.born && opened.born !== born) {
      renameSync(folder, `${folder}-${opened.born}`);
      journal = new Journal(folder, this.now);
    }
    const known = journal.state.opened;
    if (known?.session !== id || (born && known.born !== born)) {
      const { root, host } = this;
      journal.record({
        type: "opened",
        version: JOURNAL_VERSION,
        host: host.id,
        session: id,
        root,
        born,
        parent,
        forkOf,
      });
    }
    // Retention goes by this time.
    utimesSync(folder, new Date(), new Date());
    return new Session(id, this, journal, parent ? (await this.session(parent)).top : journal);
  }
}
