import type { Span } from "../base/text/spans.ts";
import type { Receipt } from "../context/receipts/facts.ts";
import type { Capability } from "../contract/capability.ts";
import type { HostAgent, Input, Usage } from "../contract/item.ts";
import type { Sizes } from "../history/meter.ts";
import type { Exclusion } from "../workspace/markers/exclusion.ts";

/**
 * The journal's format. Stored journals must open in every later release: add events and optional
 * fields freely, but change the meaning of none without a new version and a migration.
 */
export const JOURNAL_VERSION = 1;

export type Event = SharedEvent | OwnEvent;
export type Recorded = Event & { readonly at: number };

export type PolicyFile = "config" | "lifecycle";
export type DiscardCause = "command" | "lifecycle-file";
export type Intervention = "verify" | "incomplete" | "promise" | "stop";
export type FilingCause =
  "consumed" | "repaid" | "cold-cache" | "window" | "oversize" | "command" | "unpaired";

/** Decisions that bind a session's subagents too. They go in the top session's journal. */
export type SharedEvent =
  | { type: "blocks"; source: string; names: string[] }
  | { type: "discard"; name: string; cause: DiscardCause }
  | { type: "restore"; name: string; cause: DiscardCause }
  | { type: "pin"; name: string; text: string }
  /** The text of a policy file that the session goes by. */
  | { type: "policy"; file: PolicyFile; text: string }
  /** A version of a policy file that appeared while the model ran a command. */
  | { type: "policy-refused"; file: PolicyFile; digest: string }
  | { type: "closed"; directories: Exclusion[] }
  /** A marker vanished while the model ran a command. */
  | { type: "held"; exclusion: Exclusion }
  | { type: "allowed"; directory: string }
  /** The model starts, or has finished, running something that could change policy files. */
  | { type: "running"; session: string; running: boolean }
  | { type: "told"; digest: string }
  | { type: "edited" }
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
  | { type: "filed"; cause: FilingCause; items: FiledItem[] }
  | { type: "withheld"; handle: string; spans: Span[]; input?: Input }
  /** A user message that a command template made, so that it is screened. */
  | { type: "templated"; digest: string; path?: string | undefined }
  | { type: "note"; id: string; after: string; text: string; path?: string | undefined }
  | { type: "receipt"; receipt: Receipt }
  | { type: "refused"; tool: string; digest: string; cause: string; directory?: string | undefined }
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
  | { type: "touched"; paths: string[] };

export interface RequestEvent {
  type: "request";
  /** The key of the last entry. */
  through: string;
  /** The handle of the user message that it answers, if that is still in the history. */
  turn?: string | undefined;
  model: string;
  /** Which set of closed directories it was screened for. */
  generation: number;
  sent: Sizes;
  /** What the host would have sent on its own. */
  bare: Sizes;
  /** Bytes that the last request also had, which an edit before them put out of the cache. */
  rewritten: number;
  /** Names the exact prefix, on models that bind thinking to it. */
  prefix?: number | undefined;
}

export interface FiledItem {
  handle: string;
  label: string;
  bytes: number;
  /** For an item shown in part: how many bytes stay. */
  keep?: number;
}
