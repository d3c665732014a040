import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "@cleardesk/harness";
import { vi } from "vitest";

/** A task that runs a script under Node. */
export const script = (code: string, rest: object = {}) => ({
  run: ["node", "-e", code],
  description: "A script",
  ...rest,
});

/** Fails until `file` holds "good". Each run leaves a dot in `.git/runs`. */
export const checkOf = (file: string) =>
  script(`fs.appendFileSync(".git/runs", ".");
if (!fs.readFileSync("${file}", "utf8").includes("good")) {
  console.log("${file}:1:1: error: not good yet");
  process.exit(1);
}`);

/** Prints a line and waits for a child that takes a minute. The child is named in `.git/child`. */
export const ENDLESS = `console.log("still working");
const { pid } = child_process.spawn("node", ["-e", "setTimeout(() => {}, 60_000)"]);
fs.writeFileSync(".git/child", String(pid));`;

export function textOf({ directory }: Project, file: string): string {
  const path = join(directory, file);
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

export const runsIn = (project: Project): number => textOf(project, ".git/runs").length;

export const until = <Value>(look: () => Value | Promise<Value>) =>
  vi.waitUntil(look, { timeout: 30_000, interval: 25 });

export const childOf = (project: Project) => until(() => Number(textOf(project, ".git/child")));

export function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, nothing may reap an orphan.
    return existsSync("/proc") && readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return true;
  }
}
