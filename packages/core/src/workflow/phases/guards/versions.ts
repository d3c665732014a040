import { randomUUID } from "node:crypto";
import type { Git } from "../../../base/git/git.ts";
import { decodeLoosely } from "../../../base/text/decode.ts";
import { isEmptyTree } from "../evidence/base.ts";

/** A file's content as a commit, or the index, introduced it. */
export interface Version {
  readonly path: string;
  /** Undefined for what is only staged. */
  readonly commit: string | undefined;
  readonly blob: string;
  /** The blobs that it was made from: none for a new file, several in a merge. */
  readonly sources: readonly string[];
}

const RAW = ["--raw", "-z", "--no-abbrev", "--find-renames"];
const isRegularFile = (mode = "") => mode.startsWith("100");

/** Every version below git's directory that was committed since `base` or is staged, oldest first. */
export async function versionsSince(git: Git, base: string): Promise<Version[]> {
  const prefix = await git.answer("rev-parse", "--show-prefix");
  const head = await git.answer("rev-parse", "--verify", "HEAD");
  const range = isEmptyTree(base) ? "HEAD" : `${base}..HEAD`;
  const input = head ? await git.text("rev-list", "--reverse", "--topo-order", range, "--") : "";
  const [committed, staged] = await Promise.all([
    // With -c, a merge lists only what differs from all of its parents.
    git.with({ input }).entries("diff-tree", "--stdin", "--root", "-r", "-c", ...RAW),
    git.entries("diff-index", "--cached", ...RAW, head ?? base, "--"),
  ]);
  return [...parseRaw(committed), ...parseRaw(staged)]
    .filter(({ path }) => path.startsWith(prefix ?? ""))
    .map((version) => ({ ...version, path: version.path.slice(prefix?.length) }));
}

/** An entry is a commit's id, or `:MODE MODE ID ID STATUS` with one more of each for each parent. */
function* parseRaw(entries: readonly string[]): Generator<Version> {
  let commit: string | undefined;
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at] ?? "";
    const parents = entry.lastIndexOf(":") + 1;
    if (parents === 0) {
      commit = entry;
      continue;
    }
    const fields = entry.slice(parents).split(" ");
    // Outside a merge, a rename gives the old path first.
    at += parents === 1 && fields.at(-1)?.startsWith("R") ? 2 : 1;
    const ids = fields.slice(parents + 1, -1);
    const blob = ids.pop();
    const sources = ids.filter((_, side) => isRegularFile(fields[side]));
    if (blob && isRegularFile(fields[parents]) && !sources.includes(blob))
      yield { path: entries[at] ?? "", commit, blob, sources };
  }
}

/** In bytes, in the order given. */
export async function blobSizes(git: Git, blobs: readonly string[]): Promise<number[]> {
  const input = blobs.map((blob) => `${blob}\n`).join("");
  const sizes = await git.with({ input }).text("cat-file", "--batch-check=%(objectsize)");
  return sizes.split("\n").map(Number);
}

/** In the order given, from one run of git. */
export async function blobTexts(git: Git, blobs: readonly string[]): Promise<string[]> {
  const [input, header] = [blobs.map((blob) => `${blob}\n`).join(""), randomUUID()];
  const texts = await git.with({ input, encoding: "latin1" }).text("cat-file", `--batch=${header}`);
  return texts
    .split(`${header}\n`)
    .slice(1)
    .map((bytes) => decodeLoosely(Buffer.from(bytes.slice(0, -1), "latin1")));
}
