import { byteLength, clip } from "../../../base/text/bytes.ts";
import { re } from "./matchers.ts";

/** Progress, totals and echoes of diagnostics: what adds nothing once the errors are known. */
export const CHATTER = [
  re`[\s#^~{}.-]*$`,
  re`\s*[✓✔✖×❯▶↓ℹ√✕] |⎯| RUN | +(?:Test Files|Start at|Duration) `,
  re`PASS |Test Suites:|Snapshots:|Time:|Ran all test|Summary of all failing`,
  re`TAP version|[ #]*(?:at .*node:|Subtest:|tests |suites |todo |duration_ms)|\s*(?:ok \d|1\.\.\d|type: 'test')`,
  re`Found \d+ |Errors +Files| +\d+  \S+:\d+$|Checked \d+ |\w+ ━|  \d+ errors? and `,
  re`={3}|!{3}|platform |rootdir:|collected |\S+\.py [.FEsx]|(?:FAILED|ERROR) \S+\.py`,
  re` +(?:Compiling|Finished|Running) |running \d|test \S+ \.\.\. |failures:|---- | {4}\w+::\S+$`,
  re`Some errors have|For more information|error: (?:could not compile|test failed)|warning: .* generated`,
  re`# \S+$|FAIL$|(?:ok  |\?   )\t`,
  re`\[INFO\]|\[ERROR\](?:$|   | (?:COMPILATION|Failures:|Errors:|Tests run|->|\[Help|To see|Re-run|For more|See ))`,
  re`\d+ (?:warning|error)s?\b|[^:]+: In (?:function|instantiation)|In file included| +from |\S+ +required (?:from|by)`,
  re` +(?:Determining|Restored|\d+ (?:Warning|Error)\(s\))|Build FAILED|Time Elapsed`,
];

export const ALARMING = /error|fail|fatal|panic|exception|denied|not found|cannot|unable/i;
const GAP = "…";
const SHORTEST_CLIP = 300;

/** Fits lines into a budget: up to half for those that sound like a cause, then the last ones. */
export function excerpt(lines: readonly string[], budget: number): string {
  const width = Math.min(budget - 10, Math.max(SHORTEST_CLIP, Math.floor(budget / 4)));
  const whole = lines.join("\n");
  if (byteLength(whole) <= budget) return whole;

  const kept = new Map<number, string>();
  let room = budget - byteLength(GAP);
  const keep = (numbers: readonly number[], floor: number) => {
    for (const number of numbers) {
      if (kept.has(number)) continue;
      const line = clip(lines[number] ?? "", width);
      const joins = kept.has(number - 1) || kept.has(number + 1);
      const cost = byteLength(joins ? `${line}\n` : `${line}\n${GAP}\n`);
      if (room - cost < floor) return;
      room -= cost;
      kept.set(number, line);
    }
  };
  const numbers = [...lines.keys()];
  keep(
    numbers.filter((number) => ALARMING.test(lines[number] ?? "")),
    budget / 2,
  );
  keep(numbers.reverse(), 0);
  return lines
    .flatMap((_, number) => kept.get(number) ?? (number === 0 || kept.has(number - 1) ? GAP : []))
    .join("\n");
}
