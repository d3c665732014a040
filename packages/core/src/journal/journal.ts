import { constants, copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stateDirectory } from "../base/files/state-directory.ts";
import { digest } from "../base/text/digest.ts";
import { UserError } from "../base/user-error.ts";
import { type Event, JOURNAL_VERSION, type Of, type Recorded } from "./format/events.ts";
import { LineFile, writing } from "./line-file.ts";
import { RecallStore } from "./recall-store.ts";
import { createState, type OwnState, type SharedState } from "./state.ts";

/** These events never change what is sent. */
const BOOKKEEPING = new Set<Event["type"]>([
  "request",
  "usage",
  "priced",
  "inventory",
  "read",
  "running",
  "tree",
  "delivered",
]);

export const sessionsDirectory = (): string => join(stateDirectory(), "sessions");

/** The digest keeps apart ids that differ only in case, or in characters that no file name has. */
export const sessionFolder = (host: string, id: string): string =>
  `${host}-${id.replace(/[^\w-]/g, "_").slice(0, 60)}-${digest(id)}`;

/** One session's folder: the decisions made, and the originals of all that was filed. */
export class Journal {
  readonly directory: string;
  readonly #state = createState();
  readonly own: OwnState = this.#state.own;
  readonly shared: SharedState = this.#state.shared;
  readonly store: RecallStore;
  readonly #file: LineFile<Recorded>;
  readonly #now: () => number;
  #offset = 0;
  opened: Of<"opened"> | undefined;
  /** Rises with each event that could change what is sent, so that a layout can be reused. */
  revision = 0;

  constructor(directory: string, now: () => number = Date.now) {
    this.directory = directory;
    this.store = new RecallStore(join(directory, "recall.jsonl"));
    this.#file = new LineFile(join(directory, "journal.jsonl"));
    this.#now = now;
    this.catchUp();
  }

  /** State changes only by reading the file back, so memory never holds what a crash would lose. */
  record(...events: readonly Event[]): void {
    if (events.length === 0) return;
    const at = this.#now();
    this.#file.append(events.map((event) => ({ ...event, at })));
    this.catchUp();
  }

  /** Takes in what was appended since the last look, by this process or another. */
  catchUp(): void {
    for (const line of this.#file.read(this.#offset)) {
      const event = this.#file.parse(line);
      if (event.type === "opened") {
        if (event.version > JOURNAL_VERSION)
          throw new UserError(`${this.#file.path} is from a newer Cleardesk. Upgrade Cleardesk.`);
        this.opened = event;
      }
      this.#state.apply(event);
      if (!BOOKKEEPING.has(event.type)) this.revision++;
      this.#offset = line.end;
    }
  }

  /** Whether the folder was deleted under a running host. */
  get vanished(): boolean {
    return this.#file.size < this.#offset;
  }

  *events(): Generator<Recorded> {
    for (const line of this.#file.read()) yield this.#file.parse(line);
  }

  /**
   * Starts a fork's folder as a copy of this one at a given time. It appears whole or not at all.
   */
  copyTo(directory: string, until = Number.POSITIVE_INFINITY): void {
    if (existsSync(directory)) return;
    const draft = `${directory}.${process.pid}.draft`;
    writing(directory, () => {
      rmSync(draft, { recursive: true, force: true });
      mkdirSync(draft, { recursive: true, mode: 0o700 });
      if (existsSync(this.store.path))
        copyFileSync(this.store.path, new Journal(draft).store.path, constants.COPYFILE_FICLONE);
    });
    new Journal(draft).#file.append([...this.events()].filter(({ at }) => at <= until));
    renameSync(draft, directory);
  }
}
