import { groupBy } from "../../../base/collections/group-by.ts";
import { groupByKind } from "../../../base/logs/kinds.ts";
import { byteLength, clip, plural } from "../../../base/text/bytes.ts";
import { type Diagnostic, formatPlace } from "./diagnostic.ts";

/** Diagnostics that say the same thing in different places. */
interface Group {
  readonly first: Diagnostic;
  readonly repeats: Diagnostic[];
  /** How many earlier groups differ from this one only in names and numbers. */
  variant: number;
}

/** Faults that make other code look wrong. */
const ROOT_CAUSE =
  /syntax ?error|parsing error|unexpected token|expected ['‘`][;,)}\]]|['‘`][;,)}\]]['’`] expected|cannot find module|no module named|unresolved import|no such (?:file|module)|file not found|package \S{1,200} does not exist/i;

const MOST_HINTS = 6;
/** How many places of a repeat to name: the most with which everything fits. */
const REPEAT_LIMITS = [40, 8];
const FEWEST_REPEATS = 2;
/** Kept back for the line that counts what is not shown. */
const TALLY_BYTES = 150;

/** Lists diagnostics within `budget` bytes. Those that do not fit are counted. */
export function listDiagnostics(diagnostics: readonly Diagnostic[], budget: number): string {
  const groups = group(diagnostics.toSorted((a, b) => rank(a) - rank(b)));
  // No entry is shorter than a line break and one character.
  for (const limit of groups.length * 2 <= budget ? REPEAT_LIMITS : []) {
    const whole = groups.map((one) => entry(one, limit, pickHints(one.first.hints))).join("\n");
    if (byteLength(whole) <= budget) return whole;
  }

  const shown = new Map<Group, string>();
  let room = budget - TALLY_BYTES;
  /** Shows entries, or more of those already shown, until one does not fit. */
  const show = (some: readonly Group[], inFull: boolean) => {
    for (const one of some) {
      const text = inFull
        ? entry(one, FEWEST_REPEATS, pickHints(one.first.hints))
        : entry(one, 0, []);
      const earlier = shown.get(one);
      const cost = byteLength(text) - (earlier === undefined ? -1 : byteLength(earlier));
      if (cost > room) return;
      if (cost > 0) shown.set(one, text);
      room -= Math.max(0, cost);
    }
  };
  // One finding of every kind comes before a second of any.
  const isError = ({ first }: Group) => first.severity === "error";
  const firsts = groups.filter(({ variant }) => variant === 0);
  const byVariant = groups.toSorted((a, b) => a.variant - b.variant);
  show(firsts.slice(0, 1), true);
  show(firsts.filter(isError), false);
  show(firsts.filter(isError), true);
  show(firsts, false);
  show(byVariant.filter(isError), true);
  show(byVariant, true);
  const left = groups.flatMap((one) => (shown.has(one) ? [] : [one.first, ...one.repeats]));
  const entries = groups.flatMap((one) => shown.get(one) ?? []);
  return [...entries, ...(left.length > 0 ? [tally(left)] : [])].join("\n");
}

function rank({ severity, message, test }: Diagnostic): number {
  if (severity === "warning") return 3;
  if (ROOT_CAUSE.test(message)) return 0;
  return test ? 2 : 1;
}

function group(diagnostics: readonly Diagnostic[]): Group[] {
  const alike = groupBy(diagnostics, ({ severity, code, message, hints }) =>
    [severity, code, message, ...hints].join("\n"),
  );
  const groups = [...alike.values()].flatMap(([first, ...repeats]) =>
    first ? { first, repeats, variant: 0 } : [],
  );
  const wording = ({ first }: Group) =>
    `${first.severity} ${first.code} ${first.message.slice(0, 200)} ${first.hints[0]?.slice(0, 200)}`;
  for (const kind of groupByKind(groups, wording))
    for (const [variant, one] of kind.entries()) one.variant = variant;
  return groups;
}

function entry({ first, repeats }: Group, repeatLimit: number, hints: readonly string[]): string {
  const { place, severity, code, test, message } = first;
  const label = [place && formatPlace(place), test ? `FAIL ${test}` : severity, code];
  const heading = [clip(label.filter(Boolean).join(" "), 300), clip(message, 400)];
  const lines = [heading.filter(Boolean).join(": "), ...hints];
  if (repeats.length > 0) {
    const named = repeats.slice(0, repeatLimit).map((one) => nameRepeat(one, first));
    const names = [...named, ...(named.length < repeats.length ? ["…"] : [])].join(", ");
    lines.push(`${repeats.length} more like it${named.length > 0 ? `: ${names}` : ""}`);
  }
  return lines.join("\n  ");
}

function nameRepeat({ place, test }: Diagnostic, first: Diagnostic): string {
  const where = place && formatPlace(place);
  const tells = where !== (first.place && formatPlace(first.place)) && place?.line;
  return clip((tells ? where : (test ?? where)) ?? "?", 120);
}

/** Of a long diff, the changed lines. Of any long text, the start and the conclusion. */
function pickHints(hints: readonly string[]): string[] {
  const changes = hints.filter((hint) => /^[-+] /.test(hint));
  const useful =
    changes.length > 1
      ? hints.filter((hint) => /^([-+]|(expected|actual|received):) /i.test(hint))
      : hints;
  const omitted = useful.length - MOST_HINTS + 1;
  const picked =
    useful.length > MOST_HINTS
      ? useful.toSpliced(MOST_HINTS - 3, omitted, `… ${omitted} more lines`)
      : useful;
  return picked.map((hint) => clip(hint, 200));
}

function tally(left: readonly Diagnostic[]): string {
  const errors = left.filter(({ severity }) => severity === "error");
  const byCode = new Map<string, number>();
  for (const { code } of errors) if (code) byCode.set(code, (byCode.get(code) ?? 0) + 1);
  const codes = [...byCode].map(([code, amount]) => `${code} ×${amount}`).join(", ");
  const warnings = left.length - errors.length;
  const parts = [
    errors.length > 0 && `${plural(errors.length, "error")}${codes && ` (${clip(codes, 90)})`}`,
    warnings > 0 && plural(warnings, "warning"),
  ];
  return `Not shown: ${parts.filter(Boolean).join(", ")}.`;
}
