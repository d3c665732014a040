import { findSecrets } from "../../../base/secrets/find-secrets.ts";
import { pathMatcher } from "../../../config/globs.ts";
import { excludedDirectory, gitIn, shown } from "../evidence/checkout.ts";
import { linesOf, sizeNow, textBefore, textNow, type Work } from "./changes.ts";
import { blobSizes, blobTexts, type Version, versionsSince } from "./versions.ts";

const LARGEST = 8 * 1024 * 1024;
const BLOBS_AT_ONCE = 12;

/** Reports the secrets that were added since the base, even if they have been removed again. */
export async function checkSecrets(work: Work, ignore: readonly string[]): Promise<string[]> {
  const isIgnored = pathMatcher(ignore);
  const findings: string[] = [];
  const reported = new Set<string>();

  function isScannable(path: string, size: number): boolean {
    if (size > LARGEST)
      findings.push(
        `${shown(path, work)} is over 8 MiB, too large to scan. Add it to the check's "ignore".`,
      );
    return size <= LARGEST;
  }

  /** Scans a whole file, since a key can span lines. `earlier` gives the texts that it came from. */
  async function scan(
    path: string,
    text: string,
    earlier: () => Promise<string[]>,
    word: (secret: string) => string,
  ): Promise<void> {
    const secrets = text ? await findSecrets(text, path) : [];
    if (secrets.length === 0) return;
    const old = new Set((await earlier()).flatMap(linesOf));
    const lines = linesOf(text);
    const isOpen = excludedDirectory(path, work) === undefined;
    for (const { line, kind } of secrets) {
      // A replaced private key keeps its first line.
      const span = lines.slice(line - 1, kind === "privatekey" ? line + 3 : line);
      const key = [path, ...span].join("\n");
      if (span.every((each) => old.has(each)) || reported.has(key)) continue;
      reported.add(key);
      findings.push(
        word(
          isOpen ? `${path}:${line} adds a secret (${kind})` : `${shown(path, work)} adds a secret`,
        ),
      );
    }
  }

  for (const change of work.changes)
    if (!isIgnored(change.path) && isScannable(change.path, sizeNow(change, work)))
      await scan(
        change.path,
        textNow(change, work),
        async () => [await textBefore(change.path, work)],
        (secret) => `${secret}. Remove it, and revoke it if it was ever committed.`,
      );

  const git = gitIn(work);
  const blobsOf = (list: readonly Version[]) => list.map(({ blob }) => blob);
  const all = (await versionsSince(git, work.base)).filter(({ path }) => !isIgnored(path));
  const sizes = await blobSizes(git, blobsOf(all));
  const versions = all.filter(({ path }, at) => isScannable(path, sizes[at] ?? 0));
  while (versions.length > 0) {
    const batch = versions.splice(0, BLOBS_AT_ONCE);
    const texts = await blobTexts(git, blobsOf(batch));
    for (const [at, { path, commit, sources }] of batch.entries())
      await scan(
        path,
        texts[at] ?? "",
        // A file that was deleted and put back has no source, yet the base held it.
        async () => [...(await blobTexts(git, sources)), await textBefore(path, work)],
        (secret) =>
          commit
            ? `In commit ${commit.slice(0, 10)}, ${secret}. It stays in the history: ask the user to revoke it and rewrite that commit.`
            : `As staged, ${secret}. Stage the file without it.`,
      );
  }
  return findings;
}
