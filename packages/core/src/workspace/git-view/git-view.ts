import { dirname, join, resolve } from "node:path";
import {
  entryAt,
  isWithin,
  nameOf,
  pathFrom,
  placeOf,
  realPath,
  resolvePath,
} from "../../base/files/paths.ts";
import { clip } from "../../base/text/bytes.ts";
import { UserError } from "../../base/user-error.ts";
import { type Exclusion, type Exclusions, exclusionName } from "../markers/exclusion.ts";
import { covers, isGlob } from "../markers/file-globs.ts";
import { refusal } from "../markers/refusal.ts";
import { formatDiff, PAGE_BYTES, page } from "./output.ts";
import {
  commitOf,
  filesIn,
  formerExclusions,
  pathspec,
  type Repository,
  repositoryAt,
} from "./repository.ts";
import { GIT_ACTIONS, type GitQuery } from "./schema.ts";

const LOG_PAGE = 30;

const DIFF = [
  "--no-ext-diff",
  "--no-textconv",
  "--no-color",
  // Git 2.39 ignores --relative in a conflict.
  "--no-relative",
  // Looking inside a submodule would run git there, with that repository's own settings.
  "--submodule=short",
  "--ignore-submodules=dirty",
  // A file that was moved behind a marker looks deleted from here, and its text must not show.
  "--irreversible-delete",
];

