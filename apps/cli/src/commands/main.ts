#!/usr/bin/env node
import { UserError } from "@cleardesk/core/errors";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addAssist } from "./assist.ts";
import { addClean } from "./clean.ts";
import { addDoctor } from "./doctor.ts";
import { addGate } from "./gate.ts";
import { addInit } from "./init.ts";
import { addLint } from "./lint.ts";
import { addMarkers } from "./markers.ts";
import { addReplay } from "./replay.ts";
import { addReport } from "./report.ts";
import { addUninstall } from "./uninstall.ts";

/**
 * Each declares one command's words and options. Its action imports the work on demand, so that
 * `--help` starts quickly.
 */
const COMMANDS = [
  addInit,
  addDoctor,
  addGate,
  addLint,
  addMarkers,
  addAssist,
  addReplay,
  addReport,
  addClean,
  addUninstall,
];

const MISUSE = 2;

const EXAMPLES = `
Examples:
  cleardesk init           set this project up
  cleardesk doctor         check that Cleardesk is live in your host
  cleardesk lint --help    show one command's options and examples`;

// A reader such as `head` may leave early. The command still finishes, and keeps its exit code.
for (const stream of [process.stdout, process.stderr])
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });

const program = new Command("cleardesk")
  .description("Keeps a coding agent's context small and clean.")
  .version(manifest.version)
  .option(
    "--adapter <package>",
    "also load this adapter's hosts, by name or path; repeatable",
    (adapter, earlier: string[] = []) => [...earlier, adapter],
  )
  .hook("preAction", async (command) => {
    const { adapter } = command.opts();
    if (adapter) (await import("../hosts.ts")).nameAdapters(adapter);
  })
  .showHelpAfterError("Add --help for usage and examples.")
  .addHelpText("after", EXAMPLES)
  .exitOverride();
for (const add of COMMANDS) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : MISUSE;
  else if (UserError.is(error)) {
    console.error(error.message);
    process.exitCode = MISUSE;
  } else throw error;
}
