import { z } from "zod";
import { type Findings, severityOf } from "./diagnostic.ts";
import type { Locate } from "./locate.ts";

const amount = z.int().nonnegative();
const optionalText = z.string().optional();

const record = z.discriminatedUnion("type", [
  z.object({
    version: z.literal(1),
    type: z.literal("diagnostic"),
    severity: optionalText,
    code: optionalText,
    message: optionalText,
    path: optionalText,
    line: amount.optional(),
    column: amount.optional(),
  }),
  z.object({
    version: z.literal(1),
    type: z.literal("testSummary"),
    passed: amount,
    failed: amount,
    skipped: amount.default(0),
  }),
]);

/** Reads one of Context Kit's JSON lines. Any other line, valid JSON or not, gives undefined. */
export function readJsonLine(text: string, locate: Locate): Findings | undefined {
  if (!text.startsWith("{") || !/"(?:diagnostic|testSummary)"/.test(text)) return undefined;
  let data: z.output<typeof record>;
  try {
    data = record.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
  if (data.type === "testSummary") {
    const { passed, failed, skipped } = data;
    return { diagnostics: [], testRuns: [{ passed, failed, skipped }] };
  }
  const { severity, code, path, line, column } = data;
  const [message = "", ...hints] = (data.message ?? "").split(/\r?\n/);
  const place = path ? { path: locate(path).path, line, column } : undefined;
  const diagnostic = { severity: severityOf(severity), place, code, message, hints };
  return { diagnostics: [diagnostic], testRuns: [] };
}
