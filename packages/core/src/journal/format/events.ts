import type { Span } from "../../base/text/spans.ts";
import type { Capability } from "../../contract/capability.ts";
import type { HostAgent, Input, Usage } from "../../contract/item.ts";
import type { Sizes } from "../../history/meter.ts";
import type { Exclusion } from "../../workspace/markers/exclusion.ts";
import type { ExactCommand } from "../../workspace/shell/judge-command.ts";
import type { Fact, Receipt } from "./receipt.ts";

/**
 * The journal's format. Stored journals must open in every later release: add events and optional
 * fields freely, but change the meaning of none without a new version and a migration.
 */
export const JOURNAL_VERSION = 1;

export type Event = SharedEvent | OwnEvent;
export type Recorded = Event & { readonly at: number };

export type Of<Type extends Event["type"]> = Extract<Recorded, { type: Type }>;

export type PolicyFile = "config" | "lifecycle";
export type DiscardCause = "command" | "lifecycle-file";
export type Intervention = "verify" | "incomplete" | "promise" | "stop";
export type FilingCause =
  "consumed" | "repaid" | "cold-cache" | "window" | "oversize" | "command" | "unpaired";

/** Decisions that bind a session's subagents too. They go in the top session's journal. */
export type SharedEvent =
  | { type: "blocks"; source: string; names: string[]; text?: string | undefined }
  | { type: "discard"; name: string; cause: DiscardCause }
  | { type: "restore"; name: string; cause: DiscardCause }
  | { type: "pin"; name: string; text: string }
  /** The text of a policy file that the session goes by. */
  | { type: "policy"; file: PolicyFile; text: string }
  /** A version of a policy file that the model may have written. It can tighten, not loosen. */
  | {
      type: "policy-refused";
      file: PolicyFile;
      digest: string;
      text?: string;
      /** It appeared between the model's commands, and not during one. */
      whileIdle?: boolean;
    }
  | { type: "closed"; directories: readonly Exclusion[] }
  | { type: "allowed"; directory: string }
  /** The user has taken back an `allowed`. */
  | { type: "disallowed"; directory: string }
  /** The user has allowed shell commands for the session: by their first words, or to the letter. */
  | { type: "commands-allowed"; prefix?: string; exact?: readonly ExactCommand[] }
  /** A question to the user ran out of time, during the answer to the user message `turn`. */
  | { type: "unanswered"; session: string; turn: string }
  /** The model starts, or has finished, running something that could change policy files. */
  | { type: "running"; session: string; running: boolean }
  | { type: "foreign"; tool: string }
  /** With `text`, the user is shown it as the event is appended. */
  | { type: "told"; digest: string; text?: string; level?: "info" }
  | { type: "edited" }
  /** The working tree's stamp before a command. Without one, the command has been accounted for. */
  | { type: "tree"; call: string; stamp?: string }
  | { type: "phase"; index: number }
  | { type: "task"; name: string; status: string; whole: boolean; handle: string }
  | {
      type: "gate";
      phase: string;
      passed: boolean;
      by: "model" | "user";
      findings: string;
      hashes: Readonly<Record<string, string>>;
    }
  | { type: "reopened"; phase: string; reason: string }
  /** The commit that guards measure changes against. */
  | { type: "started"; commit: string | null };

const SHARED: Record<SharedEvent["type"], true> = {
  blocks: true,
  discard: true,
  restore: true,
  pin: true,
  policy: true,
  "policy-refused": true,
  closed: true,
  allowed: true,
  disallowed: true,
  "commands-allowed": true,
  unanswered: true,
  running: true,
  foreign: true,
  told: true,
  edited: true,
  tree: true,
  phase: true,
  task: true,
  gate: true,
  reopened: true,
  started: true,
};

export const isShared = (event: Event): event is SharedEvent => event.type in SHARED;

