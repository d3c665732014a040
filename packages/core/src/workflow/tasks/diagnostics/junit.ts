// JUnit XML has no one specification. This follows Ant's and Surefire's schemas, and the
// attributes that GoogleTest, CTest, pytest and node:test add.
import { XMLParser } from "fast-xml-parser";
import { describeLines } from "../../../base/logs/lines.ts";
import { outputLines } from "../../../base/logs/tidy-output.ts";
import type { Diagnostic, Findings } from "./diagnostic.ts";
import type { Locate } from "./locate.ts";

interface Text {
  readonly "#text"?: string;
}

interface Fault extends Text {
  readonly $message?: string;
  readonly $type?: string;
  readonly stackTrace?: readonly Text[];
}

/** What a suite and a case have in common. */
interface Element {
  readonly $name?: string;
  readonly $file?: string | undefined;
  readonly failure?: readonly Fault[];
  readonly error?: readonly Fault[];
  readonly "system-out"?: readonly Text[];
  readonly "system-err"?: readonly Text[];
}

interface Suite extends Element {
  readonly $tests?: string;
  readonly $failures?: string;
  readonly $errors?: string;
  readonly $skipped?: string;
  readonly $disabled?: string;
  readonly testsuites?: readonly Suite[];
  readonly testsuite?: readonly Suite[];
  readonly testcase?: readonly Case[];
}

interface Case extends Element {
  readonly $classname?: string;
  readonly $line?: string;
  readonly $status?: string;
  readonly $result?: string;
  readonly skipped?: readonly Fault[];
  /** Earlier attempts of a test that passed in the end. */
  readonly flakyFailure?: readonly Fault[];
  readonly flakyError?: readonly Fault[];
  /** Later attempts of a test that never passed. */
  readonly rerunFailure?: readonly Fault[];
  readonly rerunError?: readonly Fault[];
}

interface Outcome {
  readonly verdict: "passed" | "failed" | "skipped";
  readonly tests: number;
  readonly diagnostics: readonly Diagnostic[];
}

const NOT_RUN = /\b(?:not_?run|disabled|skip(?:ped)?|ignored|suppressed|pending)\b/i;
const FAILED = /\b(?:fail(?:ed|ure)?|error(?:ed)?|timeout)\b/i;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "$",
  alwaysCreateTextNode: true,
  parseTagValue: false,
  removeNSPrefix: true,
  // For numeric references, which is how a message's line breaks are written.
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** Reads a JUnit XML report, and throws on anything else. */
export function readJunit(xml: string, locate: Locate): Findings {
  const document: Suite = parser.parse(xml, true);
  if (!document.testsuites && !document.testsuite) throw new Error("it is not JUnit XML");
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const outcomes = readSuite(document, locate);
  for (const { verdict, tests } of outcomes) counts[verdict] += tests;
  return { diagnostics: outcomes.flatMap(({ diagnostics }) => diagnostics), testRuns: [counts] };
}

function readSuite(suite: Suite, locate: Locate): Outcome[] {
  const { testsuites = [], testsuite = [], testcase = [], $file, $name = "" } = suite;
  const inner = [
    ...testcase.map((one) => readCase({ $file, $classname: $name, ...one }, locate)),
    ...[...testsuites, ...testsuite].flatMap((one) => readSuite({ $file, ...one }, locate)),
  ];
  const amount = (text: string | undefined) => Math.max(0, Number(text) || 0);
  const declared = amount(suite.$failures) + amount(suite.$errors);
  const faults = faultsOf(suite);
  // A suite that could not be set up may say so in its totals alone.
  if (declared > 0 && faults.length === 0 && inner.every(({ diagnostics }) => !diagnostics[0]))
    faults.push({});
  const diagnostics = faults.map((fault) => diagnose(fault, suite, locate));
  const failed = faults.length > 0 ? Math.max(1, inner.length > 0 ? 0 : declared) : 0;
  const own: Outcome[] = failed > 0 ? [{ verdict: "failed", tests: failed, diagnostics }] : [];
  if (inner.length > 0) return [...own, ...inner];

  const skipped = amount(suite.$skipped) + amount(suite.$disabled);
  const passed = Math.max(0, amount(suite.$tests) - failed - skipped);
  return [
    ...own,
    { verdict: "skipped", tests: skipped, diagnostics: [] },
    { verdict: "passed", tests: passed, diagnostics: [] },
  ];
}

const faultsOf = ({ failure = [], error = [] }: Element) => [...failure, ...error];

function readCase(one: Case, locate: Locate): Outcome {
  const status = `${one.$status} ${one.$result}`;
  const faults = faultsOf(one);
  if (faults.length === 0) {
    const rerun = one.rerunFailure?.[0] ?? one.rerunError?.[0];
    if (rerun || FAILED.test(status)) faults.push(rerun ?? {});
  }
  // node:test marks a failing to-do as both skipped and failed.
  if (faults.length > 0 && one.skipped?.[0]?.$type !== "todo") {
    const diagnostics = faults.map((fault) => diagnose(fault, one, locate));
    return { verdict: "failed", tests: 1, diagnostics };
  }
  if (one.skipped || NOT_RUN.test(status)) return { verdict: "skipped", tests: 1, diagnostics: [] };

  const flaky = one.flakyFailure?.[0] ?? one.flakyError?.[0];
  if (!flaky) return { verdict: "passed", tests: 1, diagnostics: [] };
  const { test, message, ...rest } = diagnose(flaky, one, locate);
  const warning = `${test} passed only when run again: ${message}`;
  const diagnostics = [{ ...rest, severity: "warning", message: warning } as const];
  return { verdict: "passed", tests: 1, diagnostics };
}

function diagnose(fault: Fault, one: Case, locate: Locate): Diagnostic {
  const test = [...new Set([one.$classname, one.$name])].filter(Boolean).join(" ") || "(no name)";
  const texts = [fault, fault.stackTrace?.[0], one["system-err"]?.[0], one["system-out"]?.[0]];
  const text = texts.map((part) => part?.["#text"]).find(Boolean) ?? "";
  const lines = describeLines(outputLines(text));
  const frames = lines.flatMap(({ position }) =>
    position ? { ...position, ...locate(position.path) } : [],
  );
  const declared = one.$file && {
    ...locate(one.$file),
    line: Number(one.$line) || undefined,
    column: undefined,
  };
  const at =
    frames.find(({ own, exists }) => own && exists) ??
    (declared || frames.find(({ own, path }) => own && path.includes("/")));

  // The text may quote source without any mark, as pytest's does, so little of it is taken.
  const summary = outputLines(fault.$message ?? "").filter((line) => line.trim());
  const first =
    lines.find(({ role }) => role === "error") ?? lines.find(({ role }) => role !== "source");
  const mayQuote = frames.some(({ excluded, exists }) => excluded && exists);
  const values = lines.filter(({ role }) => role === "value" && !mayQuote && summary.length <= 1);
  const said = [
    ...(summary.length > 0 ? summary : [first?.text]),
    ...values.map(({ text }) => text),
  ];
  const [message = fault.$type || "failed", ...hints] = new Set(
    said.flatMap((line) => line?.trim() ?? []),
  );
  const place = at && { path: at.path, line: at.line, column: at.column };
  return { severity: "error", place, test, message, hints };
}
