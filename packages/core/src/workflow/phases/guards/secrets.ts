import { findSecrets } from "../../../base/secrets/find-secrets.ts";
import { matcher } from "../evidence/globs.ts";
import { closedDirectory, shown } from "../evidence/project.ts";
import { linesOf, sizeNow, textBefore, textNow, type Work } from "./changes.ts";

const LARGEST = 8 * 1024 * 1024;

/** Scans whole files, since a key can span lines, and reports only what the base did not hold. */
export async function checkSecrets(work: Work, ignore: readonly string[]): Promise<string[]> {
  const ignored = matcher(ignore);
  const findings: string[] = [];
  for (const change of work.changes.filter(({ path }) => !ignored(path))) {
    const name = () => shown(change.path, work);
    if (sizeNow(change, work) > LARGEST) {
      findings.push(`${name()} is over 8 MiB, too large to scan. Add it to the guard's "ignore".`);
      continue;
    }
    const text = textNow(change, work);
    const secrets = text ? await findSecrets(text, change.path) : [];
    if (secrets.length === 0) continue;
    const old = new Set(linesOf(await textBefore(change, work)));
    const lines = linesOf(text);
    const open = closedDirectory(change.path, work) === undefined;
    for (const { line, kind } of secrets) {
      // A replaced private key keeps its first line.
      const span = lines.slice(line - 1, kind === "privatekey" ? line + 3 : line);
      if (span.every((each) => old.has(each))) continue;
      const what = open ? `${name()}:${line} adds a secret (${kind})` : `${name()} adds a secret`;
      findings.push(`${what}. Remove it, and revoke it if it was ever committed.`);
    }
  }
  return findings;
}
