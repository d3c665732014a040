import { dirname, join } from "node:path";
import { entryAt, isWithin, nameOf } from "../../base/files/paths.ts";
import { runGit } from "../../base/git/run-git.ts";
import { clip } from "../../base/text/bytes.ts";
import { UserError } from "../../base/user-error.ts";
import { type Exclusion, type Exclusions, MARKER } from "../markers/exclusion.ts";

const OUTPUT_BYTES = 2 ** 25;
const ERROR_BYTES = 500;

/** So that the user's settings change neither the format nor what is included. */
const PLAIN = {
  "color.ui": "false",
  "color.status": "false",
  "core.quotePath": "false",
  "status.relativePaths": "true",
  "log.follow": "false",
};

/** The repository that holds a path of the project: the project's own, or a submodule. */
export class Repository {
  /** Where git runs. It is never above the project, whose root need not be the repository's. */
  readonly directory: string;
  readonly #exclusions: Exclusions;
  readonly #signal: AbortSignal | undefined;
  readonly #settings: Record<string, string> = { ...PLAIN };

  private constructor(path: string, exclusions: Exclusions, signal: AbortSignal | undefined) {
    let directory = path;
    while (directory !== exclusions.root && !entryAt(join(directory, ".git")))
      directory = dirname(directory);
    this.directory = directory;
    this.#exclusions = exclusions;
    this.#signal = signal;
  }

  static async at(path: string, exclusions: Exclusions, signal?: AbortSignal): Promise<Repository> {
    const repository = new Repository(path, exclusions, signal);
    // Git runs a clean filter on each changed file that it compares, and has no switch against it.
    for (const key of await repository.names("config", "--list", "--name-only", "-z"))
      if (/^filter\..+\.(?:clean|smudge|process|required)$/s.test(key))
        repository.#settings[key] = "";
    return repository;
  }

  async git(...args: string[]): Promise<string> {
    const { status, stdout, output, reason } = await runGit(args, {
      cwd: this.directory,
      settings: this.#settings,
      signal: this.#signal,
      maxBytes: OUTPUT_BYTES,
    });
    if (status === "passed") return stdout;
    const cause = reason ?? /^(?:fatal|error): (.*)/m.exec(output)?.[1] ?? "no reason given";
    throw new UserError(`git ${args[0]} failed: ${clip(cause, ERROR_BYTES)}`);
  }

  async names(...args: string[]): Promise<string[]> {
    return (await this.git(...args)).split("\0").filter(Boolean);
  }

  /** Only commits are let through: the id of a blob or tree says nothing of where it lies. */
  async commit(revision: string): Promise<string> {
    const peeled = `${revision || "HEAD"}^{commit}`;
    try {
      return (await this.git("rev-parse", "--verify", "--end-of-options", peeled)).trim();
    } catch (error) {
      if (!UserError.is(error) || !/single revision|dereferences to/.test(error.message))
        throw error;
      const name = clip(revision || "HEAD", ERROR_BYTES);
      throw new UserError(`${name} is not a commit. Give a branch, a tag or an id from log.`);
    }
  }

  /** Marked directories of HEAD and these commits that have since been moved or deleted. */
  async formerExclusions(commits: readonly string[]): Promise<Exclusion[]> {
    const directories = new Set<string>();
    const head = await this.commit("HEAD").catch(() => undefined);
    for (const commit of new Set(head ? [head, ...commits] : commits)) {
      const list = ["ls-files", "-z", `--with-tree=${commit}`, "--", `:(glob)**/${MARKER}`];
      for (const marker of await this.names(...list))
        directories.add(dirname(join(this.directory, marker)));
    }
    return [...directories]
      .filter((directory) => !entryAt(directory))
      .map((directory) => ({
        directory,
        name: nameOf(directory, this.#exclusions.root),
        guidance: "",
      }));
  }

  /** The arguments that limit a command to a path, less the given exclusions. */
  pathspec(path: string, closed: readonly Exclusion[]): string[] {
    const pruned = closed
      .filter(({ directory }) => isWithin(directory, this.directory))
      .map(({ directory }) => `:(exclude,literal)${nameOf(directory, this.directory)}`);
    return ["--", `:(literal)${nameOf(path, this.directory)}`, ...new Set(pruned)];
  }
}
