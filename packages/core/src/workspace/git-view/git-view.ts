import { dirname, join, resolve } from "node:path";
import { isWithin, nameOf, placeOf } from "../../base/files/paths.ts";
import { byteLength, clip, plural } from "../../base/text/bytes.ts";
import { UserError } from "../../base/user-error.ts";
import type { Exclusion, Exclusions } from "../markers/exclusion.ts";
import { refusal } from "../markers/refusal.ts";
import { Repository } from "./repository.ts";
import { GIT_ACTIONS, type GitQuery } from "./schema.ts";

const PAGE_BYTES = 30_000;
const LINE_BYTES = 2000;
const LOG_PAGE = 30;

const DIFF = [
  "--no-ext-diff",
  "--no-textconv",
  "--no-color",
  "--relative",
  // Looking inside a submodule would run git there, with that repository's own settings.
  "--submodule=short",
  "--ignore-submodules=dirty",
  // A file that was moved behind a marker looks deleted from here, and its text must not show.
  "--irreversible-delete",
];
const PATCH = ["--stat=160", "--stat-count=100", "--patch", "--find-renames"];

interface View {
  readonly repository: Repository;
  readonly exclusions: Exclusions;
  /** Absolute, and inside the project. */
  readonly path: string;
  readonly revision: string;
  readonly staged: boolean;
  readonly offset: number;
}

const refuse = (exclusion: Exclusion) => refusal(exclusion, { repeat: false, assist: false });

/**
 * Reads from git, without excluded paths. It runs no configured program and writes nothing. An
 * excluded path gives a refusal, and bad input throws a UserError. The result still needs the
 * screen, since history may hold an excluded file's text under a path that is permitted.
 */
export async function gitView(
  query: GitQuery,
  exclusions: Exclusions,
  signal?: AbortSignal,
): Promise<string> {
  const { action, staged = false, offset = 0 } = query;
  if (!GIT_ACTIONS.includes(action))
    throw new UserError(`action must be one of ${GIT_ACTIONS.join(", ")}.`);
  if (!Number.isSafeInteger(offset) || offset < 0)
    throw new UserError("offset must be a whole number, 0 or more.");
  const [, revision = "", file] =
    /^((?:\{[^}]*\}|[^:{])*)(?::(.*))?$/s.exec(query.revision ?? "") ?? [];
  if (/^-|\.\.-|\0/.test(revision) || (query.revision && !revision))
    throw new UserError("revision must name a commit, such as HEAD~2. git_view takes no options.");

  const given = resolve(exclusions.root, file ?? query.path ?? ".");
  const closed = exclusions.over(given);
  if (closed) return refuse(closed);
  const path = placeOf(given);
  if (!isWithin(path, exclusions.root)) throw new UserError("path must be inside the project.");
  const repository = await Repository.at(path, exclusions, signal);
  const view = { repository, exclusions, path, revision, staged, offset };
  if (action === "log") return log(view);
  const run = action === "show" && file !== undefined ? showFile : ACTIONS[action];
  return page(await run(view), offset);
}

const ACTIONS = { status, diff, show, blame };

