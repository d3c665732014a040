import { groupBy } from "../collections/group-by.ts";
import { byteLength } from "../text/bytes.ts";
import { Excerpt } from "./excerpt.ts";
import { groupByKind, wordingOf } from "./kinds.ts";
import { ALARMING, describeLines, type LogLine } from "./lines.ts";
import { findPassages, type Passage, RANK } from "./passages.ts";
import { outputLines, tidyOutput } from "./tidy-output.ts";

const CLOSING_LINES = 6;
const OPENING_LINES = 3;
/** From this many on, lines or findings of one kind are counted instead of shown. */
const MANY = 12;
const SAMPLES = 3;
/** How near to a finding a line must be to be taken for a part of it. */
const NEAR = 6;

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
export function condenseLines(texts: readonly string[], budget: number): string {
  const lines = describeLines(texts);
  const excerpt = new Excerpt(lines, budget);
  const routine = routineLines(lines);
  const isRoutine = (line: LogLine) => routine.has(line.index);
  const passages = findPassages(lines, isRoutine);
  const kinds = [...groupBy(passages, ({ rank }) => rank)]
    .sort(([a], [b]) => a - b)
    .map(([, ranked]) => groupByKind(ranked, ({ message }) => message));

  excerpt.keep(kinds[0]?.[0]?.[0]?.whole ?? [], budget * 0.55);
  const closing = lines.slice(-CLOSING_LINES).filter((line) => !isRoutine(line) && !isDetail(line));
  excerpt.keep([lines.length - 1, ...indexesOf(closing).reverse()], budget * 0.2);
  keepFindings(excerpt, kinds, budget);

  const inPassage = new Set(passages.flatMap(({ whole }) => whole));
  const others = lines.filter(({ index, role }) => !inPassage.has(index) && role !== "success");
  const hasCause = passages.some(({ rank }) => rank <= RANK.locatedRemark);
  const rare = others.filter((line) => !isRoutine(line));
  // Where all that is rare fits, nothing needs to be judged.
  const rareBytes = rare.reduce((sum, { text }) => sum + text.length + 1, 0);
  const spare = hasCause && rareBytes > excerpt.room ? budget * 0.15 : excerpt.room;
  keepOthers(excerpt, others, { isRoutine, spare, hasCause });
  return excerpt.toString();
}

const isDetail = ({ role, isOwn }: LogLine) => isOwn || role === "source" || role === "frame";

const indexesOf = (lines: readonly LogLine[]) => lines.map(({ index }) => index);

/** `ranks` holds, for each rank, the kinds of finding, each with all its passages. */
function keepFindings(excerpt: Excerpt, ranks: readonly Passage[][][], budget: number): void {
  const shown: Passage[][] = [];
  const introduce = (kinds: readonly Passage[][]) => {
    for (const kind of kinds) {
      const [first, ...repeats] = kind;
      if (!first || !excerpt.keep(first.core)) return;
      excerpt.countRepeats(
        first.whole,
        repeats.map(({ core }) => core[0] ?? 0),
      );
      shown.push(kind);
    }
  };
  const explain = (kinds: readonly Passage[][], most: number) => {
    const floor = excerpt.room - most;
    for (const [first] of kinds) excerpt.keep(first?.whole ?? [], excerpt.room - floor);
  };
  const isError = ([first]: readonly Passage[]) => (first?.rank ?? 0) <= RANK.error;

  // The first of a rank may be the cause of the rest. After it, a rare kind tells most.
  const later = ranks.flatMap((kinds) =>
    kinds.slice(1).sort((a, b) => Number(a.length > SAMPLES) - Number(b.length > SAMPLES)),
  );
  introduce(ranks.flatMap((kinds) => kinds.slice(0, 1)));
  introduce(later.filter(isError));
  explain(shown.filter(isError), excerpt.room * 0.6);
  introduce(later.filter((kind) => !isError(kind)));
  explain(shown, excerpt.room);
  // Some room stays for lines that look like no finding, in case the cause is among them.
  for (let turn = 1; turn < MANY; turn++)
    for (const kind of shown) {
      const repeat = turn < SAMPLES || kind.length < MANY ? kind[turn] : undefined;
      if (!repeat || excerpt.textOf(repeat.core) === excerpt.textOf(kind[0]?.core ?? [])) continue;
      if (byteLength(excerpt.textOf(repeat.whole)) * 1.3 < excerpt.room - budget * 0.15)
        excerpt.keep(repeat.whole);
    }
}

/** Lines outside findings: alarming ones, one of each routine kind, then from both ends inward. */
function keepOthers(
  excerpt: Excerpt,
  lines: readonly LogLine[],
  options: { isRoutine: (line: LogLine) => boolean; spare: number; hasCause: boolean },
): void {
  const { isRoutine, spare, hasCause } = options;
  const floor = excerpt.room - spare;
  const left = () => excerpt.room - floor;
  const alarming = lines.filter(({ head }) => ALARMING.test(head));
  const alarms = groupByKind(alarming, ({ head }) => head).flatMap((kind) => kind.slice(0, 1));
  const [common, rare] = [alarms.filter(isRoutine), alarms.filter((line) => !isRoutine(line))];
  excerpt.keep(indexesOf(rare), left() * 0.6);
  excerpt.keep(indexesOf(common.slice(0, hasCause ? 0 : MANY)), left() * 0.3);
  excerpt.keep(
    indexesOf(lines.slice(0, OPENING_LINES).filter((line) => !isRoutine(line))),
    left() * 0.3,
  );
  excerpt.keep(
    fromBothEnds(lines.filter((line) => !isRoutine(line))),
    left() * (hasCause ? 1 : 0.8),
  );
  if (hasCause) return;

  const routine = lines.filter(isRoutine);
  for (const [first, ...repeats] of groupBy(routine, leadOf).values()) {
    if (!first || !excerpt.keep([first.index])) break;
    excerpt.countRepeats([first.index], indexesOf(repeats));
  }
  // A listing is all of one kind, yet each line is news. A counter's lines are not.
  const distinct = groupBy(routine, ({ head }) => head.replace(/[\d\s]+/g, ""));
  excerpt.keep(fromBothEnds([...distinct.values()].flatMap((same) => same.slice(0, 1))));
}

function* fromBothEnds(lines: readonly LogLine[]): Generator<number> {
  for (let at = 0; at * 2 < lines.length; at++)
    yield* indexesOf([lines.at(at), lines.at(-1 - at)] as LogLine[]);
}

const leadOf = ({ head }: LogLine) => wordingOf(head.slice(0, 120)).slice(0, 3).join(" ");

/** Passed tests, and the plain lines of which many begin alike, mostly far from any error. */
function routineLines(lines: readonly LogLine[]): Set<number> {
  const nearError = new Set<number>();
  for (const { index, role } of lines)
    if (role === "error" || role === "failure" || role === "frame")
      for (let at = index - NEAR; at <= index + NEAR; at++) nearError.add(at);
  const plain = lines.filter(({ role }) => role === "plain" || role === "value");
  const common = [...groupBy(plain, leadOf).values()].filter(
    (kind) =>
      kind.length >= MANY &&
      kind.filter(({ index }) => nearError.has(index)).length < kind.length * 0.7,
  );
  return new Set(indexesOf([...common.flat(), ...lines.filter(({ role }) => role === "success")]));
}
