import { basename, dirname, join } from "node:path";
import { entryAt, LONGEST_PATH, realPath, resolvePath } from "../base/files/paths.ts";
import { applySpans, mergeSpans, type Span, shiftSpans } from "../base/text/spans.ts";
import type { Input } from "../contract/item.ts";
import type { Entry } from "../history/ledger.ts";
import { mapValues, replaceBulk } from "../history/placeholder.ts";
import { systemEntries } from "../history/tally.ts";
import type { Decision, Step } from "../session/step.ts";
import type { HistoryView, View } from "../session/view.ts";
import {
  type Exclusion,
  type Exclusions,
  exclusionName,
  firstOver,
} from "../workspace/markers/exclusion.ts";
import { covers } from "../workspace/markers/file-globs.ts";
import { refusal } from "../workspace/markers/refusal.ts";
import { isVouched, templateOf, wasCheckedOnArrival } from "./origins.ts";
import { isRefusal } from "./refuse.ts";
import { type LazyScreen, lazyScreen } from "./screen.ts";

interface Inspection {
  readonly view: View;
  readonly exclusions: Exclusions;
  readonly screen: LazyScreen;
  /** The markers are newer than this history, so nothing in it was checked on its way in. */
  readonly isSweep: boolean;
}

/** A system prompt comes with every request, and need be looked at only when the markers change. */
const systemSpans = new WeakMap<Entry, { generation: number; spans: Span[] }>();

/**
 * Journals what must be withheld from each entry: once when it arrives, and again when the markers
 * change. The outcome is kept rather than worked out anew, because the excluded source may be
 * regenerated, and its old lines would then pass.
 */
export const withholdExcluded: Step<HistoryView> = async (view) => {
  const { entries, own, shared, exclusions } = view;
  const { generation } = shared.markers;
  const { byKey } = own.requests;
  const lastSent = entries.findLast(({ key }) => byKey.has(key));
  const settled =
    lastSent && byKey.get(lastSent.key)?.generation === generation ? lastSent.index : -1;
  const inspection = { view, exclusions, screen: lazyScreen(view), isSweep: settled < 0 };
  const decisions: Decision[] = [];
  const earlierSystem = systemEntries(entries).filter(({ index }) => index <= settled);
  for (const entry of [...earlierSystem, ...entries.slice(settled + 1)]) {
    const { item, handle } = entry;
    const before = own.screening.withheld.get(handle);
    if (item.kind === "call") {
      const given = before?.input ?? item.input;
      const input = await permittedInput(inspection, entry, given);
      if (input !== given) decisions.push({ type: "withheld", handle, spans: [], input });
      continue;
    }
    const known = systemSpans.get(entry);
    const found = known?.generation === generation ? known.spans : await spansIn(inspection, entry);
    if (item.kind === "system") systemSpans.set(entry, { generation, spans: found });
    // Instructions return when their directory is opened. History does not: it can be read again.
    const kept = item.kind === "system" ? [] : (before?.spans ?? []);
    const isNew = (span: Span) =>
      !kept.some(({ start, end }) => start === span.start && end === span.end);
    const spans = mergeSpans([...kept, ...found.filter(isNew)]);
    if (JSON.stringify(spans) !== JSON.stringify(before?.spans ?? []))
      decisions.push({ type: "withheld", handle, spans });
  }
  return decisions;
};

const noteOf = (exclusion: Exclusion) => `[${refusal(exclusion)}]`;

async function spansIn(
  { view, exclusions, screen, isSweep }: Inspection,
  entry: Entry,
): Promise<Span[]> {
  const { item, action, passages, original } = entry;
  const { text } = original;
  const hasMarkers = view.shared.markers.excluded.length > 0;
  if (item.kind === "reply" || isRefusal(view, entry)) return [];

  const template = templateOf(view, entry);
  const file = template?.path ?? ("path" in item ? item.path : undefined);
  const whole = firstOver(exclusions, file ? [file] : hasMarkers ? (action?.paths ?? []) : []);
  if (whole) return [{ start: 0, end: text.length, note: noteOf(whole) }];

  const spans: Span[] = [];
  const command =
    action?.kind === "shell" ? action.command : "command" in item ? item.command : undefined;
  const hint = command ? { command, cwd: action?.paths[0] ?? view.project.directory } : {};
  const [typedFrom = text.length, typedUntil = text.length] = template?.typed ?? [];
  const screenPart = async (from: number, until: number) => {
    const aroundTyped = [
      [from, Math.min(until, typedFrom)],
      [Math.max(from, typedUntil), until],
    ] as const;
    for (const [start, end] of aroundTyped)
      if (hasMarkers && start < end)
        spans.push(...shiftSpans(await screen.spansIn(text.slice(start, end), hint), start));
  };
  const isUnknown =
    hasMarkers && (isSweep || !wasCheckedOnArrival(view, entry)) && !isVouched(view, entry);
  let at = 0;
  for (const { start, end, origin, path } of passages) {
    if (isUnknown) await screenPart(at, start);
    at = end;
    const over = path === undefined ? undefined : exclusions.over(path);
    if (over) spans.push({ start, end, note: origin === "listing" ? "" : noteOf(over) });
    else if (origin === "unknown") await screenPart(start, end);
  }
  if (isUnknown) await screenPart(at, text.length);
  return hasMarkers && item.kind === "result" ? [...spans, ...labelsIn(view, entry)] : spans;
}

/** Labels an excluded directory or file in a listing of its parent. */
function labelsIn({ shared }: View, { action, original }: Entry): Span[] {
  if ((action?.kind !== "read" && action?.kind !== "list") || !action.paths[0]) return [];
  const parent = realPath(action.paths[0]);
  const nearby = shared.markers.excluded.filter(
    ({ directory, glob }) => glob || dirname(directory) === parent,
  );
  if (nearby.length === 0 || !entryAt(parent)?.isDirectory()) return [];
  return Array.from(original.text.matchAll(/^.+$/gm)).flatMap(({ 0: line, index }) => {
    const path = join(parent, basename(line));
    return nearby.some((one) => covers(one, path)) && entryAt(path)
      ? [{ start: index, end: index + line.length, note: `${line} (excluded)` }]
      : [];
  });
}

/** A call's arguments, less what an older call held of a directory that has since been excluded. */
async function permittedInput(
  { view, exclusions, screen, isSweep }: Inspection,
  entry: Entry,
  input: Input,
): Promise<Input> {
  const { action, partner } = entry;
  if (!action || view.shared.markers.excluded.length === 0 || isRefusal(view, partner))
    return input;
  // A host may turn a command's template into a call to a subagent, which no model wrote.
  if (!isSweep && action.kind !== "delegate") return input;
  const over = firstOver(exclusions, action.paths);
  if (!over && isVouched(view, entry)) return input;
  const spansOf = await screen.prepared();
  const permitted = (value: unknown): unknown => {
    if (typeof value !== "string") return mapValues(value, permitted);
    const isExcludedPath =
      over &&
      value.length < LONGEST_PATH &&
      action.paths.includes(resolvePath(value, view.project.directory));
    return isExcludedPath ? `${exclusionName(over)}[withheld]` : applySpans(value, spansOf(value));
  };
  const result = permitted(over ? replaceBulk(input, action.bulk, "") : input) as Input;
  return JSON.stringify(result) === JSON.stringify(input) ? input : result;
}
