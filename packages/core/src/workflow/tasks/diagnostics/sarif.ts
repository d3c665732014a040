import { unescape as percentDecode } from "node:querystring";
import { z } from "zod";
import { type Diagnostic, type Findings, severityOf } from "./diagnostic.ts";
import type { Locate } from "./locate.ts";

const optionalText = z.string().optional();
const position = z.number().optional();

const physicalLocation = z.object({
  artifactLocation: z.object({ uri: optionalText }).optional(),
  region: z.object({ startLine: position, startColumn: position }).optional(),
});

const result = z.object({
  ruleId: optionalText,
  kind: z.string().default("fail"),
  level: optionalText,
  message: z.object({ text: optionalText, id: optionalText }),
  locations: z.array(z.object({ physicalLocation: physicalLocation.optional() })).optional(),
  suppressions: z.array(z.object({ status: z.string().default("accepted") })).nullish(),
});

const rule = z.object({
  id: z.string(),
  defaultConfiguration: z.object({ level: optionalText }).optional(),
});

const sarif = z.object({
  runs: z.array(
    z.object({
      tool: z.object({ driver: z.object({ rules: z.array(rule).default([]) }) }),
      results: z.array(result).nullish(),
    }),
  ),
});

/** Reads SARIF 2.1.0, and throws on anything else. Snippets of source are never taken. */
export function readSarif(text: string, locate: Locate): Findings {
  const parsed = sarif.safeParse(JSON.parse(text));
  if (!parsed.success) throw new Error("it is not SARIF 2.1.0");
  const diagnostics = parsed.data.runs.flatMap(({ tool, results }) => {
    const levels = new Map<string | undefined, string | undefined>(
      tool.driver.rules.map(({ id, defaultConfiguration }) => [id, defaultConfiguration?.level]),
    );
    return (results ?? []).flatMap((one): Diagnostic[] => {
      const level = one.level ?? levels.get(one.ruleId) ?? "warning";
      const suppressed = one.suppressions?.some(({ status }) => status === "accepted");
      if (one.kind !== "fail" || level === "none" || suppressed) return [];
      const { artifactLocation, region } = one.locations?.[0]?.physicalLocation ?? {};
      const uri = artifactLocation?.uri;
      const path = uri && locate(uri.startsWith("file:") ? uri : percentDecode(uri)).path;
      const place = path
        ? { path, line: region?.startLine, column: region?.startColumn }
        : undefined;
      const [message = "", ...hints] = (one.message.text ?? one.message.id ?? "").split(/\r?\n/);
      return [{ severity: severityOf(level), place, code: one.ruleId, message, hints }];
    });
  });
  return { diagnostics, testRuns: [] };
}
