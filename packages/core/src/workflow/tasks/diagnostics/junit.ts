import { XMLParser } from "fast-xml-parser";
import type { Diagnostic, Findings } from "./diagnostic.ts";
import { Draft } from "./draft.ts";
import type { Locate } from "./locate.ts";
import { STACK_TRACE } from "./matchers.ts";
import { plainLines } from "./read-log.ts";

interface Suite {
  readonly testsuites?: readonly Suite[];
  readonly testsuite?: readonly Suite[];
  readonly testcase?: readonly Case[];
}

interface Case {
  readonly $name?: string;
  readonly $classname?: string;
  readonly $file?: string;
  readonly failure?: readonly Failure[];
  readonly error?: readonly Failure[];
  readonly skipped?: unknown;
}

interface Failure {
  readonly $message?: string;
  readonly "#text"?: string;
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "$",
  alwaysCreateTextNode: true,
  parseTagValue: false,
  // For numeric references, which is how a message's line breaks are written.
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** Reads a JUnit XML report, and throws on anything else. */
export function readJunit(xml: string, locate: Locate): Findings {
  const document: Suite = parser.parse(xml, true);
  if (!document.testsuites && !document.testsuite) throw new Error("it is not JUnit XML");
  const cases = casesOf(document);
  const diagnostics = cases.flatMap((one) => diagnose(one, locate) ?? []);
  const failed = diagnostics.length;
  const skipped = cases.filter((one) => one.skipped).length;
  return { diagnostics, testRuns: [{ passed: cases.length - failed - skipped, failed, skipped }] };
}

const casesOf = ({ testsuites = [], testsuite = [], testcase = [] }: Suite): Case[] => [
  ...testcase,
  ...[...testsuites, ...testsuite].flatMap(casesOf),
];

function diagnose(one: Case, locate: Locate): Diagnostic | undefined {
  const [failure] = one.failure ?? one.error ?? [];
  // node:test marks a failing to-do as both.
  if (!failure || one.skipped) return undefined;
  const draft = new Draft(STACK_TRACE, locate);
  const test = [...new Set([one.$classname, one.$name])].filter(Boolean).join(" ");
  draft.open({ test, path: one.$file });
  for (const line of plainLines(failure["#text"] ?? "")) draft.accept(line, 0, "");
  const traced = draft.finish();
  // The text may quote source, as pytest's does, so it is used only for want of a message.
  const [message, ...hints] = plainLines(failure.$message ?? "").filter((line) => line.trim());
  return traced && (message ? { ...traced, message, hints } : traced);
}
