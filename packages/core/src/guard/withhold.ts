import { basename, dirname, join } from "node:path";
import { isWithin, realPath } from "../base/files/paths.ts";
import { digest } from "../base/text/digest.ts";
import { applySpans, mergeSpans, type Span, shiftSpans } from "../base/text/spans.ts";
import { mapValues, replaceBulk } from "../context/expiry/placeholder.ts";
import type { Input } from "../contract/item.ts";
import { changesFiles, resolvePath } from "../history/action.ts";
import type { Entry } from "../history/ledger.ts";
import type { Session } from "../session/session.ts";
import type { Exclusion, Exclusions } from "../workspace/markers/exclusion.ts";
import { refusal } from "../workspace/markers/refusal.ts";
import type { ScreenText } from "../workspace/screen/screen.ts";
import { foreignTools } from "./admit.ts";
import { screenFor } from "./screening.ts";

interface Inspection {
  readonly session: Session;
  readonly exclusions: Exclusions;
  readonly screen: () => Promise<ScreenText>;
  /** The markers are newer than this history, so nothing in it was checked on its way in. */
  readonly isSweep: boolean;
}

/**
 * Journals what must be withheld from each entry: once when it arrives, and again when the closed
 * directories change. The outcome is kept rather than worked out anew, because the excluded source
 * may be regenerated, and its old lines would then pass.
 */
export async function withhold(session: Session, entries: readonly Entry[]): Promise<void> {
  const { generation } = session.shared;
  const due = entries.filter(({ memo }) => memo.screened !== generation);
  if (due.length === 0) return;
  const { requests, withheld } = session.state;
  const lastSent = entries.findLast(({ key }) => requests.has(key));
  const settled =
    lastSent && requests.get(lastSent.key)?.generation === generation ? lastSent.index : -1;
  let screen: Promise<ScreenText> | undefined;
  const inspection: Inspection = {
    session,
    exclusions: session.exclusions,
    screen: () => (screen ??= screenFor(session)),
    isSweep: settled < 0,
  };
  for (const entry of due) {
    const { item, handle, index } = entry;
    const before = withheld.get(handle);
    if (item.kind === "call") {
      const given = before?.input ?? item.input;
      const input = index > settled ? await permittedInput(inspection, entry, given) : given;
      if (input !== given) session.record({ type: "withheld", handle, spans: [], input });
    } else if (index > settled || item.kind === "system") {
      // Instructions return when their marker goes. History does not: it can be read again.
      const kept = item.kind === "system" ? [] : (before?.spans ?? []);
      const found = await spansIn(inspection, entry);
      const spans = mergeSpans([
        ...kept,
        ...found.filter(
          (span) => !kept.some(({ start, end }) => start === span.start && end === span.end),
        ),
      ]);
      if (JSON.stringify(spans) !== JSON.stringify(before?.spans ?? []))
        session.record({ type: "withheld", handle, spans });
    }
    entry.memo.screened = generation;
  }
}

export const isRefusal = ({ state }: Session, result: Entry | undefined): boolean =>
  Boolean(result?.failed && state.refusals.has(digest(result.original.text)));

function isInProject({ project }: Session, path: string | undefined): boolean {
  const real = path === undefined ? "" : realPath(path);
  return isWithin(real, project.root) && !isWithin(real, join(project.root, ".git"));
}

/** Whether an entry's origin is established, so that its text needs no screen at any time. */
export function isVouched(session: Session, { item, action, failed, original }: Entry): boolean {
  if (item.kind === "system" || item.kind === "media") return true;
  // A subagent's prompt is a model's text, and a template's may hold a command's output.
  if (item.kind === "user")
    return !session.isSubagent && !session.state.templated.has(digest(original.text));
  if (item.kind === "injected") return item.path !== undefined && isInProject(session, item.path);
  if (!action || failed || foreignTools(session).has(action.tool)) return false;
  if (action.tool === "assist" || action.tool === "read_guide") return true;
  if (["skill", "question"].includes(action.kind)) return true;
  const isPlain = action.kind === "read" || action.kind === "list" || changesFiles(action);
  return isPlain && action.paths.every((path) => isInProject(session, path));
}

