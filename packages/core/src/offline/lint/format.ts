import { plural } from "../../base/text/bytes.ts";
import type { Census } from "./census.ts";
import { RULES } from "./finding.ts";
import type { Explanation, LintReport } from "./lint.ts";

/** Names and values come from the files, and must not steer a terminal. */
const print = (lines: readonly string[]) =>
  lines.map((line) => line.replace(/\p{Cc}/gu, "?")).join("\n");

const row = (bytes: number, label: string) =>
  `${bytes.toLocaleString("en").padStart(11)}  ${label}`;

/** The census names the files that have blocks, or with `everyFile` all of them. */
export function formatText(report: LintReport, everyFile: boolean): string {
  const { findings, errors, warnings, fixed, census } = report;
  const fixable = findings.filter(({ replacement }) => replacement).length;
  const summary = [
    `${plural(errors, "error")} and ${plural(warnings, "warning")} in ${plural(census.files.length, "file")}.`,
    ...(fixed ? [`Fixed ${plural(fixed, "tag")}.`] : []),
    ...(fixable ? [`--fix mends ${plural(fixable, "tag")}.`] : []),
  ];
  return print([
    ...findings.flatMap(({ file, line, level, rule, cause, fix }) => [
      `${file}:${line}: ${level}: ${cause} [${rule}]`,
      `  ${fix}`,
    ]),
    ...(findings.length > 0 ? [""] : []),
    ...censusLines(census, everyFile),
    "",
    summary.join(" "),
  ]);
}

function* censusLines(census: Census, everyFile: boolean): Generator<string> {
  yield "Census, in bytes";
  yield row(census.always, "always loaded");
  yield row(census.onDemand, "on demand");
  for (const { file, bytes, always, onDemand, blocks } of census.files) {
    if (!everyFile && blocks.length === 0) continue;
    yield row(bytes, everyFile ? `${file} (${always} always, ${onDemand} on demand)` : file);
    for (const block of blocks) yield row(block.bytes, `  block ${block.name}`);
  }
}

export function formatExplanation({ file, closedBy, instructions, unloaded }: Explanation): string {
  if (closedBy)
    return print([`${file} is closed by the marker of ${closedBy}, so it brings in nothing.`]);
  return print([
    `${file} brings in ${plural(instructions.length, "instruction")}.`,
    ...instructions.map(({ file: source, bytes, always, pattern }) => {
      const reasons = [pattern && `matches ${pattern}`, always && "always loaded"].filter(Boolean);
      return `  ${source}: ${reasons.join(", ")} (${plural(bytes, "byte")})`;
    }),
    ...unloaded.map((source) => `${source} is not loaded. Run cleardesk lint to see why.`),
  ]);
}

/** SARIF 2.1.0, as code scanning services take it. */
export function toSarif({ findings }: LintReport, version: string | undefined): object {
  const rules = Object.entries(RULES).map(([id, [level, text]]) => ({
    id,
    shortDescription: { text },
    defaultConfiguration: { level },
  }));
  const results = findings.map(({ rule, level, file, line, cause, fix }) => ({
    ruleId: rule,
    level,
    message: { text: `${cause} ${fix}` },
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: file.split("/").map(encodeURIComponent).join("/"),
            uriBaseId: "%SRCROOT%",
          },
          region: { startLine: line },
        },
      },
    ],
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "cleardesk", version, rules } }, results }],
  };
}
