import type { Command } from "commander";
import { withProgress } from "../progress.ts";

const FAILED = 1;

const DETAILS = `
Without a phase, it runs the current phase's gate if the phases have documents, and
otherwise every gate in order. Exit status: 0 passed, 1 failed, 2 misuse.

Examples:
  cleardesk gate
  cleardesk gate prove --base origin/main --json
  cleardesk gate plan --approve`;

interface Options {
  readonly base?: string;
  readonly approve?: boolean;
  readonly json?: boolean;
}

export function addGate(program: Command): void {
  program
    .command("gate")
    .description("Run a phase's gate, as a session would.")
    .argument("[phase]", "the name of a phase in cleardesk.json")
    .option("--base <ref>", "measure changes from where HEAD left this branch or commit")
    .option("--approve", "write a pass to cleardesk.lock")
    .option("--json", "print the result as JSON")
    .addHelpText("after", DETAILS)
    .action(gate);
}

async function gate(phase: string | undefined, { json, ...options }: Options): Promise<void> {
  const { findRoot, loadConfig } = await import("@cleardesk/core/config");
  const { runUnattended } = await import("@cleardesk/core/gate");
  const root = findRoot(process.cwd());
  const config = await loadConfig(root);
  const secretVariables = await (await import("../hosts.ts")).loadSecretVariables(root);
  // Cancelling rather than dying lets markers come back and the test probe's copies be removed.
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());
  const gates = await withProgress("Starting", (show) =>
    runUnattended(root, config, {
      ...options,
      phase,
      secretVariables,
      signal: stop.signal,
      onStart: (what) => show(`Running ${what}`),
    }),
  );
  const passed = gates.every((each) => each.passed);
  const lines = gates.map((each) =>
    each.passed ? `${each.phase}: passed` : `${each.phase}: failed\n${each.findings}`,
  );
  console.log(json ? JSON.stringify({ passed, gates }) : lines.join("\n"));
  if (!passed) process.exitCode = FAILED;
}