/** Whether an entry that arrived under the present markers was already kept clear of them. */
function wasChecked(session: Session, { item, action }: Entry): boolean {
  if (item.kind === "prose" || item.kind === "thinking") return true;
  if (action && foreignTools(session).has(action.tool)) return false;
  if (action?.kind === "search") return isInProject(session, action.paths[0]);
  return (
    action !== undefined &&
    (changesFiles(action) ||
      ["recall", "run_task", "advance_phase", "file_op"].includes(action.tool))
  );
}

async function spansIn(
  { session, exclusions, screen, isSweep }: Inspection,
  entry: Entry,
): Promise<Span[]> {
  const { item, action, passages, original } = entry;
  const { text } = original;
  const hasMarkers = session.closed.length > 0;
  if (item.kind === "reply" || isRefusal(session, entry)) return [];
  const note = (closed: Exclusion) => `[${refusal(closed, { repeat: false, assist: false })}]`;

  const file = fileOf(session, entry);
  const paths = file ? [file] : hasMarkers ? (action?.paths ?? []) : [];
  const closed = closedAmong(exclusions, paths);
  if (closed) return [{ start: 0, end: text.length, note: note(closed) }];

  const spans: Span[] = [];
  const screenPart = async (start: number, end: number) => {
    if (!hasMarkers || start >= end) return;
    const command =
      action?.kind === "shell" ? action.command : "command" in item ? item.command : undefined;
    const hint = command ? { command, cwd: action?.paths[0] ?? session.project.directory } : {};
    spans.push(...shiftSpans((await screen())(text.slice(start, end), hint), start));
  };
  const isUnknown =
    hasMarkers && (isSweep || !wasChecked(session, entry)) && !isVouched(session, entry);
  let at = 0;
  for (const { start, end, origin, path } of passages) {
    if (isUnknown) await screenPart(at, start);
    at = end;
    const over = path === undefined ? undefined : exclusions.over(path);
    if (over) spans.push({ start, end, note: origin === "listing" ? "" : note(over) });
    else if (origin === "unknown") await screenPart(start, end);
  }
  if (isUnknown) await screenPart(at, text.length);
  return hasMarkers && item.kind === "result"
    ? [...spans, ...listedExclusions(session, entry)]
    : spans;
}

/** The file that an entry's whole text came from. */
function fileOf({ state }: Session, { item }: Entry): string | undefined {
  if (item.kind === "user" && state.templated.size > 0)
    return state.templated.get(digest(item.text));
  return "path" in item ? item.path : undefined;
}

const closedAmong = (exclusions: Exclusions, paths: readonly string[]): Exclusion | undefined =>
  paths.map((path) => exclusions.over(path)).find(Boolean);

/** Labels a closed directory in a listing of its parent. */
function listedExclusions({ closed }: Session, { action, original }: Entry): Span[] {
  if ((action?.kind !== "read" && action?.kind !== "list") || !action.paths[0]) return [];
  const parent = realPath(action.paths[0]);
  const names = closed
    .filter(({ directory }) => dirname(directory) === parent)
    .map(({ directory }) => basename(directory));
  if (names.length === 0) return [];
  return Array.from(original.text.matchAll(/^.+\/$/gm)).flatMap(({ 0: line, index }) =>
    names.includes(basename(line))
      ? [{ start: index, end: index + line.length, note: `${line} (excluded)` }]
      : [],
  );
}

/** A call's arguments, less what an older call held of a directory that has since been closed. */
async function permittedInput(
  { session, exclusions, screen, isSweep }: Inspection,
  entry: Entry,
  input: Input,
): Promise<Input> {
  const { action, partner } = entry;
  if (!action || session.closed.length === 0 || isRefusal(session, partner)) return input;
  // OpenCode 1.19.5 turns a command template into a call to a subagent.
  if (!isSweep && action.kind !== "delegate") return input;
  const closed = closedAmong(exclusions, action.paths);
  if (!closed && isVouched(session, entry)) return input;
  const spansOf = await screen();
  const permitted = (value: unknown): unknown => {
    if (typeof value !== "string") return mapValues(value, permitted);
    const isClosedPath =
      closed &&
      value.length < 4096 &&
      action.paths.includes(resolvePath(value, session.project.directory));
    return isClosedPath ? `${closed.name}/[withheld]` : applySpans(value, spansOf(value));
  };
  const result = permitted(closed ? replaceBulk(input, action.bulk, "") : input) as Input;
  return JSON.stringify(result) === JSON.stringify(input) ? input : result;
}
