import { groupBy } from "../collections/group-by.ts";
import { byteLength } from "../text/bytes.ts";
import { Excerpt } from "./excerpt.ts";
import { groupByKind, leadOf } from "./kinds.ts";
import { ALARMING, describeLines, type LogLine } from "./lines.ts";
import { findPassages, type Passage, RANK } from "./passages.ts";
import { outputLines, tidyOutput } from "./tidy-output.ts";

const CLOSING_LINES = 6;
/** From this many on, lines or findings of one kind are counted instead of shown. */
const MANY = 12;
/** So many of them are shown all the same. What occurs no more often than this is rare. */
const FEW = 3;
/** How near to an error a line must be to be taken for a part of it. */
const NEAR = 6;

/** The passages that say the same, apart from names and numbers. */
type Kind = readonly [Passage, ...Passage[]];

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
  const routine = routineLines(lines);
  const passages = findPassages(lines, routine);
  const { leading, later } = rankKinds(passages);
  const kinds = [...leading, ...later];
  const excerpt = new Excerpt(lines, budget);
  const isError = ([{ rank }]: Kind) => rank <= RANK.error;
  const hasLocatedError = leading[0]?.[0].rank === RANK.locatedError;

  excerpt.keep(leading[0]?.[0].whole ?? [], budget * 0.55);
  excerpt.keep(closingOf(lines, routine), budget * 0.2);
  const shown = introduce(excerpt, leading, budget);
  shown.push(...introduce(excerpt, later.filter(isError), excerpt.room * 0.65));
  explain(excerpt, shown.filter(isError), excerpt.room * 0.6);
  excerpt.keep(strayAlarms(lines, kinds, routine), Math.min(budget * 0.25, excerpt.room * 0.7));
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
  keepRepeats(excerpt, shown, budget * 0.15);

  const inPassage = new Set(passages.flatMap(({ whole }) => whole));
  const others = lines.filter(({ index, role }) => !inPassage.has(index) && role !== "success");
  const rare = others.filter((line) => !routine.has(line));
  if (passages.some(({ rank }) => rank === RANK.locatedError || rank === RANK.locatedRemark)) {
    const news = rare.filter((line) => !isDetail(line));
    const fits = news.reduce((sum, { text }) => sum + text.length + 1, 0) <= excerpt.room;
    excerpt.keep(fromBothEnds(news), fits ? budget : budget * 0.1);
  } else {
    // With no position to go by, any line may be the one that matters.
    excerpt.keep(fromBothEnds(rare), excerpt.room * 0.8);
    keepRoutine(
      excerpt,
      others.filter((line) => routine.has(line)),
      !kinds.some(isError),
    );
    excerpt.keep(fromBothEnds(rare));
  }
  return excerpt.toString();
}

const isDetail = ({ role, isOwn }: LogLine) => isOwn || ["source", "frame", "value"].includes(role);

const indexesOf = (lines: readonly LogLine[]) => lines.map(({ index }) => index);

/** Passed tests, and the plain lines of which many begin alike, mostly far from any error. */
function routineLines(lines: readonly LogLine[]): Set<LogLine> {
  const nearError = new Set<number>();
  for (const { index, role } of lines)
    if (role === "error" || role === "failure" || role === "source")
      for (let at = index - NEAR; at <= index + NEAR; at++) nearError.add(at);
  const plain = lines.filter(({ role }) => role === "plain" || role === "value");
  const common = [...groupBy(plain, ({ head }) => leadOf(head)).values()].filter(
    (alike) =>
      alike.length >= MANY &&
      alike.filter(({ index }) => nearError.has(index)).length < alike.length * 0.7,
  );
  return new Set([...common.flat(), ...lines.filter(({ role }) => role === "success")]);
}

/** The first kind of each rank may be the cause of the rest. Among the rest, a rare one tells most. */
function rankKinds(passages: readonly Passage[]): { leading: Kind[]; later: Kind[] } {
  const byLead = groupBy(passages, ({ message }) => leadOf(message));
  const commonness = (kind: Kind) =>
    Number(kind.length > FEW) + Number((byLead.get(leadOf(kind[0].message)) ?? []).length > MANY);
  const ranks = [...groupBy(passages, ({ rank }) => rank)]
    .sort(([a], [b]) => a - b)
    .map(([, ranked]) => groupByKind(ranked, ({ message }) => message));
  return {
    leading: ranks.flatMap((kinds) => kinds.slice(0, 1)),
    later: ranks.flatMap((kinds) => {
      const tiers = groupBy(kinds.slice(1), commonness);
      return [0, 1, 2].flatMap((tier) => tiers.get(tier) ?? []);
    }),
  };
}

/** The last lines, from the end up, as far as they are no part of a finding. */
function closingOf(lines: readonly LogLine[], routine: ReadonlySet<LogLine>): number[] {
  const end = lines.slice(-CLOSING_LINES);
  const closing = end.slice(end.findLastIndex(isDetail) + 1).filter((line) => !routine.has(line));
  return [lines.length - 1, ...indexesOf(closing).reverse()];
}

/** Keeps the message and position of each kind's first passage. Returns the kinds that fitted. */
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
 * Rare alarming lines outside the first passage of every kind, each with its neighbours and the
 * nearest position. They catch a cause that was taken for a repeat, or for no finding at all.
 */
function* strayAlarms(
  lines: readonly LogLine[],
  kinds: readonly Kind[],
  routine: ReadonlySet<LogLine>,
) {
  const covered = new Set(kinds.flatMap(([{ whole }]) => whole));
  const alarms = lines.filter(
    ({ role, head }) =>
      role === "error" || ((role === "plain" || role === "value") && ALARMING.test(head)),
  );
  const stray = [...groupBy(alarms, ({ head }) => leadOf(head)).values()]
    .filter((alike) => alike.length <= FEW)
    .flat()
    .filter(({ index }) => !covered.has(index));
  // Many a test has "error" in its name, but then no position stands near it.
  const ownNear = ({ index }: LogLine) =>
    [1, -1, 2, -2, 3, -3].map((step) => lines[index + step]).find((line) => line?.isOwn);
  const { sure = [], unsure = [] } = Object.fromEntries(
    groupBy(stray, (line) => (line.role === "error" || ownNear(line) ? "sure" : "unsure")),
  );
  for (const line of sure) {
    const around = [line, ownNear(line), lines[line.index + 1], lines[line.index - 1]];
    for (const one of around) if (one === line || (one && !routine.has(one))) yield one.index;
  }
  yield* indexesOf(unsure.slice(0, kinds.length > 0 ? FEW : undefined));
}

/** Each kind gets its second passage before any gets its third. `spare` bytes stay unused. */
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
  // A listing is all of one kind, yet each line is news. A counter's lines are not.
  const distinct = groupBy(lines, ({ head }) => head.replace(/[\d\s]+/g, ""));
  excerpt.keep(fromBothEnds([...distinct.values()].flatMap((same) => same.slice(0, 1))));
}

function* fromBothEnds(lines: readonly LogLine[]): Generator<number> {
  for (let at = 0; at * 2 < lines.length; at++)
    yield* indexesOf([lines.at(at), lines.at(-1 - at)] as LogLine[]);
}
