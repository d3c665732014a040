import { groupBy } from "../collections/group-by.ts";
import { byteLength } from "../text/bytes.ts";
import { Excerpt } from "./excerpt.ts";
import { findingsIn, type LogFinding, RANK } from "./findings.ts";
import { groupByKind, leadOf } from "./kinds.ts";
import { ALARMING, describeLines, type LogLine } from "./lines.ts";
import { FEW, MANY, rarityIn } from "./rarity.ts";
import { outputLines, tidyOutput } from "./tidy-output.ts";

const CLOSING_LINES = 6;
/** How far from a finding's message its values may stand. */
const SURROUNDINGS = 12;

/** The findings that say the same, apart from names and numbers. */
type Kind = readonly [LogFinding, ...LogFinding[]];

/**
 * At most `budgetBytes` of what matters in any command's output, in the order in which it was
 * printed. Output that fits is only tidied. Deterministic, and linear in the length of the text.
 */
export function condenseLog(text: string, budgetBytes: number): string {
  const tidy = tidyOutput(text);
  if (byteLength(tidy) <= budgetBytes) return tidy;
  return condenseLines(outputLines(tidy), budgetBytes);
}

/**
 * Gives room first to the first error, the closing summary and one finding of each kind, then to
 * their context, to repeats, and to other lines. It marks each gap, and counts repeats left out.
 */
export function condenseLines(
  texts: readonly string[],
  budget: number,
  mayBeOwn?: (path: string) => boolean,
): string {
  const lines = describeLines(texts, mayBeOwn);
  const { routine, rare } = rarityIn(lines);
  const findings = findingsIn(lines, routine);
  const { leading, later } = rankKinds(findings, new Set(indexesOf(rare)));
  const kinds = [...leading, ...later];
  const excerpt = new Excerpt(lines, budget);
  const isError = ([{ rank }]: Kind) => rank <= RANK.error;
  const hasLocatedError = leading[0]?.[0].rank === RANK.locatedError;

  excerpt.keep(leading[0]?.[0].whole ?? [], budget * 0.55);
  excerpt.keep(closingOf(lines, routine), budget * 0.2);
  const shown = introduce(excerpt, leading, budget);
  shown.push(...introduce(excerpt, later.filter(isError), excerpt.room * 0.65));
  explain(excerpt, shown.filter(isError), excerpt.room * 0.6);
  const alarms = rare.filter(
    ({ index, role, head }) => !excerpt.has(index) && (role === "error" || ALARMING.test(head)),
  );
  const errorsFirst = alarms.sort(
    (a, b) => Number(b.role === "error") - Number(a.role === "error"),
  );
  excerpt.keep(strays(errorsFirst, lines, routine), Math.min(budget * 0.25, excerpt.room * 0.7));
  const lesser = later.filter((kind) => !isError(kind));
  shown.push(...introduce(excerpt, lesser, hasLocatedError ? budget * 0.25 : budget));
  shown.push(
    ...introduce(
      excerpt,
      later.filter((kind) => !excerpt.has(kind[0].core[0] ?? 0) && isError(kind)),
      budget,
    ),
  );
  explain(excerpt, shown, budget);
  for (const [first] of shown.filter(isError).slice(0, FEW))
    excerpt.keep(surroundings(first, lines, routine), excerpt.room * 0.4);
  const oddities = rare.filter(({ role }) => role !== "frame" && role !== "source");
  excerpt.keep(strays(oddities, lines, routine), Math.min(budget * 0.2, excerpt.room * 0.7));
  keepRepeats(excerpt, shown, budget * 0.15);

  const inFinding = new Set(findings.flatMap(({ whole }) => whole));
  const others = lines.filter(({ index, role }) => !inFinding.has(index) && role !== "success");
  const unusual = others.filter((line) => !routine.has(line));
  if (findings.some(({ rank }) => rank === RANK.locatedError || rank === RANK.locatedRemark)) {
    const news = unusual.filter((line) => !isDetail(line));
    const fits = news.reduce((sum, { text }) => sum + text.length + 1, 0) <= excerpt.room;
    excerpt.keep(fromBothEnds(news), fits ? budget : budget * 0.1);
  } else {
    // With no position to go by, any line may be the one that matters.
    excerpt.keep(fromBothEnds(unusual), excerpt.room * 0.8);
    keepRoutine(
      excerpt,
      others.filter((line) => routine.has(line)),
      !kinds.some(isError),
    );
    excerpt.keep(fromBothEnds(unusual));
  }
  return excerpt.toString();
}

const isDetail = ({ role, isOwn }: LogLine) => isOwn || ["source", "frame", "value"].includes(role);

const indexesOf = (lines: readonly LogLine[]) => lines.map(({ index }) => index);

