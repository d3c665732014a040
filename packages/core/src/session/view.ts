import type { Policy } from "../config/tighten.ts";
import type { ToolCall } from "../contract/tool.ts";
import type { Action } from "../history/action.ts";
import type { Entry } from "../history/ledger.ts";
import type { RecallStore } from "../journal/recall-store.ts";
import type { OwnState, SharedState } from "../journal/state.ts";
import type { MarkerView } from "../workspace/markers/markers.ts";
import type { Project } from "./project.ts";

/**
 * All that a decision about one conversation can draw on. Nothing can be changed through it, and it
 * shows each event as soon as the planner has appended that.
 */
export interface View {
  readonly id: string;
  readonly isSubagent: boolean;
  readonly project: Project;
  readonly own: OwnState;
  /** For a subagent, this is the state of the session that the user talks to. */
  readonly shared: SharedState;
  /** Changes with each event that could change what is sent, so that caches can go by it. */
  readonly revision: number;
  readonly config: Policy;
  /** The markers on disk, with those that the session has seen and less those that it has opened. */
  readonly exclusions: MarkerView;
  /** The names of blocks that are discarded, or belong to another phase. */
  readonly hiddenBlocks: ReadonlySet<string>;
  /** Finds a parent's handles too, since a parent may pass one to its subagent. */
  readonly originals: Pick<RecallStore, "has" | "get" | "all">;
}

/** A view while the conversation's history is at hand. */
export interface HistoryView extends View {
  readonly entries: readonly Entry[];
}

/** A view just before or after a tool call. */
export interface CallView extends View {
  readonly call: ToolCall;
  readonly action: Action;
  /** False before the call. */
  readonly failed: boolean;
}
