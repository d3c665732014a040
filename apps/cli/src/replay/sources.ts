import { closeSync, existsSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { UserError } from "@cleardesk/core/errors";
import { execa } from "execa";
import which from "which";

/** A file that may hold a session. */
export interface Source {
  readonly name: string;
  /** Its path, or how to fetch it into a scratch file. */
  readonly file: string | ((scratch: string) => Promise<void>);
  /** The user named it, so it is an error if it holds no session. */
  readonly named?: boolean;
}

const EXTENSION = /\.jsonl?(\.gz)?$/;
const sourceOf = (file: string) => ({ name: basename(file).replace(EXTENSION, ""), file });

const filesBelow = (directory: string): Source[] =>
  readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((name) => EXTENSION.test(name))
    .sort()
    .map((name) => sourceOf(join(directory, name)));

export function sourcesAt(path: string): Source[] {
  if (!existsSync(path))
    throw new UserError(`${path} does not exist. Name a session file, or a directory of them.`);
  return statSync(path).isDirectory() ? filesBelow(path) : [{ ...sourceOf(path), named: true }];
}

/**
 * Pi and Claude Code name a folder after each working directory. The names are ambiguous, so the
 * caller must still check where each session ran.
 */
export function storedSources(root: string): Source[] {
  const { PI_CODING_AGENT_DIR, PI_CODING_AGENT_SESSION_DIR, CLAUDE_CONFIG_DIR } = process.env;
  const slug = (path: string) => path.replace(/[^A-Za-z0-9]+/g, "-").replace(/^-/, "");
  const foldersIn = (store: string) =>
    (existsSync(store) ? readdirSync(store, { withFileTypes: true }) : [])
      // Claude Code cuts a long name.
      .filter(
        (entry) => entry.isDirectory() && slug(entry.name).startsWith(slug(root.slice(0, 200))),
      )
      .map(({ name }) => join(store, name));
  const pi = PI_CODING_AGENT_DIR || join(homedir(), ".pi", "agent");
  const folders = [
    ...(PI_CODING_AGENT_SESSION_DIR
      ? [PI_CODING_AGENT_SESSION_DIR]
      : foldersIn(join(pi, "sessions"))),
    ...foldersIn(join(CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "projects")),
  ];
  return folders.filter((folder) => existsSync(folder)).flatMap(filesBelow);
}

/** OpenCode keeps its sessions in a database, so the installed command is asked for them. */
export async function openCodeSources(root: string, scratch: string): Promise<Source[]> {
  const binary = await which("opencode", { nothrow: true });
  if (!binary) return [];

  // Into a file, because OpenCode 1.x can exit before a pipe has taken all of a long output.
  async function run(args: string[], file: string): Promise<void> {
    const output = openSync(file, "w");
    const options = { cwd: root, env: { PWD: root }, timeout: 120_000, reject: false };
    const { failed, stderr, shortMessage } = await execa(binary ?? "", args, {
      ...options,
      stdio: ["ignore", output as 3, "pipe"],
    }).finally(() => closeSync(output));
    if (failed) throw new UserError(`opencode ${args.join(" ")} failed: ${stderr || shortMessage}`);
  }
  async function ask(...args: string[]): Promise<string> {
    await run(args, scratch);
    return readFileSync(scratch, "utf8");
  }

  const isV1 = /(?<![\d.])1\.\d+\.\d+/.test(await ask("--version"));
  // V2 would otherwise leave its background service running.
  const flags = isV1 ? [] : ["--standalone"];
  const listed = await ask("session", "list", "--format", "json", ...flags);
  const sessions: { id: string }[] = JSON.parse(listed.trim() || "[]");
  return sessions.map(({ id }) => ({
    name: id,
    file: (file) => run(isV1 ? ["export", id] : ["session", "export", id, ...flags], file),
  }));
}
