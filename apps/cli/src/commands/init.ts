import { type Command, Option } from "commander";
import type { InitOptions } from "../init/init.ts";

const EXAMPLES = `
Examples:
  cleardesk init                              find, ask, then write
  cleardesk init --dry-run                    show what --yes would write
  cleardesk init --global                     turn Cleardesk on in all your projects
  cleardesk init --yes --host ID              set up one host without questions
  cleardesk init --yes --mark src/tables      also mark a directory of your choice
  cleardesk init --preset eight-stages        start from a set of phases

A wrong ID gets the list of those that exist.
Safe to repeat. Exits with 0 when done, 1 if you cancel, and 2 on misuse.`;

export function addInit(program: Command): void {
  program
    .command("init")
    .description("Set a project up: config, markers, plugin entry and load guard.")
    .argument("[directory]", "any directory of the project", ".")
    .option("-y, --yes", "accept what was found, without questions")
    .option("--dry-run", "show the plan and write nothing")
    .addOption(
      new Option("-g, --global", "set up your hosts for all projects, and write to none").conflicts(
        ["shell", "mark", "markFiles", "preset"],
      ),
    )
    .option("--host <ids...>", "set up these hosts, not those found")
    .addOption(
      new Option("--shell <mode>", "the shell, once a marker exists").choices([
        "strict",
        "screened",
      ]),
    )
    .option("--mark <directories...>", "also exclude these, relative to the project's root")
    .option("--mark-files <globs...>", "also exclude the files that these match")
    .option("--preset <name>", "add phases: model-then-generate or eight-stages")
    .option("--no-guard", "let the host carry on if Cleardesk fails to load")
    .option("--json", "print JSON (with --yes or --dry-run)")
    .addHelpText("after", EXAMPLES)
    .action(async (directory: string, options: InitOptions) => {
      const { projectRoot } = await import("../init/project-root.ts");
      const root = projectRoot(directory);
      const init = options.global
        ? (await import("../init/init-global.ts")).initGlobal
        : (await import("../init/init.ts")).init;
      if (!(await init(root, options))) process.exitCode = 1;
    });
}