export interface GitViewOptions {
  readonly exclusions: Exclusions;
  /** Where the host resolves relative paths. Paths are taken, and printed, relative to it. */
  readonly directory: string;
  readonly secretVariables?: RegExp | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** One call to `git_view`, checked, with the repository that answers it. */
interface GitCall extends Repository, GitViewOptions {
  /** A file, directory or glob: absolute, and inside the project. */
  readonly path: string;
  readonly revision: string;
  readonly staged: boolean;
  readonly offset: number;
  /** An absolute path as the model should see it. */
  readonly nameFor: (path: string) => string;
}

/**
 * Reads from git, without excluded paths. It runs no configured program and writes nothing. An
 * excluded path gives a refusal, and bad input throws a UserError. The result still needs the
 * screen, since history may hold an excluded file's text under a path that is permitted.
 */
export async function gitView(query: GitQuery, options: GitViewOptions): Promise<string> {
  const { action, staged = false, offset = 0 } = query;
  const { exclusions, directory, secretVariables, signal } = options;
  const { root } = exclusions;
  if (!GIT_ACTIONS.includes(action))
    throw new UserError(`action must be one of ${GIT_ACTIONS.join(", ")}.`);
  if (!Number.isSafeInteger(offset) || offset < 0)
    throw new UserError("offset must be a whole number, 0 or more.");
  const [, revision = "", file] =
    /^((?:\{[^}]*\}|[^:{])*)(?::(.*))?$/s.exec(query.revision ?? "") ?? [];
  if (/^-|\.\.-|\0/.test(revision) || (query.revision && !revision))
    throw new UserError("revision must name a commit, such as HEAD~2. git_view takes no options.");

  const given = resolvePath(file || query.path || root, directory);
  const excluded = exclusions.over(given);
  if (excluded) return refusal(excluded);
  const path = given === resolvePath(".", directory) ? realPath(given) : placeOf(given);
  if (!isWithin(path, root)) throw new UserError("path must be inside the project.");
  const repository = await repositoryAt(path, root, { secretVariables, signal });
  const nameFor = pathFrom(directory);
  const call = { ...options, ...repository, path, revision, staged, offset, nameFor };
  if (action === "log") return log(call);
  if (action !== "show" || file === undefined) return page(await ACTIONS[action](call), offset);
  const text = await showFile(call);
  if (text !== undefined) return page(text, offset);
  // To git, the path in `REV:path` starts at the root, so that reading is the second choice.
  const fromRoot = resolvePath(file || given, root);
  if (fromRoot === given || file.startsWith(".."))
    throw new UserError(`${nameFor(path)} is not in ${revision}. Check the path.`);
  return gitView({ ...query, revision: `${revision}:${fromRoot}` }, options);
}

const ACTIONS = { status, diff, show, blame };

async function status(call: GitCall): Promise<string> {
  const { branch, files, notes } = await changesIn(call);
  if (files.length === 0) await requireMatch(call, []);
  return [branch, ...files, ...notes].join("\n");
}

/** Git's short status. Of an exclusion, it says only whether there are changes, and of what kind. */
async function changesIn(call: GitCall) {
  const { git, path, locate, nameFor } = call;
  const options = ["--porcelain", "-z", "--branch", "--ignore-submodules=dirty", "--no-renames"];
  const excluded = await excludedIn(call, []);
  // With a glob for a path, a note would tell whether a name inside matches it.
  const isPlain = entryAt(path) !== undefined;
  const selection = pathspec(call, path, isPlain ? [] : excluded);
  const [branch = "", ...entries] = await git.entries("status", ...options, ...selection);
  const over = overFiles(call);
  const files: string[] = [];
  const kinds = new Map<string, Set<string>>();
  for (const entry of entries) {
    const file = resolve(locate(entry.slice(3)));
    // The outermost comes first: the name of a marked directory inside it is itself excluded.
    const met = excluded.find((one) => covers(one, file)) ?? over(file);
    if (!met) files.push(`${entry.slice(0, 3)}${nameFor(file)}${entry.endsWith("/") ? "/" : ""}`);
    if (!met || !isPlain) continue;
    const label = exclusionName(met.glob ? met : { ...met, name: nameFor(met.directory) });
    const known = kinds.get(label) ?? new Set();
    if (!" ?".includes(entry[0] ?? " ")) known.add("staged");
    if (entry[1] !== " ") known.add("unstaged");
    kinds.set(label, known);
  }
  const notes = Array.from(
    kinds,
    ([label, known]) =>
      `[${label} is excluded, and has ${[...known].sort().join(" and ")} changes.]`,
  );
  return { branch, files, notes };
}

async function diff(call: GitCall): Promise<string> {
  const { commits, range } = await rangeOf(call);
  const text = await patch(call, ["diff", ...(call.staged ? ["--cached"] : []), ...range], commits);
  if (text) return text;
  const { files = [], notes = [] } = commits.length > 1 ? {} : await changesIn(call);
  if (files.length === 0) return ["No changes outside excluded directories.", ...notes].join("\n");
  const how = `Read an untracked file (??) itself, and diff the others with staged: ${!call.staged}.`;
  return [`This diff is empty, but these files have changed. ${how}`, ...files, ...notes].join(
    "\n",
  );
}

async function show(call: GitCall): Promise<string> {
  const { git, revision } = call;
  const commit = await commitOf(call, revision);
  const header = await git.text("show", "--no-patch", "--format=medium", commit, "--");
  const parent = await git.text("show", "--no-patch", "--format=%P", commit, "--");
  const command = ["show", "--format=", "-m", "--first-parent", commit];
  const changes = await patch(call, command, [commit, ...(parent.match(/^\w+/) ?? [])]);
  return `${header}\n${changes || "No changes outside excluded directories."}`;
}

/** Undefined if the commit has no such path. */
async function showFile(call: GitCall): Promise<string | undefined> {
  const { git, top, path, revision, nameFor } = call;
  const commit = await commitOf(call, revision);
  const former = await formerExclusionOver(call, commit);
  if (former) return refusal(former);
  const name = nameOf(path, top);
  const object = `${commit}:./${name === "." ? "" : name}`;
  const type = await git.answer("cat-file", "-t", object);
  if (!type) return undefined;
  if (type === "tree") {
    const list = ["ls-tree", "-z", "--name-only", commit, "--", `:(literal)${name}/`];
    return (await git.entries(...list)).map((each) => nameFor(join(top, each))).join("\n");
  }
  const text = await git.text("cat-file", "blob", object);
  return text.includes("\0") ? `${nameFor(path)} is a binary file.` : text;
}

async function blame(call: GitCall): Promise<string> {
  const { git, top, path, revision } = call;
  const commits = revision ? [await commitOf(call, revision)] : [];
  const former = commits[0] && (await formerExclusionOver(call, commits[0]));
  if (former) return refusal(former);
  const matches = await requireMatch(call, commits);
  if (entryAt(path)?.isDirectory() || matches.length > 1)
    throw new UserError("blame needs the path of one file.");
  // The -c format never names the file that a line came from, which may be an excluded one.
  const options = ["-c", "--no-textconv", "--date=short"];
  return git.text("blame", ...options, ...commits, "--", nameOf(matches[0] ?? path, top));
}

async function log(call: GitCall): Promise<string> {
  const { git, path, offset } = call;
  const { commits, range } = await rangeOf(call);
  const text = await git.text(
    "log",
    "--format=%h %as %an: %s",
    `--skip=${offset}`,
    `--max-count=${LOG_PAGE + 1}`,
    ...range,
    // Otherwise a glob could test for names inside an excluded directory.
    ...pathspec(call, path, entryAt(path) ? [] : await excludedIn(call, commits)),
  );
  const lines = text.split("\n").filter(Boolean);
  if (lines.length === 0 && offset === 0) await requireMatch(call, commits);
  const more =
    lines.length > LOG_PAGE ? [`[For older commits, pass offset ${offset + LOG_PAGE}.]`] : [];
  const shown = lines.slice(0, LOG_PAGE).map((line) => clip(line, PAGE_BYTES / LOG_PAGE));
  return [...shown, ...more].join("\n") || "No commits.";
}

/** The revision as git takes it, with each end resolved to a commit. */
async function rangeOf(call: GitCall) {
  const { revision } = call;
  if (!revision) return { commits: [], range: [] };
  const dots = /\.{2,3}/.exec(revision)?.[0] ?? "..";
  const ends = revision.split(dots);
  if (ends.length > 2) throw new UserError("A range has two ends, as in main..HEAD.");
  const commits = await Promise.all(ends.map((end) => commitOf(call, end)));
  return { commits, range: [commits.join(dots)] };
}

async function patch(
  call: GitCall,
  command: string[],
  commits: readonly string[],
): Promise<string> {
  const { git, path, locate, nameFor } = call;
  const excluded = await excludedIn(call, commits);
  const run = (...options: string[]) =>
    git.text(...command, ...DIFF, ...options, ...pathspec(call, path, excluded));
  // The search for markers has a limit, so each changed file is also asked after by its path.
  const over = overFiles(call);
  const changed = (await run("--name-only", "--no-renames", "-z")).split("\0").filter(Boolean);
  for (const file of changed.map(locate)) {
    const met = over(file);
    // Git reads globs in its own way, so it is given each match by name.
    if (met) excluded.push(met.glob ? { directory: file, name: met.name, guidance: "" } : met);
  }
  const text = await formatDiff(run, (name) => nameFor(locate(name)));
  if (!text) await requireMatch(call, commits);
  return text;
}

/** The permitted files that the path stands for. Git itself answers a mistyped path with silence. */
async function requireMatch(call: GitCall, commits: readonly string[]): Promise<string[]> {
  const { path, nameFor } = call;
  if (entryAt(path)) return [path];
  const selection = pathspec(call, path, await excludedIn(call, commits));
  const over = overFiles(call);
  const files = await filesIn(call, commits, "--others", "--exclude-standard", ...selection);
  const matches = files.filter((file) => !over(file));
  if (matches.length > 0) return matches;
  const name = clip(nameFor(path), 500);
  throw new UserError(`No file matches ${name}. Paths are relative to ${call.directory}.`);
}

const excludedIn = async (call: GitCall, commits: readonly string[]): Promise<Exclusion[]> => [
  ...(await call.exclusions.all()),
  ...(await formerExclusions(call, commits, call.exclusions)),
];

function overFiles({ exclusions }: GitCall) {
  const known = new Map<string, Exclusion | undefined>();
  const globs = exclusions.known().filter(isGlob);
  return (file: string) => {
    const parent = dirname(file);
    if (!known.has(parent)) known.set(parent, exclusions.over(parent));
    const above = known.get(parent);
    return above && !above.glob ? above : globs.find((glob) => covers(glob, file));
  };
}

async function formerExclusionOver(call: GitCall, commit: string) {
  const former = await formerExclusions(call, [commit], call.exclusions);
  return former.find(({ directory }) => isWithin(call.path, directory));
}
