#!/usr/bin/env node
import { UserError } from "@cleardesk/core/errors";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { commands } from "./commands.ts";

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
  .showHelpAfterError("Add --help for usage and examples.")
  .addHelpText("after", EXAMPLES)
  .exitOverride();
for (const add of commands) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : MISUSE;
  else if (UserError.is(error)) {
    console.error(error.message);
    process.exitCode = MISUSE;
  } else throw error;
}
