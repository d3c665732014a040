import { styleText } from "node:util";
import type { HostId } from "@cleardesk/harness";
import { findInstalledHosts, type InstalledHost } from "../init/find-hosts.ts";
import { HOST_NAMES } from "../init/host-names.ts";
import { type Check, fail, warn } from "./check.ts";
import { checkHost } from "./check-host.ts";
import { checkProject } from "./check-project.ts";

export interface DoctorOptions {
  host?: HostId[];
  json?: boolean;
}

const INTERRUPTED = 130;

/** Prints each section as it is finished, or all as JSON. Resolves with the exit code. */
export async function doctor(root: string, { host: wanted, json }: DoctorOptions): Promise<number> {
  const interrupt = new AbortController();
  // Not the default exit, which would leave the scratch directories behind.
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => interrupt.abort());
  const say = (text: string) => json || interrupt.signal.aborted || console.log(text);

  const { hosts: installed, faults } = await findInstalledHosts(wanted);
  const project = [...(await checkProject(root)), ...checkPath(wanted, installed, faults)];
  say(`${paint("bold", "Project")} ${root}\n${format(project)}`);

  const hosts: (InstalledHost & { checks: Check[] })[] = [];
  for (const host of installed) {
    if (interrupt.signal.aborted) break;
    say(`\n${paint("bold", HOST_NAMES[host.id])} ${host.binary}`);
    const checks = await checkHost(root, host, interrupt.signal);
    hosts.push({ ...host, checks });
    say(format(checks));
  }
  if (interrupt.signal.aborted) return INTERRUPTED;

  const all = [...project, ...hosts.flatMap(({ checks }) => checks)];
  const count = (wanted: Check["status"]) => all.filter(({ status }) => status === wanted).length;
  const ok = count("fail") === 0;
  say(
    `\n${ok ? "Cleardesk is live" : "Cleardesk needs mending"}. Failures: ${count("fail")}. Warnings: ${count("warn")}.`,
  );
  if (json) console.log(JSON.stringify({ ok, root, project, hosts }, null, 2));
  return ok ? 0 : 1;
}

function checkPath(
  wanted: HostId[] | undefined,
  installed: InstalledHost[],
  faults: string[],
): Check[] {
  const missing = wanted
    ? wanted.filter((id) => !installed.some((host) => host.id === id)).map((id) => HOST_NAMES[id])
    : installed.length === 0
      ? ["OpenCode or Pi"]
      : [];
  return [
    ...faults.map((fault) => warn("host", fault, "Reinstall it. Pi needs Node 22 or later.")),
    ...missing.map((name) =>
      fail("host", `Found no working ${name} on PATH`, "Install it, or add its directory to PATH."),
    ),
  ];
}

/** Before Node 22.13, `styleText` does not ask whether the stream takes colour. */
const paint = (style: "bold" | "green" | "yellow" | "red", text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

const COLOURS = { ok: "green", warn: "yellow", fail: "red" } as const;

const format = (checks: Check[]): string =>
  checks
    .map(({ status, message, fix }) => {
      const text = [message, ...(fix ? [`Fix: ${fix}`] : [])].join("\n");
      return `  ${paint(COLOURS[status], status.padEnd(4))}  ${text.replaceAll("\n", "\n        ")}`;
    })
    .join("\n");
