import { attachNotes } from "../context/attach-notes.ts";
import { pinNotes } from "../context/blocks/feature.ts";
import { consumeOnce } from "../context/consume-once.ts";
import { expire, unfoldRepeats } from "../context/expiry/expire.ts";
import { settle } from "../context/expiry/settle.ts";
import { tidyOutputs } from "../context/expiry/tidy.ts";
import { followInstructions } from "../context/follow-sources.ts";
import { storeDiscarded } from "../context/inventory/discard.ts";
import { takeInventory } from "../context/inventory/take-inventory.ts";
import type { RequestView } from "../context/layout/request-view.ts";
import { announceLostData } from "../context/lost-data.ts";
import { fileUnpairedResults } from "../context/recall/file-away.ts";
import { noteRead } from "../context/recall/freshness.ts";
import { refusePlaceholder } from "../context/recall/refuse-placeholder.ts";
import {
  compact,
  cutLargestOutputs,
  cutOversize,
  expireForRoom,
  shrinkReceipt,
  stopIfAlwaysRejected,
  stopIfTooLarge,
} from "../context/receipts/fit.ts";
import { staleAnswerNotes } from "../guard/assist.ts";
import {
  checkPaths,
  checkProgram,
  followMarkersForCall,
  noteForeignTool,
} from "../guard/check-call.ts";
import { allowedCommandNotes, requireConsent } from "../guard/consent.ts";
import {
  announceStrictMode,
  followMarkers,
  followMarkersCheaply,
  followMarkersForRequest,
} from "../guard/follow-markers.ts";
import {
  followConfig,
  followLifecycleFile,
  noteProgramStart,
  noteProgramsEnded,
} from "../guard/follow-policy.ts";
import { openedDirectoryNotes } from "../guard/openings.ts";
import { rescreenOwnText } from "../guard/rescreen.ts";
import { keepMarkersOfTask, restoreMarkersOfTask } from "../guard/shell-tasks.ts";
import { withholdExcluded } from "../guard/withhold.ts";
import { type Step, together } from "../session/step.ts";
import type { CallView, HistoryView } from "../session/view.ts";
import { noticeEdit, noticeUnreportedEdits, stampTree } from "../workflow/completion/edits.ts";
import { repeatNotes, stopHopelessRepeats } from "../workflow/completion/stalls.ts";
import { chooseCatalogue } from "../workflow/guidance/feature.ts";
import {
  holdFirstWrite,
  instructionNotes,
  noteDeliveredInstructions,
  noteHostInstructions,
} from "../workflow/guidance/instructions.ts";
import { followGuidance } from "../workflow/guidance/library.ts";
import { checkRole, followAgent, followPromptFile } from "../workflow/guidance/role.ts";
import { touchAttachedFiles, touchReadFile } from "../workflow/guidance/working-set.ts";
import { followPhase, handOff, phaseNotes } from "../workflow/phases/feature.ts";
import { recordPricing, recordRequest } from "./record-request.ts";

/* Every decision that Cleardesk makes, in order. A step that stops or refuses ends its list. */

const FOLLOW_POLICY = [followConfig, followLifecycleFile];

/** Catches up with the disk, before a command, a side request or a run of one of our tools. */
export const REFRESH: Step[] = [...FOLLOW_POLICY, followMarkers, followPhase, followGuidance];

/** The same, before an answer to the adapter. It reaches no model, so it needs no full search. */
export const INSPECT: Step[] = [
  ...FOLLOW_POLICY,
  followMarkersCheaply,
  followPhase,
  followGuidance,
];

/** Decides what no model may see. A title or a summary gets this too. */
export const FILTER: Step<HistoryView>[] = [
  withholdExcluded,
  rescreenOwnText,
  followInstructions,
  consumeOnce,
  storeDiscarded,
  fileUnpairedResults,
];

/** The notes that need no history. */
export const SESSION_NOTES = [pinNotes, openedDirectoryNotes, allowedCommandNotes, phaseNotes];

const addNotes = attachNotes([...SESSION_NOTES, staleAnswerNotes, instructionNotes, repeatNotes]);

/** A request of the agent's own loop. */
export const PLAN: Step<RequestView>[] = [
  restoreMarkersOfTask,
  ...[...FOLLOW_POLICY, followMarkersForRequest, followPhase, followGuidance],
  ...FILTER,
  ...[announceStrictMode, announceLostData],
  ...[stopHopelessRepeats, stopIfAlwaysRejected],
  noticeUnreportedEdits,
  // Who the model is, and which instructions it needs.
  ...[followAgent, followPromptFile, noteHostInstructions, chooseCatalogue, touchAttachedFiles],
  handOff,
  addNotes,
  // What leaves to save money, then what must leave for the request to fit, the mildest first.
  ...[unfoldRepeats, tidyOutputs, expire],
  ...[cutOversize, expireForRoom, compact, shrinkReceipt, cutLargestOutputs, stopIfTooLarge],
  settle,
  // Again, for the notes that a receipt has just filed.
  addNotes,
  together(
    noteDeliveredInstructions,
    noteProgramsEnded,
    takeInventory,
    recordPricing,
    recordRequest,
  ),
];

export const BEFORE_CALL: Step<CallView>[] = [
  ...[...FOLLOW_POLICY, noteForeignTool, followMarkersForCall],
  ...[checkPaths, checkProgram, refusePlaceholder, checkRole, holdFirstWrite],
  requireConsent,
  ...[noteProgramStart, keepMarkersOfTask, stampTree],
];

export const AFTER_CALL: Step<CallView>[] = [
  restoreMarkersOfTask,
  noticeEdit,
  touchReadFile,
  noteRead,
];

/** Stands in for the first request of a turn, where the host shows none. */
export const UNSEEN_TURN: Step<HistoryView>[] = [
  restoreMarkersOfTask,
  ...REFRESH,
  announceStrictMode,
  noteHostInstructions,
  () => [{ type: "prompted" }],
];

/** No request follows an interruption, and what the user changes from then on is theirs. */
export const AFTER_INTERRUPTION: Step[] = [
  restoreMarkersOfTask,
  ...FOLLOW_POLICY,
  noteProgramsEnded,
];
