import { type Command, Option } from "commander";
import type { UninstallOptions } from "../uninstall/uninstall.ts";

const EXAMPLES = `
Examples:
  cleardesk uninstall                  show the plan, ask, then remove
  cleardesk uninstall --dry-run        only show it
  cleardesk uninstall --global --yes   undo cleardesk init --global

Safe to repeat. Exits with 0 when done, 1 if you cancel, and 2 on misuse.`;

export function addUninstall(program: Command): void {
  program
    .command("uninstall")
    .description("Remove what init added to your hosts and formatters.")
    .argument("[directory]", "any directory of the project", ".")
    .option("-y, --yes", "do not ask")
    .option("--dry-run", "show the plan and change nothing")
    .option("-g, --global", "undo init --global, and leave projects alone")
    .option("--host <ids...>", "only from these hosts")
    .addOption(
      new Option("--purge", "also remove the config, its markers and stored data").conflicts(
        "host",
      ),
    )
    .option("--json", "print JSON (with --yes or --dry-run)")
    .addHelpText("after", EXAMPLES)
    .action(async (directory: string, options: UninstallOptions) => {
      const { projectRoot } = await import("../init/project-root.ts");
      const root = projectRoot(directory);
      const { uninstall } = await import("../uninstall/uninstall.ts");
      if (!(await uninstall(root, options))) process.exitCode = 1;
    });
}
