import { type Command, Option } from "commander";
import type { DoctorOptions } from "../doctor/doctor.ts";
import { HOST_IDS } from "../init/host-names.ts";

const EXAMPLES = `
Examples:
  cleardesk doctor              try every host on PATH
  cleardesk doctor --host pi    try one
  cleardesk doctor --json       report to a script

Each host runs in a scratch project with a private home and a scripted model.
Exits with 0 if nothing failed, 1 if something did, and 2 on misuse.`;

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("Run your host with your plugin entry, and report what is live.")
    .argument("[directory]", "any directory of the project", ".")
    .addOption(new Option("--host <hosts...>", "try only these hosts").choices(HOST_IDS))
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (directory: string, options: DoctorOptions) => {
      const { projectRoot } = await import("../init/project-root.ts");
      const root = projectRoot(directory);
      const { doctor } = await import("../doctor/doctor.ts");
      process.exitCode = await doctor(root, options);
    });
}
