import { styleText } from "node:util";
import type { Check } from "@cleardesk/core/setup";
import { eitherOf, hostsNamed, type KnownHost, loadHosts, unloadedAdapterNotes } from "../hosts.ts";
import { findInstalledHosts, type InstalledHost } from "../init/find-hosts.ts";
import { withProgress } from "../progress.ts";
import { fail, warn } from "./check.ts";
import { checkHost } from "./check-host.ts";
import { checkProject } from "./check-project.ts";

export interface DoctorOptions {
  host?: string[];
  json?: boolean;
}

const INTERRUPTED = 130;

/** Prints each section as it is finished, or all as JSON. Resolves with the exit code. */
export async function doctor(root: string, { host: ids, json }: DoctorOptions): Promise<number> {
  const interrupt = new AbortController();
  // Not the default exit, which would leave the scratch directories behind.
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => interrupt.abort());
  const say = (text: string) => json || interrupt.signal.aborted || console.log(text);

  const known = await loadHosts(root);
  const wanted = ids && hostsNamed(ids, known);
  const { installed, faults } = await withProgress("Looking for hosts", () =>
    findInstalledHosts(wanted ?? known),
  );
  const project = [
    ...(await withProgress("Checking the project", () => checkProject(root))),
    ...unloadedAdapterNotes(root, known).map(
      (message): Check => ({ id: "adapter", status: "warn", message }),
    ),
    ...faults.map(({ message, fix }) => warn("host", message, fix)),
    // With `--host`, each named host must be installed. Without it, one installed host is enough.
    ...(wanted?.map((host) => [host]) ?? [known]).flatMap((anyOf) => checkPath(anyOf, installed)),
  ];
  say(`${paint("bold", "Project")} ${root}\n${format(project)}`);

  const hosts: { id: string; binary: string; version: string; checks: Check[] }[] = [];
  for (const found of installed) {
    const { host, binary, version } = found;
    if (interrupt.signal.aborted) break;
    say(`\n${paint("bold", host.name)} ${binary}`);
    const checks = await withProgress(`Trying ${host.name}`, () =>
      checkHost(root, found, interrupt.signal),
    );
    hosts.push({ id: host.id, binary, version, checks });
    say(format(checks));
  }
  if (interrupt.signal.aborted) return INTERRUPTED;

  const all = [...project, ...hosts.flatMap(({ checks }) => checks)];
  const count = (wanted: Check["status"]) => all.filter(({ status }) => status === wanted).length;
  const ok = count("fail") === 0;
  const state = installed.every(({ host }) => host.driver) ? "live" : "set up";
  say(
    `\n${ok ? `Cleardesk is ${state}` : "Cleardesk needs mending"}. Failures: ${count("fail")}. Warnings: ${count("warn")}.`,
  );
  if (json) console.log(JSON.stringify({ ok, root, project, hosts }, null, 2));
  return ok ? 0 : 1;
}

function checkPath(anyOf: KnownHost[], installed: InstalledHost[]): Check[] {
  if (installed.some(({ host }) => anyOf.includes(host))) return [];
  const message = `Found no working ${eitherOf(anyOf)} on PATH`;
  return [fail("host", message, "Install it, or add its directory to PATH.")];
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
