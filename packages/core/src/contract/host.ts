import type { Dialect } from "./dialect.ts";
import type { Profile } from "./profile.ts";

/** What core needs from a host. An adapter supplies one for each directory that it serves. */
export interface Host {
  readonly id: string;
  readonly dialect: Dialect;
  readonly profile?: Profile;
  /** Asked when a session is opened. A rejection stops the call that opened it. */
  lineage(session: string): Promise<Lineage>;
  /** Shows text to the user and never to the model. Must not throw. */
  notify(session: string, notice: Notice): void;
  /**
   * Puts a question to the user in the host's own dialog, and never to the model. Gives the choice,
   * or what the user typed instead, or "" if they dismissed it. Gives nothing where nobody can be
   * asked. No rule or flag of the host may answer it. Without this, strict mode refuses each
   * command that the user has not allowed beforehand.
   */
  readonly ask?: (session: string, dialog: Dialog) => Promise<string | undefined>;
  /** Whether the project's config may run commands. */
  trusted(): boolean;
  /** Patterns of the instruction files that the host loads, where requests do not show them. */
  readonly instructions?: () => readonly string[];
  /** Whether the host has an agent or a command of this name, other than one that we offered. */
  readonly isTaken?: (kind: "agent" | "prompt", name: string) => boolean;
  /** The clock, where it is not the real one, as in a replay. */
  readonly now?: () => number;
  /** Where journals go, where it is not the user's state folder. */
  readonly sessionsDirectory?: string;
}

/** Where a session came from. */
export interface Lineage {
  /** The session that started this one as a subagent. */
  readonly parent?: string | undefined;
  readonly forkOf?: string | undefined;
  /** When the host created the session, in milliseconds. */
  readonly born?: number | undefined;
  /** The host's file of the session, if it has one. The journal is kept while that exists. */
  readonly transcript?: string | undefined;
}

export interface Notice {
  /** A `status` is the text of the status line. */
  readonly level: "status" | "info" | "warning" | "error";
  readonly text: string;
}

export interface Dialog {
  /** May have several lines. The user must be able to see all of it. */
  readonly text: string;
  readonly choices: readonly string[];
  /** Aborts when the time is up. Close the dialog then: a later answer counts for nothing. */
  readonly signal: AbortSignal;
}

/** What a command gives back. */
export interface CommandResult extends Notice {
  /** The message that a prompt file made. Send it as the user's, and show nothing. */
  readonly send?: string;
}

/** Something that happened in the host, and that no request or tool call shows. */
export type Observation =
  | UserMessage
  /** The user has begun a turn. Report it only if the turn's requests will not be planned. */
  | { readonly type: "prompted" }
  /** The user stopped the run, and no request will follow. */
  | { readonly type: "interrupted" }
  /** The provider rejected the last request as too long. Report it before the host compacts. */
  | { readonly type: "overflowed" }
  /** The host has deleted the session, so its journal need not be kept. */
  | { readonly type: "deleted" };

/** A user message that the user may not have typed. Report it before it is first sent. */
export interface UserMessage {
  readonly type: "message";
  readonly text: string;
  /** `unknown` where the host cannot tell a command's text from the user's. */
  readonly origin: "template" | "unknown";
  /** The template's file. */
  readonly path?: string | undefined;
  /** The part that the user did type, such as a command's arguments. It is never altered. */
  readonly typed?: string | undefined;
}
