import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../../../base/files/source-file.ts";
import { stampOf } from "../../../base/files/version.ts";
import { clip, formatBytes } from "../../../base/text/bytes.ts";
import { decodeText } from "../../../base/text/decode.ts";
import { messageOf } from "../../../base/user-error.ts";
import { globFiles } from "../../../config/globs.ts";
import type { Findings } from "../diagnostics/diagnostic.ts";
import type { Locate } from "../diagnostics/locate.ts";
import { readSarif } from "../diagnostics/sarif.ts";

// A declaration that reads as ASCII is not in UTF-16, whatever it says.
const XML_ENCODING = /^<\?xml[^>]* encoding=["'](?!utf)([\w-]+)["']/i;
const LARGEST_REPORT = 16e6;

export interface Reports {
  readonly findings: readonly Findings[];
  /** Which reports could not be used, and why. */
  readonly notices: readonly string[];
}

/**
 * Notes the report files as they are before a run. The function returned reads those that have
 * been written since. Comparing a file with itself avoids trusting the file system's clock.
 */
export async function watchReports(
  patterns: readonly string[],
  root: string,
): Promise<(locate: Locate) => Promise<Reports>> {
  const before = await stamps(patterns, root);
  return async (locate) => {
    const fresh = [...(await stamps(patterns, root))].filter(
      ([file, now]) => before.get(file) !== now,
    );
    const findings: Findings[] = [];
    const notices: string[] = [];
    if (patterns.length > 0 && fresh.length === 0)
      notices.push(`This run wrote no report matching ${patterns.join(", ")}.`);
    for (const [file] of fresh) {
      try {
        findings.push(await readReport(join(root, file), locate));
      } catch (error) {
        notices.push(`The report ${file} was not read: ${clip(messageOf(error), 120)}`);
      }
    }
    return { findings, notices };
  };
}

async function stamps(patterns: readonly string[], root: string): Promise<Map<string, string>> {
  const files = await globFiles(patterns, root);
  return new Map(files.sort().map((file) => [file, stampOf(statOf(join(root, file)))]));
}

async function readReport(path: string, locate: Locate): Promise<Findings> {
  if (statSync(path).size > LARGEST_REPORT)
    throw new Error(`it is over ${formatBytes(LARGEST_REPORT)}`);
  const bytes = readFileSync(path);
  const declared = XML_ENCODING.exec(bytes.toString("latin1", 0, 200))?.[1];
  // A report quotes what the tests printed, and one bad byte there must not hide their failures.
  const text = decodeText(bytes, "it", { declared, allowBadBytes: true }).trim();
  if (text.startsWith("{")) return readSarif(text, locate);
  const { readJunit } = await import("../diagnostics/junit.ts");
  return readJunit(text, locate);
}
