import { isAbsolute, join } from "node:path";
import type { Locate } from "./locate.ts";
import { plainLines, type Reading, readLog } from "./read-log.ts";

/** How `pnpm -r` and Turborepo announce a script whose lines they will prefix. */
const PNPM_START = /^(\S+) ([\w:.-]+)\$ /;
const TURBO_START = /^(\S+:) cache (?:miss|hit|bypass)/;
/** Turborepo names a package's directory only when its script fails. */
const TURBO_FAILURE = /^(?: ERROR +)?([^\s#]+)#(\S+:) +(?:ERROR +)?command \((.{1,1000}?)\) /;
const PREFIX = /^(?:\S+ )??\S+:(?: |$)/;

/** The directory of each announced script, by its prefix. */
function scriptsIn(lines: readonly string[]): Map<string, string> {
  const scripts = new Map<string, string>();
  for (const line of lines) {
    const [pnpm, turbo, failure] = [PNPM_START, TURBO_START, TURBO_FAILURE].map((pattern) =>
      pattern.exec(line),
    );
    if (pnpm) scripts.set(`${pnpm[1]} ${pnpm[2]}:`, pnpm[1] ?? "");
    if (turbo) scripts.set(turbo[1] ?? "", "");
    if (failure) scripts.set(`${failure[1]}:${failure[2]}`, failure[3] ?? "");
  }
  return scripts;
}

/** Reads a task's output. Where a workspace runner mixes several scripts, each is read apart. */
export function readOutput(output: string, locate: Locate): Reading {
  const lines = plainLines(output);
  const scripts = scriptsIn(lines);
  if (scripts.size === 0) return readLog(output, locate);

  const streams = new Map<string, { number: number; prefix: string; text: string }[]>();
  for (const [number, line] of lines.entries()) {
    const candidate = PREFIX.exec(line)?.[0] ?? "";
    const prefix = scripts.has(candidate.trimEnd()) ? candidate : "";
    const stream = streams.get(prefix.trimEnd()) ?? [];
    stream.push({ number, prefix, text: line.slice(prefix.length) });
    streams.set(prefix.trimEnd(), stream);
  }
  const readings = [...streams].map(([script, stream]) => {
    const within: Locate = (path) =>
      locate(/^\w+:/.test(path) || isAbsolute(path) ? path : join(scripts.get(script) ?? "", path));
    const reading = readLog(stream.map(({ text }) => text).join("\n"), within);
    const logged = reading.log.split("\n");
    for (const [at, { number, prefix }] of stream.entries()) lines[number] = prefix + logged[at];
    return { ...reading, rest: `${script}\n${reading.rest}` };
  });
  return {
    diagnostics: readings.flatMap(({ diagnostics }) => diagnostics),
    testRuns: readings.flatMap(({ testRuns }) => testRuns),
    log: lines.join("\n"),
    rest: readings.map(({ rest }) => rest).join("\n"),
  };
}
