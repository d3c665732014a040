#!/usr/bin/env node
// Package managers link a command at install time, before dist exists.
import { runCommand } from "./dist/command.js";

process.exitCode = await runCommand(process.argv.slice(2), console);
