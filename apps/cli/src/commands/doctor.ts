import type { Command } from "commander";
import type { DoctorOptions } from "../doctor/doctor.ts";

const EXAMPLES = `
Examples:
  cleardesk doctor              try every host on PATH
  cleardesk doctor --host ID    try one; a wrong ID gets the list
  cleardesk doctor --json       report to a script

Each host runs in a scratch project with a private home and a scripted model.
Exits with 0 if nothing failed, 1 if something did, and 2 on misuse.`;

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("Run your host with your plugin entry, and report what is live.")
    .argument("[directory]", "any directory of the project", ".")
    .option("--host <ids...>", "try only these hosts")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (directory: string, options: DoctorOptions) => {
      const { projectRoot } = await import("../init/project-root.ts");
      const root = projectRoot(directory);
      const { doctor } = await import("../doctor/doctor.ts");
      process.exitCode = await doctor(root, options);
    });
}