/** The first kind of each rank may be the cause of the rest. Among the rest, a rare one tells most. */
function rankKinds(
  findings: readonly LogFinding[],
  rare: ReadonlySet<number>,
): { leading: Kind[]; later: Kind[] } {
  const byLead = groupBy(findings, ({ message }) => leadOf(message));
  const commonness = (kind: Kind) =>
    Number(!kind[0].whole.some((index) => rare.has(index))) +
    Number(kind.length > FEW) +
    Number((byLead.get(leadOf(kind[0].message)) ?? []).length > MANY);
  const ranks = [...groupBy(findings, ({ rank }) => rank)]
    .sort(([a], [b]) => a - b)
    .map(([, ranked]) => groupByKind(ranked, ({ message }) => message));
  return {
    leading: ranks.flatMap((kinds) => kinds.slice(0, 1)),
    later: ranks.flatMap((kinds) => {
      const tiers = groupBy(kinds.slice(1), commonness);
      return [0, 1, 2, 3].flatMap((tier) => tiers.get(tier) ?? []);
    }),
  };
}

/** The last lines, from the end up, as far as they are no part of a finding. */
function closingOf(lines: readonly LogLine[], routine: ReadonlySet<LogLine>): number[] {
  const end = lines.slice(-CLOSING_LINES);
  const closing = end.slice(end.findLastIndex(isDetail) + 1).filter((line) => !routine.has(line));
  return [lines.length - 1, ...indexesOf(closing).reverse()];
}

/** Keeps the message and position of each kind's first finding. Returns the kinds that fitted. */
function introduce(excerpt: Excerpt, kinds: readonly Kind[], most: number): Kind[] {
  const floor = excerpt.room - most;
  const unfit = kinds.findIndex(([first, ...repeats]) => {
    if (!excerpt.keep(first.core, excerpt.room - floor)) return true;
    excerpt.countRepeats(
      first.whole,
      repeats.flatMap(({ core }) => core.slice(0, 1)),
    );
    return false;
  });
  return kinds.slice(0, unfit < 0 ? undefined : unfit);
}

function explain(excerpt: Excerpt, kinds: readonly Kind[], most: number): void {
  excerpt.keep(
    kinds.flatMap(([{ whole }]) => whole),
    most,
  );
}

/**
 * Rare lines, each with its neighbours and the nearest position. They catch a cause that was taken
 * for a repeat, or for no finding at all.
 */
function* strays(
  rare: readonly LogLine[],
  lines: readonly LogLine[],
  routine: ReadonlySet<LogLine>,
): Generator<number> {
  for (const line of rare) {
    const near = [1, -1, 2, -2, 3, -3].map((step) => lines[line.index + step]);
    const place = near.find((one) => one?.isOwn);
    const heading =
      place && place.heading === undefined ? undefined : lines[line.lastHeading ?? -1];
    const around = [place, ...near.slice(0, 2), heading];
    yield line.index;
    for (const one of around) if (one && !routine.has(one)) yield one.index;
  }
}

/** What stands near a finding, in case it was cut in the wrong place. */
function* surroundings(
  { core: [centre = 0] }: LogFinding,
  lines: readonly LogLine[],
  routine: ReadonlySet<LogLine>,
): Generator<number> {
  for (const direction of [1, -1])
    for (let step = 1; step <= SURROUNDINGS; step++) {
      const line = lines[centre + step * direction];
      if (!line || line.role === "success" || line.role === "failure") break;
      // The line above a finding is often its test's name, which looks like any other.
      if (step * direction === -1) yield line.index;
      else if (!routine.has(line) && (line.isOwn || !line.position) && line.role !== "source")
        yield line.index;
    }
}

/** Each kind gets its second finding before any gets its third. `spare` bytes stay unused. */
function keepRepeats(excerpt: Excerpt, kinds: readonly Kind[], spare: number): void {
  for (let turn = 1; turn < MANY; turn++)
    for (const kind of kinds) {
      const repeat = turn < FEW || kind.length < MANY ? kind[turn] : undefined;
      if (!repeat || excerpt.textOf(repeat.core) === excerpt.textOf(kind[0].core)) continue;
      const withMarks = byteLength(excerpt.textOf(repeat.whole)) * 1.3;
      if (withMarks < excerpt.room - spare) excerpt.keep(repeat.whole);
    }
}

function keepRoutine(excerpt: Excerpt, lines: readonly LogLine[], mayBeListing: boolean): void {
  for (const [first, ...repeats] of groupBy(lines, ({ head }) => leadOf(head)).values()) {
    if (!first || !excerpt.keep([first.index])) break;
    excerpt.countRepeats([first.index], indexesOf(repeats));
  }
  if (!mayBeListing) return;
  // A listing is all of one kind, yet each line is news. Lines that differ only in numbers are not.
  const distinct = groupBy(lines, ({ head }) => head.replace(/[\d\s]+/g, ""));
  excerpt.keep(fromBothEnds([...distinct.values()].flatMap((same) => same.slice(0, 1))));
}

function* fromBothEnds(lines: readonly LogLine[]): Generator<number> {
  for (let at = 0; at * 2 < lines.length; at++)
    yield* indexesOf([lines.at(at), lines.at(-1 - at)] as LogLine[]);
}
