import { posix } from "node:path";
import type { Config } from "@cleardesk/core/config";
import { startFault } from "./can-start.ts";
import { Folder } from "./folder.ts";
import type { Command } from "./proposal.ts";
import { findToolchains } from "./toolchains.ts";

export type Tasks = Config["tasks"];

/**
 * None of these reaches a remote, or discards work unless it is given an option to. The hosts'
 * prompts tell the model to look at the diff and the log before it commits. The screen takes
 * excluded files out of both, and out of a listing.
 */
const EVERYDAY = [
  "ls",
  "pwd",
  "echo",
  "git status",
  "git diff",
  "git log",
  "git add",
  "git commit",
  "git switch",
  "git checkout -b",
  "git restore --staged",
];

export interface FoundCommands {
  /** Those that can start, or will once the project's dependencies are installed. */
  tasks: Tasks;
  allowCommands: string[];
  /** Every command that cannot start today, whether or not it is among the tasks. */
  stuck: Command[];
}

/**
 * The project's usual commands. The first for a purpose is named after it, as `test`. Later ones
 * add their package or toolchain: `test-api`, `go-test`.
 */
export function findTasks(root: string): FoundCommands {
  const tasks: Tasks = {};
  const stuck: Command[] = [];
  const installs: string[] = [];
  for (const [toolchain, found] of findToolchains(new Folder(root))) {
    installs.push(...found.installs);
    for (const { purpose, directory, commands } of found.proposals) {
      const checked = commands.map((command) => ({
        ...command,
        fault: startFault(command.run[0] ?? "", root) ?? command.fault,
      }));
      const chosen = checked.find(({ fault }) => !fault);
      if (!chosen || chosen.install) stuck.push(...(chosen ? [chosen] : checked.slice(0, 1)));
      if (!chosen) continue;
      const { run, allowArgs } = chosen;
      const own = directory ? `${purpose}-${posix.basename(directory)}` : `${toolchain}-${purpose}`;
      const isOneOfMany = found.proposals.filter((one) => one.purpose === purpose).length > 1;
      const names = [...(directory && isOneOfMany ? [] : [purpose]), own];
      let name = names.find((one) => !(one in tasks));
      for (let count = 2; !name || name in tasks; count++) name = `${own}-${count}`;
      tasks[name] = { run, ...(allowArgs && { allowArgs }) };
    }
  }
  // An entry is plain words, so a path with a blank or a quote in it cannot be one.
  const usable = installs.filter(
    (line) => /^[\w ./-]+$/.test(line) && !startFault(line.split(" ")[0] ?? "", root),
  );
  return { tasks, allowCommands: [...EVERYDAY, ...new Set(usable)], stuck };
}

const CHORE = /(^|[^a-z])(format|fmt|lint|gen|generate|codegen|install|clean|deploy)([^a-z]|$)/i;
const BUILDS_OR_TESTS =
  /test|spec|build|compile|verify|(^|\/)(make|just|tsc|jest|mocha|tox|nox|mvnw?|gradlew?|bazel|turbo|nx)\b|^(cargo|go|dotnet|swift|mix|npx|python3?|(npm|pnpm|yarn|bun|uv|poetry|pdm)( run| exec)?)$|^cargo check/;

/** The tasks and allowed commands that may build or test. A task of an unknown name counts. */
export function waysToBuildOrTest({
  tasks,
  allowCommands,
}: Pick<Config, "tasks" | "allowCommands">): string[][] {
  return [
    ...Object.entries(tasks)
      .filter(([name]) => /^(test|build)|(test|build)$/.test(name) || !CHORE.test(name))
      .map(([, { run }]) => run),
    ...allowCommands.filter((line) => BUILDS_OR_TESTS.test(line)).map((line) => line.split(" ")),
  ];
}
