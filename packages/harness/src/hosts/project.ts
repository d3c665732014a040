import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execaSync } from "execa";

/** Contents by relative path. */
export type Files = Record<string, string | Uint8Array>;

export interface Project extends Disposable {
  directory: string;
  write(files: Files): void;
  /** Runs git in the project, without the user's git configuration, and returns its output. */
  git(...args: string[]): string;
  remove(): void;
}

export function writeFiles(directory: string, files: Files, mode?: number): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode });
  }
}

export function makeTemporaryDirectory(purpose: string): string {
  return realpathSync(mkdtempSync(join(tmpdir(), `cleardesk-${purpose}-`)));
}

export function removeDirectory(directory: string): void {
  rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
}

/** A git repository in the temporary directory. Its files are committed only with `commit`. */
export function createProject(files: Files = {}, { commit = false } = {}): Project {
  const directory = makeTemporaryDirectory("project");
  const identity = ["-c", "user.name=Cleardesk", "-c", "user.email=harness@example.invalid"];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args: string[]) =>
    execaSync("git", [...identity, ...args], { cwd: directory, env, extendEnv: false }).stdout;
  const write = (more: Files) => writeFiles(directory, more);
  const remove = () => removeDirectory(directory);

  write(files);
  git("init", "--initial-branch=main");
  if (commit) {
    git("add", "--all");
    git("commit", "--allow-empty", "--message=Start");
  }
  return { directory, write, git, remove, [Symbol.dispose]: remove };
}
