import { existsSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { IdleMap } from "../base/cache/idle-map.ts";
import { JOURNAL_VERSION } from "../journal/format/events.ts";
import { Journal, sessionFolder, sessionsDirectory } from "../journal/journal.ts";
import { writing } from "../journal/line-file.ts";
import { sweepSoon } from "../journal/retention.ts";
import type { Project } from "./project.ts";
import { Session } from "./session.ts";

const IDLE_MS = 10 * 60_000;
const MOST_SESSIONS = 64;

/** Opens a project's sessions. One that has been idle is let go, and its journal brings it back. */
export class Sessions {
  readonly project: Project;
  readonly #open = new IdleMap<string, Promise<Session>>(IDLE_MS, MOST_SESSIONS);

  constructor(project: Project) {
    this.project = project;
    if (!project.host.sessionsDirectory) sweepSoon();
  }

  async get(id: string): Promise<Session> {
    try {
      const session = await this.#open.use(id, () => this.#load(id));
      if (!session.journal.vanished && !session.top.vanished) return session;
    } catch (error) {
      this.#open.delete(id);
      throw error;
    }
    this.#open.delete(id);
    return this.get(id);
  }

  /** The host can no longer say where the session came from, so this does not open it. */
  markDeleted(id: string): void {
    this.#open.delete(id);
    const folder = this.#folder(id);
    if (existsSync(folder)) new Journal(folder, this.project.now).record({ type: "deleted" });
  }

  #folder(id: string): string {
    const { host } = this.project;
    return join(host.sessionsDirectory ?? sessionsDirectory(), sessionFolder(host.id, id));
  }

  async #load(id: string): Promise<Session> {
    const { host, root, now } = this.project;
    const { parent, forkOf, born, transcript } = await host.lineage(id);
    const folder = this.#folder(id);
    if (forkOf && !existsSync(folder)) {
      const source = this.#folder(forkOf);
      // The source may be a fork that was never used, or the host may have deleted it.
      if (!existsSync(source)) await this.get(forkOf).catch(() => {});
      new Journal(source).copyTo(folder, born);
    }
    let journal = new Journal(folder, now);
    const earlier = journal.own.requests.last && journal.opened;
    // The host has given a deleted session's id to a new one.
    if (earlier?.session === id && born && earlier.born && earlier.born !== born) {
      renameSync(folder, `${folder}-${earlier.born}`);
      journal = new Journal(folder, now);
    }
    const known = journal.opened;
    if (known?.session !== id || (born && known.born !== born) || known.transcript !== transcript) {
      const origin = { host: host.id, session: id, root, born, parent, forkOf, transcript };
      journal.record({ type: "opened", version: JOURNAL_VERSION, ...origin });
    }
    // Retention goes by this time.
    writing(folder, () => utimesSync(folder, new Date(), new Date()));
    return new Session(id, this.project, journal, parent ? (await this.get(parent)).top : journal);
  }
}
