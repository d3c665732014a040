import { groupBy } from "../../../base/collections/group-by.ts";
import { outputLines } from "../../../base/logs/tidy-output.ts";
import { type Findings, WITHHELD } from "./diagnostic.ts";
import type { Locate } from "./locate.ts";
import { quotesOfExcluded } from "./printed-places.ts";
import { readLog } from "./read-log.ts";

/** What one script printed that is part of no diagnostic and no count. */
export interface Unread {
  /** The prefix that a workspace runner gave its lines, or empty. */
  readonly label: string;
  readonly lines: readonly string[];
  readonly locate: Locate;
}

/** Nothing in it has been screened. */
export interface Reading extends Findings {
  /** The output without colours, and without the code frames of excluded files. */
  readonly log: string;
  readonly rest: readonly Unread[];
}

/** How `pnpm -r` and Turborepo announce a script whose lines they will prefix. */
const PNPM_START = /^(\S+) ([\w:.-]+)\$ /;
const TURBO_START = /^(\S+:) cache (?:miss|hit|bypass)/;
/** Turborepo names a package's directory only when its script fails. */
const TURBO_FAILURE = /^(?: ERROR +)?([^\s#]+)#(\S+:) +(?:ERROR +)?command \((.{1,1000}?)\) /;
const PREFIX = /^(?:\S+ )??\S+:(?: |$)/;
/** npm's banner for a script, or make's for a change of directory. */
const NEXT_SCRIPT = /^> \S{2,214}@\S+ \S|^\S+: (?:Entering|Leaving) directory /;
/** How package managers, build tools and test runners say where they run. */
const DIRECTORY =
  /^(?:npm \S+ (?:path|location)|\S+: Entering directory|rootdir:| RUN +v\S+|> \S+ \S+) ['`]?((?:[A-Za-z]:)?[\\/][^']{0,1000})'?$/;

/** The directory of each announced script, by its prefix. */
function prefixesIn(lines: readonly string[]): Map<string, string> {
  const scripts = new Map<string, string>();
  for (const line of lines.filter((one) => /\$ | cache |command \(/.test(one))) {
    const [pnpm, turbo, failure] = [PNPM_START, TURBO_START, TURBO_FAILURE].map((pattern) =>
      pattern.exec(line),
    );
    if (pnpm) scripts.set(`${pnpm[1]} ${pnpm[2]}:`, pnpm[1] ?? "");
    if (turbo) scripts.set(turbo[1] ?? "", "");
    if (failure) scripts.set(`${failure[1]}:${failure[2]}`, failure[3] ?? "");
  }
  return scripts;
}

/** Parts a task's output by script. Scripts that run at once have a prefix; others take turns. */
function splitScripts(lines: readonly string[]) {
  const prefixes = prefixesIn(lines);
  let turn = 0;
  const parts = lines.map((line, number) => {
    const candidate = prefixes.size > 0 ? (PREFIX.exec(line)?.[0] ?? "") : "";
    const prefix = prefixes.has(candidate.trimEnd()) ? candidate : "";
    if (NEXT_SCRIPT.test(line)) turn++;
    return { number, prefix, text: line.slice(prefix.length), script: prefix.trimEnd() || turn };
  });
  return [...groupBy(parts, ({ script }) => script)].map(([script, own]) => {
    const label = typeof script === "string" ? script : "";
    const said = own.flatMap(({ text }) => DIRECTORY.exec(text)?.[1] ?? []);
    return { label, parts: own, directory: prefixes.get(label) || (said[0] ?? "") };
  });
}

/** Reads a task's output. Each script in it is read apart, with paths from its own directory. */
export function readOutput(output: string, fromRoot: Locate): Reading {
  const lines = outputLines(output);
  const readings = splitScripts(lines).map(({ label, parts, directory }) => {
    const locate = directory ? fromRoot.from(directory) : fromRoot;
    const texts = parts.map(({ text }) => text);
    const { withheld, rest, ...findings } = readLog(texts, locate);
    const unread = () => rest.map((at) => texts[at] ?? "");
    const quotes = new Set([
      ...withheld,
      ...quotesOfExcluded(unread(), locate).map((at) => rest[at]),
    ]);
    for (const [at, { number, prefix }] of parts.entries()) {
      if (!quotes.has(at)) continue;
      texts[at] = WITHHELD;
      lines[number] = prefix + WITHHELD;
    }
    return { ...findings, rest: { label, lines: unread(), locate } };
  });
  return {
    diagnostics: readings.flatMap(({ diagnostics }) => diagnostics),
    testRuns: readings.flatMap(({ testRuns }) => testRuns),
    log: lines.join("\n"),
    rest: readings.map(({ rest }) => rest),
  };
}