export type OwnEvent =
  | {
      type: "opened";
      version: number;
      host: string;
      session: string;
      root: string;
      born?: number | undefined;
      parent?: string | undefined;
      forkOf?: string | undefined;
      /** The absolute path of the host's file for this session, where it keeps one. */
      transcript?: string | undefined;
    }
  /** The host has deleted the session. */
  | { type: "deleted" }
  /** `cleardesk clean` removed all that the journal and the recall store held before this. */
  | { type: "cleaned" }
  | RequestEvent
  | GuidanceEvent
  | ({ type: "usage" } & Usage)
  /** How the requests from here on are billed. */
  | ({ type: "priced" } & Pricing)
  /** What changed among the things that the user can name. `bytes` is by handle. */
  | { type: "inventory"; added: ListedItem[]; bytes: Record<string, number>; gone: string[] }
  /** The user has brought these back whole, and they do not expire again. */
  | { type: "unfiled"; handles: string[] }
  | { type: "filed"; cause: FilingCause; items: FiledItem[] }
  /**
   * Calls that become lines of a record, each by its result. `paths` are the files that they read,
   * and `thinking` the keys of thinking that leaves with them.
   */
  | { type: "folded"; cause: FilingCause; items: FoldedItem[]; paths: string[]; thinking: string[] }
  /** Our cache mark moves to the record that ends with this result. */
  | { type: "settled"; through: string }
  /** The model has made these folded calls anew. */
  | { type: "unfolded"; calls: string[] }
  /** Hits are sent grouped by file, and a log without terminal noise, in `keep` bytes at most. */
  | { type: "tidied"; handle: string; as: "hits" | "log"; keep?: number }
  /** A call read a file, whose content then had this digest. */
  | { type: "read"; call: string; path: string; digest: string }
  | { type: "withheld"; handle: string; spans: Span[]; input?: Input }
  /** A user message that a command template made, so that it is screened. */
  | {
      type: "templated";
      digest: string;
      path?: string | undefined;
      /** Where the part that the user typed starts and ends. */
      typed?: readonly [number, number] | undefined;
    }
  | { type: "message-held"; digest: string }
  | {
      type: "rescreened";
      generation: number;
      /** The files of notes that are now excluded. */
      paths: string[];
      /** By id, the facts that remain of each receipt that has lost some. */
      receipts: Record<string, readonly Fact[]>;
    }
  | { type: "note"; id: string; after: string; text: string; path?: string | undefined }
  /** The most that the receipt may take from now on. */
  | { type: "receipt-budget"; bytes: number }
  | { type: "receipt"; receipt: Receipt }
  /** The provider rejected the last request as too long. */
  | { type: "overflowed" }
  /** The user began a turn whose requests the host does not show. */
  | { type: "prompted" }
  /** The call does not run, and the model gets `text` instead. */
  | {
      type: "refused";
      tool: string;
      digest: string;
      cause: string;
      directory?: string | undefined;
      text?: string;
    }
  /** The request is not sent, and the user gets `text` instead. */
  | { type: "stopped"; text: string }
  | { type: "recalled"; handle?: string | undefined; search?: string | undefined }
  /** Cleardesk kept the run going after the model stopped, or ended it. */
  | { type: "intervened"; cause: Intervention };

/** `undefined` stands for every tool. */
type Tools = readonly Capability[] | undefined;

type GuidanceEvent =
  /** `name` is that of an agent file, and null under any of the host's own agents. */
  | { type: "agent"; name: string | null; tools?: Tools; edits?: HostAgent["edits"] }
  /** A prompt file made the user message with this digest. */
  | { type: "prompt"; digest: string; agent?: string | undefined; tools?: Tools }
  /** The turn of that message has begun or, without one, ended. */
  | { type: "turn"; prompt?: string | undefined }
  | { type: "catalogue"; text: string; paths: string[]; generation: number }
  | { type: "fetched"; path: string }
  /** Files that some instruction applies to were read, attached or written. */
  | { type: "touched"; paths: string[] }
  /** Instruction files in the request: the id of each one's note, and those that the host sent. */
  | { type: "delivered"; notes: Record<string, string>; byHost: string[] };

export interface RequestEvent {
  type: "request";
  /** The key of the last entry. */
  through: string;
  /** The handle of the user message that it answers, if that is still in the history. */
  turn?: string | undefined;
  model: string;
  /** Which generation of markers it was screened for. */
  generation: number;
  sent: Sizes;
  /** What the host would have sent on its own. */
  bare: Sizes;
  /** Bytes that the last request also had, which an edit before them put out of the cache. */
  rewritten: number;
  /** Equal for two requests that send the same bytes. */
  fingerprint?: number | undefined;
  /** The model's window in tokens, or zero if unknown. */
  window?: number | undefined;
  /** Its tokens by Cleardesk's own count, and how many of those the window has for history. */
  estimate?: number | undefined;
  room?: number | undefined;
  /** The bytes up to our own cache mark, if it has one. */
  marked?: number | undefined;
  /** It answers a call that was neither a recall nor a read, so the bare host would have made it too. */
  answersWork?: true | undefined;
}

/** Prices other than `dollars` are multiples of plain input's. */
export interface Pricing {
  /** For a million tokens of plain input, where the host gave a price. */
  dollars?: number | undefined;
  output?: number | undefined;
  read: number;
  write: number;
  /** The price of a write under our own cache mark. */
  markWrite?: number | undefined;
  /** How long an idle cache lasts, unless that is for good. */
  minutes?: number | undefined;
  /** Above so many tokens, the whole prompt costs `factor` times as much. */
  tier?: { above: number; factor: number } | undefined;
}

export interface ListedItem {
  handle: string;
  label: string;
  /** The files whose text it holds. */
  paths?: readonly string[] | undefined;
}

export interface FiledItem {
  handle: string;
  label: string;
  bytes: number;
  /** For an item shown in part: how many bytes stay. */
  keep?: number;
}

/** Its `handle` is the result's, and its `bytes` are those of both halves. */
export interface FoldedItem extends FiledItem {
  call: string;
}
