import { closeSync, openSync, readSync } from "node:fs";
import { Desk, type Dialog, type Host, type Lineage, type Notice } from "@cleardesk/core";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { dialect } from "./dialect.ts";
import { profile } from "./profile.ts";

type Header = { id: string; cwd: string };

/** A user can choose a session's id, and choose the same one in another project. */
const keyOf = ({ id, cwd }: Header): string => `${id}@${cwd}`;

/** A session file starts with its header, which is one short line. */
function readHeader(path: string): Header | undefined {
  try {
    const file = openSync(path, "r");
    const bytes = Buffer.alloc(16_384);
    const length = readSync(file, bytes);
    closeSync(file);
    return JSON.parse(bytes.toString("utf8", 0, length).split("\n", 1)[0] ?? "");
  } catch {
    // The fork's source was deleted before the fork was first used.
    return undefined;
  }
}

/** Joins Pi's context, which comes anew with each event, to one Desk. */
export class Bridge {
  #context: ExtensionContext | undefined;
  #desk: { directory: string; desk: Desk } | undefined;

  /** Commands of Pi's terminal, of other extensions and of the user's templates. */
  takenCommands: ReadonlySet<string> = new Set();

  readonly #host: Host = {
    id: "pi",
    dialect,
    profile,
    lineage: async (id) => this.#lineage(id),
    notify: (_id, notice) => this.show(notice),
    ask: (_id, dialog) => this.#ask(dialog),
    isTaken: (kind, name) => kind === "prompt" && this.takenCommands.has(name),
    trusted: () => this.#context?.isProjectTrusted() ?? false,
  };

  enter(context: ExtensionContext): { desk: Desk; id: string } {
    this.#context = context;
    const { cwd: directory, sessionManager } = context;
    if (this.#desk?.directory !== directory)
      this.#desk = { directory, desk: new Desk(this.#host, directory) };
    const header = sessionManager.getHeader() ?? {
      id: sessionManager.getSessionId(),
      cwd: directory,
    };
    return { desk: this.#desk.desk, id: keyOf(header) };
  }

  show({ level, text }: Notice): void {
    const { ui, hasUI } = this.#context ?? {};
    if (level === "status") ui?.setStatus("cleardesk", text ? ui.theme.fg("dim", text) : undefined);
    else if (hasUI) ui?.notify(text, level);
    // In print mode Pi shows no notices.
    else console.error(text);
  }

  async #ask({ text, choices, signal }: Dialog): Promise<string | undefined> {
    if (!this.#context?.hasUI) return undefined;
    const { ui, signal: stopped } = this.#context;
    const either = AbortSignal.any(stopped ? [signal, stopped] : [signal]);
    return (await ui.select(`Cleardesk: ${text}`, [...choices], { signal: either })) ?? "";
  }

  #lineage(id: string): Lineage {
    const sessions = this.#context?.sessionManager;
    const header = sessions?.getHeader();
    if (!header || keyOf(header) !== id) return {};
    const { parentSession, timestamp } = header;
    // A new session may name a parent too. Only a fork has history older than itself.
    const isFork =
      parentSession && timestamp && (sessions?.getEntries()[0]?.timestamp ?? timestamp) < timestamp;
    const source = isFork ? readHeader(parentSession) : undefined;
    return {
      forkOf: source && keyOf(source),
      born: timestamp ? Date.parse(timestamp) : undefined,
      transcript: sessions?.getSessionFile(),
    };
  }
}
