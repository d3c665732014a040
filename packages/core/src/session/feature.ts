import type { Attachment, Input, Request } from "../contract/item.ts";
import type { Action, OwnTool } from "../history/action.ts";
import type { Entry } from "../history/ledger.ts";
import type { Session } from "./session.ts";

/** What one part of Cleardesk adds to a session. A hook that throws stops the request or call. */
export interface Feature {
  readonly tools?: readonly Tool[];
  readonly commands?: readonly Command[];
  /** Catches up with the disk, before each request, command and run of one of our tools. */
  refresh?(session: Session): Promise<void>;
  /** Sees each request of the agent loop before the hooks below are asked about it. */
  begin?(session: Session, request: Request, entries: readonly Entry[]): Promise<void>;
  /** Whether to keep a tool, the host's or ours, out of requests for now. */
  forbids?(session: Session, tool: string): boolean;
  /** Names of blocks to keep off the desk for now. Asked before each request. */
  hides?(session: Session): Promise<readonly string[]>;
  /** Text for the end of the system prompt. A change to it costs the whole cache. */
  standing?(session: Session, entries: readonly Entry[]): Promise<string | undefined>;
  /** What should be on the desk. A note that is not yet there is appended to the newest message. */
  notes?(session: Session, entries: readonly Entry[]): Promise<readonly Note[]>;
  /** Asks for a clear desk, once for each name that it gives. */
  handOff?(session: Session): string | undefined;
  /** Why a call that the boundary admits must not run. */
  refuse?(session: Session, action: Action, input: Input): Promise<string | undefined>;
  /** Before an admitted call runs, and after. */
  start?(session: Session, action: Action): Promise<void>;
  finish?(session: Session, action: Action, failed: boolean): Promise<void>;
  /** Lines for `/context-status`. */
  status?(session: Session): Promise<readonly string[]>;
}

export interface Note {
  /** A note is sent again only under a new id, or after a receipt has filed it. */
  readonly id: string;
  readonly text: string;
  /** Not to be sent again after a receipt. */
  readonly once?: boolean;
  /** The file that it quotes. The note goes if that is closed. */
  readonly path?: string | undefined;
}

export interface ToolDefinition {
  readonly name: OwnTool;
  readonly description: string;
  /** JSON Schema. */
  readonly parameters: {
    readonly type: "object";
    readonly properties: Readonly<Record<string, object>>;
    readonly required?: readonly string[];
  };
}

export interface Tool extends ToolDefinition {
  /** Whether it has work in this session. Otherwise the model never hears of it. */
  offered(session: Session): boolean | Promise<boolean>;
  /** `input` is the model's, and unchecked. A UserError becomes a failed result. */
  run(session: Session, input: Input, run: Run): Promise<string | ToolResult>;
}

export interface Run {
  readonly signal?: AbortSignal | undefined;
  /** Shows a line of progress to the user. */
  readonly progress?: ((line: string) => void) | undefined;
}

export interface ToolResult {
  readonly text: string;
  readonly failed?: boolean;
  readonly media?: readonly Attachment[] | undefined;
}

export interface CommandDefinition {
  readonly name: string;
  readonly description: string;
}

/** Typed by the user, and so trusted. It makes no model request. */
export interface Command extends CommandDefinition {
  /** Returns what to tell the user. A UserError is shown as an error. */
  run(session: Session, text: string, run: Run): Promise<string>;
}
