import { readdirSync, readFileSync } from "node:fs";
import { ifReadable } from "../../packages/core/src/base/files/walk.ts";

/* What the running hosts, this process's descendants, have used. It reads Linux's /proc. */

/** A process or a thread can end at any moment. */
const read = (path: string) => ifReadable(() => readFileSync(`/proc/${path}`, "utf8")) ?? "";
const threadsOf = (pid: string) =>
  (ifReadable(() => readdirSync(`/proc/${pid}/task`)) ?? []).map((id) => `${pid}/task/${id}`);

const descendantsOf = (pid: string): string[] =>
  threadsOf(pid)
    .flatMap((thread) => read(`${thread}/children`).match(/\d+/g) ?? [])
    .flatMap((child) => [child, ...descendantsOf(child)]);

const sumOf = (files: string[], pattern: RegExp) =>
  files.reduce((sum, file) => sum + Number(pattern.exec(read(file))?.[1] ?? 0), 0);

/** Of the threads that are alive, so without the commands that have ended. */
export function cpuMs(): number {
  const files = descendantsOf("self")
    .flatMap(threadsOf)
    .map((thread) => `${thread}/schedstat`);
  return sumOf(files, /^(\d+)/) / 1e6;
}

export function residentMb(): number {
  const files = descendantsOf("self").map((pid) => `${pid}/status`);
  return sumOf(files, /VmRSS:\s*(\d+)/) / 1024;
}

const TICK_MS = 10;

/** The CPU time of the programs that some processes have run and waited for. */
export function endedChildrenMs(pids = ["self"]): number {
  const files = pids.map((pid) => `${pid}/stat`);
  // The user and system times are the 14th and 15th fields after the name.
  return TICK_MS * (sumOf(files, /\)(?: \S+){13} (\d+)/) + sumOf(files, /\)(?: \S+){14} (\d+)/));
}

/** With the programs that the hosts have run, such as git and ripgrep. */
export const cpuMsWithPrograms = (): number => cpuMs() + endedChildrenMs(descendantsOf("self"));
