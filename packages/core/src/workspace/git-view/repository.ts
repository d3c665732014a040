import { dirname, join } from "node:path";
import { entryAt, isWithin, nameOf } from "../../base/files/paths.ts";
import { Git, type GitOptions } from "../../base/git/git.ts";
import { clip } from "../../base/text/bytes.ts";
import { UserError } from "../../base/user-error.ts";
import { type Exclusion, type Exclusions, MARKER } from "../markers/exclusion.ts";

const OUTPUT_BYTES = 2 ** 25;
const MOST_ALTERNATIVES = 64;

/** So that the user's settings change neither the format nor what is included. */
const PLAIN = { "color.ui": "false", "core.quotePath": "false", "log.follow": "false" };

/** Git lists a setting as its key, a line end and its value. */
const FILTER = /^((?:filter|lfs\.extension)\..+\.(?:clean|smudge|process|required))(?:\n|$)/;
/** As `git lfs install` writes them. Without them, a file whose time has changed looks changed. */
const LFS = /^filter\.lfs\.\w+\ngit-lfs (?:clean -- %f|filter-process(?: --skip)?)$/;

/** The repository that holds a path of the project: the project's own, or a submodule. */
export interface Repository {
  /** Where git runs. It is never above the project, whose root need not be the repository's. */
  readonly top: string;
  readonly git: Git;
  /** The absolute path for a name in a status or diff, which starts at the repository's own top. */
  readonly locate: (name: string) => string;
}

export async function repositoryAt(
  path: string,
  root: string,
  options: Omit<GitOptions, "cwd">,
): Promise<Repository> {
  let top = path;
  while (top !== root && !entryAt(join(top, ".git"))) top = dirname(top);
  const git = new Git({ ...options, cwd: top, maxBytes: OUTPUT_BYTES, quotesErrors: true });
  // Git runs a clean filter on each changed file that it compares, and has no switch against it.
  const filters = (await git.entries("config", "--list", "-z")).flatMap((entry) => {
    const key = FILTER.exec(entry)?.[1];
    return key && !LFS.test(entry) ? [[key, ""]] : [];
  });
  const { length } = (await git.answer("rev-parse", "--show-prefix")) ?? "";
  return {
    top,
    git: git.with({ settings: { ...PLAIN, ...Object.fromEntries(filters) } }),
    locate: (name) => join(top, name.slice(length)),
  };
}

/** Only commits are let through: the id of a blob or tree says nothing of where it lies. */
export async function commitOf({ git }: Repository, revision: string): Promise<string> {
  const name = revision || "HEAD";
  try {
    return (await git.text("rev-parse", "--verify", "--end-of-options", `${name}^{commit}`)).trim();
  } catch (error) {
    if (!UserError.is(error) || !/single revision|dereferences to/.test(error.message)) throw error;
    const next = "Give a branch, a tag or an id from log.";
    throw new UserError(`${clip(name, 500)} is not a commit. ${next}`);
  }
}

/** The absolute paths that match in the index, in HEAD or in one of these commits. */
export async function filesIn(
  { top, git }: Repository,
  commits: readonly string[],
  ...selection: string[]
): Promise<string[]> {
  const head = await git.answer("rev-parse", "--verify", "HEAD");
  const trees = [...new Set([head ?? [], commits].flat())].map((id) => [`--with-tree=${id}`]);
  const lists = await Promise.all(
    (trees.length > 0 ? trees : [[]]).map((tree) =>
      git.entries("ls-files", "-z", "--cached", ...tree, ...selection),
    ),
  );
  return [...new Set(lists.flat())].map((name) => join(top, name));
}

/** Directories that held a marker in HEAD or these commits, and have since been moved or deleted. */
export async function formerExclusions(
  repository: Repository,
  commits: readonly string[],
  { root }: Exclusions,
): Promise<Exclusion[]> {
  return (await filesIn(repository, commits, "--", `:(glob)**/${MARKER}`))
    .map(dirname)
    .filter((directory) => !entryAt(directory))
    .map((directory) => ({ directory, name: nameOf(directory, root), guidance: "" }));
}

/** The arguments that limit a command to a path or glob, less the given directories. */
export function pathspec(
  { top }: Repository,
  path: string,
  excluded: readonly Exclusion[],
): string[] {
  const pruned = excluded
    .filter(({ directory, glob }) => !glob && isWithin(directory, top))
    .map(({ directory }) => `:(exclude,literal)${nameOf(directory, top)}`);
  return ["--", `:(literal)${nameOf(path, top)}`, ...globsFor(path, top), ...new Set(pruned)];
}

/** What exists is a name, as `app/[id]` is. Only the rest of a path can be a pattern. */
function globsFor(path: string, top: string): string[] {
  let existing = path;
  while (existing !== top && !entryAt(existing)) existing = dirname(existing);
  const pattern = nameOf(path, existing);
  if (!/[*?[{]/.test(pattern)) return [];
  const folder = existing === top ? "" : `${nameOf(existing, top).replace(/[*?[\\]/g, "\\$&")}/`;
  // Git's `*` crosses directories, while only its glob mode lets `**/` stand for none.
  return alternatives(pattern).flatMap((each) => [`./${folder}${each}`, `:(glob)${folder}${each}`]);
}

/** Git leaves braces to the shell. */
function alternatives(pattern: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{},]*,[^{}]*)\}(.*)$/s.exec(pattern) ?? [];
  if (choices === undefined) return [pattern];
  const all = choices.split(",").flatMap((choice) => alternatives(before + choice + after));
  if (all.length > MOST_ALTERNATIVES) throw new UserError("path has too many alternatives.");
  return all;
}
