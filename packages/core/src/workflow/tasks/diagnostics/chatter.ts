import { RELAYED_EXIT } from "../../../base/logs/lines.ts";
import { re } from "./matchers.ts";

/** What the tools that have a matcher print besides: it adds nothing once their errors are known. */
export const CHATTER = [
  RELAYED_EXIT,
  re`\s*[#^~{}.-][\s#^~{}.-]*$`,
  re`\s*[✓✔✖×❯▶↓ℹ√✕] |⎯| RUN | +(?:Test Files|Start at|Duration) `,
  re`PASS |Test Suites:|Snapshots:|Time:|Ran all test|Summary of all failing`,
  re`TAP version|[ #]*(?:at .*node:|Subtest:|tests |suites |todo |duration_ms)|\s*(?:ok \d|1\.\.\d|type: 'test')`,
  re`Found \d+ |Errors +Files| +\d+  \S+:\d+$|Checked \d+ |\w+ ━|  \d+ errors? and `,
  re`={3,} .* ={3,}$|!{3}|platform |rootdir:|collected |\S+\.py [.FEsx]|(?:FAILED|ERROR) \S+\.py`,
  re` +(?:Compiling|Finished|Running) |running \d|test \S+ \.\.\. |failures:|---- \S+ stdout ----| {4}\w+::\S+$`,
  re`Some errors have|For more information|error: (?:could not compile|test failed)|warning: .* generated`,
  re`# \S+$|FAIL$|(?:ok  |\?   )\t`,
  re`\[INFO\]|\[ERROR\](?:$|   | (?:COMPILATION|Failures:|Errors:|Tests run|->|\[Help|To see|Re-run|For more|See ))`,
  re`\d+ (?:warning|error)s?\b|[^:]+: In (?:function|instantiation)|In file included| +from |\S+ +required (?:from|by)`,
  re` +(?:Determining|Restored|\d+ (?:Warning|Error)\(s\))|Build FAILED|Time Elapsed`,
];
