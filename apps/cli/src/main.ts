#!/usr/bin/env node
import { UserError } from "@cleardesk/core/errors";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { commands } from "./commands.ts";

const MISUSE = 2;

const program = new Command("cleardesk")
  .description("Keeps a coding agent's context small and clean.")
  .version(manifest.version)
  .showHelpAfterError("Add --help for usage and examples.")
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
