import { existsSync, renameSync, utimesSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { IdleMap } from "../base/cache/idle-map.ts";
import { type Memoized, memoize } from "../base/cache/memoize.ts";
import { isWithin, nameOf, realPath } from "../base/files/paths.ts";
import { SourceFiles } from "../base/files/source-file.ts";
import { CONFIG_FILE } from "../config/defaults.ts";
import { configFrom, findRoot, readConfigText } from "../config/load.ts";
import type { Config } from "../config/schema.ts";
import type { Host } from "../contract/host.ts";
import { JOURNAL_VERSION } from "../journal/events.ts";
import { Journal, sessionFolder, sessionsDirectory } from "../journal/journal.ts";
import { writing } from "../journal/line-file.ts";
import { sweepSoon } from "../journal/retention.ts";
import { Markers } from "../workspace/markers/markers.ts";
import { Session } from "./session.ts";

const SESSION_IDLE_MS = 10 * 60_000;
/** Longer, because the screen also remembers source that has since been regenerated. */
const PROJECT_IDLE_MS = 2 * 60 * 60_000;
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
  readonly #sessions = new IdleMap<string, Promise<Session>>(SESSION_IDLE_MS, MOST_SESSIONS);
  readonly #services = new Map<unknown, unknown>();
  readonly #whileInUse = new IdleMap<Project, Map<unknown, unknown>>(PROJECT_IDLE_MS);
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

  /** The config on disk, for what is done apart from any session. */
  async savedConfig(): Promise<Config> {
    return this.config(readConfigText(this.configFile));
  }

  /** The project's one instance of something, for as long as the host runs. */
  service<Service>(create: (project: Project) => Service): Service {
    return this.#instance(this.#services, create);
  }

  /** Like a service, but large: it is let go once no session has used the project for a while. */
  cache<Cache>(create: (project: Project) => Cache): Cache {
    return this.#instance(this.#caches(), create);
  }

  /** A path as messages show it. */
  name(path: string): string {
    const base = [this.root, this.#givenRoot].find((root) => isWithin(path, root));
    return base === undefined ? path : nameOf(path, base);
  }

  /** A session that has been idle is let go; its journal brings it back. */
  async session(id: string): Promise<Session> {
    this.#caches();
    const session = this.#sessions.use(id, () => this.#open(id));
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

  /** Asking for them counts as use. */
  #caches(): Map<unknown, unknown> {
    return this.#whileInUse.use(this, () => new Map());
  }

  #instance<Value>(made: Map<unknown, unknown>, create: (project: Project) => Value): Value {
    if (!made.has(create)) made.set(create, create(this));
    return made.get(create) as Value;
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
    if (forkOf && !existsSync(folder)) {
      const source = this.#folder(forkOf);
      // The source may be a fork that was never used, or the host may have deleted it.
      if (!existsSync(source)) await this.session(forkOf).catch(() => {});
      new Journal(source).copyTo(folder, born);
    }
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
    writing(folder, () => utimesSync(folder, new Date(), new Date()));
    return new Session(id, this, journal, parent ? (await this.session(parent)).top : journal);
  }
}
