import type { Input, Usage } from "@cleardesk/core";
import type { Delta } from "./delta.ts";

/*
 * What the mod and its child say to each other. The mod opens a call for each event of the host,
 * does what the child asks of it meanwhile, and ends with the child's outcome.
 */

/** Each event's data, and its outcome. `null` lets the host go on as it would have. */
export interface Events {
  start: [object, null];
  request: [ModelRequest, { body: Delta } | "resend" | null];
  step: [object, null];
  answered: [{ usage: Usage | undefined }, null];
  prompt: [
    Sent & { text: string; beginsTurn: boolean },
    { text: string; context: string[] } | { drop: string },
  ];
  row: [{ texts: string[] }, string[] | null];
  mention: [{ path: string }, { deny: string } | null];
  skill: [{ text: string; path: string | undefined; typed: string }, { text: string } | null];
  agentOffer: [{ name: string }, { isOffered: false } | null];
  beforeCall: [Call, { deny: string } | null];
  check: [Call, Verdict | null];
  runTool: [Call, { deny: string } | { result: unknown; content?: object[] } | null];
  afterCall: [Call & { failed: boolean; text: string }, { deny: string } | null];
  command: [
    Sent & { name: string; args: string },
    { text: string; exitCode?: number } | { send: string } | null,
  ];
  compact: [Compacting, { summary: string; keepFrom: number } | { skip: string } | null];
  stop: [{ lastWords: string }, { block: string } | null];
  turnEnd: [{ isAborted: boolean }, "compact" | null];
}

export type EventName = keyof Events;
export type Data<Name extends EventName> = Events[Name][0];
export type Outcome<Name extends EventName> = Events[Name][1];

export interface Sent {
  /** The host's word for where a message came from, such as `composer` or `scheduled-trigger`. */
  readonly sender: string;
}

export interface Call {
  readonly id: string;
  readonly tool: string;
  readonly input: Input;
}

export interface Verdict {
  readonly decision: "allow" | "ask" | "deny";
  /** The user's permission rule that decided, if one did. */
  readonly rule?: string;
}

export interface ModelRequest {
  /** Against the body of the request that `base` names, or else against nothing. */
  readonly body: Delta;
  readonly base: string | undefined;
  /** The first request with tools since the host began a step of this conversation. */
  readonly isStep: boolean;
  readonly isSigned: boolean;
  /** The main model's context window, in tokens. */
  readonly window: number;
}

export interface Compacting {
  readonly trigger: string;
  readonly instructions: string | undefined;
  readonly rows: readonly Row[];
  /** The provider turned the conversation's last request down. */
  readonly wasRejected: boolean;
}

/** A message as the host stores it, with enough to tell which item it is. */
export interface Row {
  readonly isReply: boolean;
  readonly text: string;
  readonly calls: readonly string[];
}

/** Where an event happened. */
export interface Origin {
  readonly session: string;
  /** Set in a subagent. */
  readonly agent: string | undefined;
  readonly root: string;
  /** Follows the shell's `cd`, which `root` does not. */
  readonly cwd: string;
  isInteractive: boolean;
  /** Whether any event has arrived that the host keeps from a user's mod under managed settings. */
  hearsAll: boolean;
  /** The last fork that the host has made. */
  fork?: { session: string; born: number };
}

/** What the child can have the mod do: each one's arguments, and what it gives. */
export interface Errands {
  log: [string, unknown];
  status: [string, unknown];
  ask: [{ text: string; choices: readonly string[] }, string];
  closeDialog: [string, unknown];
  check: [{ tool: string; input: Input }[], Verdict[]];
  registerTools: [object[], unknown];
  hideTools: [string[], unknown];
  registerCommand: [object, unknown];
  registerAgent: [object, unknown];
  commands: [null, { name: string; plugin?: string }[]];
  agents: [null, { id: string; type: string; contextWindowSize?: number }[]];
  hideFromShell: [string[], unknown];
  transcript: [null, string];
  lastRows: [null, { uuid?: string }[]];
  /** Whether the main conversation has this text. */
  holds: [string, boolean];
  /** The conversation of the event, in the provider's format. */
  messages: [null, unknown];
}

export type Errand = {
  [Name in keyof Errands]: { name: Name; args: Errands[Name][0]; id?: number };
}[keyof Errands];

export type ToChild =
  | { type: "open"; call: string; event: EventName; data: unknown; origin: Origin }
  | { type: "wait" | "cancel"; call: string }
  | { type: "done"; call: string; errand: number; value?: unknown; error?: string };

export interface ToMod {
  readonly errands: readonly Errand[];
  /** Missing while the call goes on. */
  readonly end?: { outcome: unknown } | { error: string } | undefined;
}

/** The host refuses a mod's fetch of over 4 MiB, and a character can take three bytes. */
const PIECE = 1_000_000;

/** Cuts a text into at least one piece, never inside a surrogate pair. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  do {
    const end = start + PIECE - Number((text.codePointAt(start + PIECE - 1) ?? 0) > 0xffff);
    pieces.push(text.slice(start, end));
    start = end;
  } while (start < text.length);
  return pieces;
}

export const messageOf = (error: unknown): string => String(Object(error).message ?? error);
