import type { Command } from "commander";

/**
 * Each entry declares one command's words and options. Its action imports the work on demand, so
 * that `--help` starts quickly.
 */
export const commands: ((program: Command) => void)[] = [];
