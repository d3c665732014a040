import { closeSync, existsSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "@cleardesk/core/errors";
import type { HostSetup, Recordings } from "@cleardesk/core/setup";
import { execa } from "execa";
import which from "which";
import { hostAt } from "../versions.ts";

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

const slug = (path: string) => path.replace(/[^A-Za-z0-9]+/g, "-").replace(/^-/, "");

/** Folders' names are ambiguous, so the caller must still check where each session ran. */
export function storedSources(root: string, { store }: Recordings): Source[] {
  if (!store || !existsSync(store.folder)) return [];
  if (!store.byDirectory) return filesBelow(store.folder);
  // A host may cut a long name.
  const start = slug(root.slice(0, 200));
  return readdirSync(store.folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && slug(entry.name).startsWith(start))
    .flatMap(({ name }) => filesBelow(join(store.folder, name)));
}

export type RecordingHost = HostSetup & Recordings;

/**
 * Asks an installed program for its sessions. Several `hosts` can share one program, and its
 * version tells which it is.
 */
export async function exportedSources(
  program: string,
  hosts: RecordingHost[],
  { root, scratch }: { root: string; scratch: string },
): Promise<Source[]> {
  const binary = await which(program, { nothrow: true });
  if (!binary) return [];

  // Into a file, because some hosts exit before a pipe has taken all of a long output.
  async function run(args: string[], file: string): Promise<void> {
    const output = openSync(file, "w");
    const options = { cwd: root, env: { PWD: root }, timeout: 120_000, reject: false };
    const { failed, stderr, shortMessage } = await execa(binary ?? "", args, {
      ...options,
      stdio: ["ignore", output as 3, "pipe"],
    }).finally(() => closeSync(output));
    if (failed)
      throw new UserError(`${program} ${args.join(" ")} failed: ${stderr || shortMessage}`);
  }
  async function ask(...args: string[]): Promise<string> {
    await run(args, scratch);
    return readFileSync(scratch, "utf8");
  }

  const commands = hostAt(await ask("--version"), hosts)?.commands;
  if (!commands) return [];
  const sessions: { id: string }[] = JSON.parse((await ask(...commands.list)).trim() || "[]");
  return sessions.map(({ id }) => ({ name: id, file: (file) => run(commands.export(id), file) }));
}