async function status({ repository, exclusions, path }: View): Promise<string> {
  const closed = [...(await exclusions.all()), ...(await repository.formerExclusions([]))];
  const options = ["--short", "--branch", "--ignore-submodules=dirty", "--no-renames"];
  const text = await repository.git("status", ...options, ...repository.pathspec(path, closed));
  const over = overFiles(repository, exclusions);
  const lines = text.split("\n");
  return lines.filter((line) => !over(line.slice(3).replace(/^"/, ""))).join("\n");
}

async function diff(view: View): Promise<string> {
  const { commits, range } = await rangeOf(view);
  const command = ["diff", ...(view.staged ? ["--cached"] : []), ...range];
  const nothing = "No changes outside excluded directories. Untracked files show only in status.";
  return (await patch(view, command, commits)) || nothing;
}

async function show(view: View): Promise<string> {
  const { repository, revision } = view;
  const commit = await repository.commit(revision);
  const header = await repository.git("show", "--no-patch", "--format=medium", commit, "--");
  const parent = await repository.git("show", "--no-patch", "--format=%P", commit, "--");
  const command = ["show", "--format=", "-m", "--first-parent", commit];
  const changes = await patch(view, command, [commit, ...(parent.match(/^\w+/) ?? [])]);
  return `${header}\n${changes || "No changes outside excluded directories."}`;
}

async function showFile(view: View): Promise<string> {
  const { repository, path, revision } = view;
  const commit = await repository.commit(revision);
  const former = await formerExclusionOver(view, commit);
  if (former) return refuse(former);
  const name = nameOf(path, repository.directory);
  const object = `${commit}:./${name === "." ? "" : name}`;
  if ((await repository.git("cat-file", "-t", object)).trim() === "tree")
    return repository.git("ls-tree", "--name-only", commit, "--", `:(literal)${name}/`);
  const text = await repository.git("cat-file", "blob", object);
  return text.includes("\0") ? `${name} is a binary file.` : text;
}

async function blame(view: View): Promise<string> {
  const { repository, path, revision } = view;
  if (path === repository.directory) throw new UserError("blame needs the path of a file.");
  const commits = revision ? [await repository.commit(revision)] : [];
  const former = commits[0] && (await formerExclusionOver(view, commits[0]));
  if (former) return refuse(former);
  // The -c format never names the file that a line came from, which may be an excluded one.
  const options = ["-c", "--no-textconv", "--date=short"];
  return repository.git("blame", ...options, ...commits, "--", nameOf(path, repository.directory));
}

async function log(view: View): Promise<string> {
  const { repository, path, offset } = view;
  const { range } = await rangeOf(view);
  const text = await repository.git(
    "log",
    "--format=%h %as %an: %s",
    `--skip=${offset}`,
    `--max-count=${LOG_PAGE + 1}`,
    ...range,
    ...repository.pathspec(path, []),
  );
  const lines = text.split("\n").filter(Boolean);
  const more =
    lines.length > LOG_PAGE ? [`[For older commits, pass offset ${offset + LOG_PAGE}.]`] : [];
  const shown = lines.slice(0, LOG_PAGE).map((line) => clip(line, PAGE_BYTES / LOG_PAGE));
  return [...shown, ...more].join("\n") || "No commits.";
}

/** The revision as git takes it, with each end resolved to a commit. */
async function rangeOf({ repository, revision }: View) {
  if (!revision) return { commits: [], range: [] };
  const dots = /\.{2,3}/.exec(revision)?.[0] ?? "..";
  const ends = revision.split(dots);
  if (ends.length > 2) throw new UserError("A range has two ends, as in main..HEAD.");
  const commits = await Promise.all(ends.map((end) => repository.commit(end)));
  return { commits, range: [commits.join(dots)] };
}

async function patch(
  { repository, exclusions, path }: View,
  command: readonly string[],
  commits: readonly string[],
): Promise<string> {
  const closed = [...(await exclusions.all()), ...(await repository.formerExclusions(commits))];
  const run = (...options: string[]) =>
    repository.git(...command, ...DIFF, ...options, ...repository.pathspec(path, closed));
  // The search for markers has a limit, so each changed file is also asked after by its path.
  const over = overFiles(repository, exclusions);
  const changed = (await run("--name-only", "--no-renames", "-z")).split("\0");
  closed.push(...new Set(changed.flatMap((name) => over(name) ?? [])));
  return run(...PATCH);
}

function overFiles({ directory }: Repository, exclusions: Exclusions) {
  const known = new Map<string, Exclusion | undefined>();
  return (name: string) => {
    const parent = dirname(name);
    if (!known.has(parent)) known.set(parent, exclusions.over(join(directory, parent)));
    return known.get(parent);
  };
}

async function formerExclusionOver({ repository, path }: View, commit: string) {
  const former = await repository.formerExclusions([commit]);
  return former.find(({ directory }) => isWithin(path, directory));
}

function page(text: string, offset: number): string {
  const lines = text.replace(/\n$/, "").split("\n");
  if (offset >= lines.length) return `The output has only ${plural(lines.length, "line")}.`;
  const shown: string[] = [];
  let room = PAGE_BYTES;
  for (const line of lines.slice(offset)) {
    const clipped = clip(line, LINE_BYTES);
    room -= byteLength(clipped) + 1;
    if (room < 0) break;
    shown.push(clipped);
  }
  const next = offset + shown.length;
  if (next < lines.length)
    shown.push(
      `[${plural(lines.length - next, "more line")}. Narrow with path, or pass offset ${next}.]`,
    );
  return shown.join("\n");
}
