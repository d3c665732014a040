import { type Command, Option } from "commander";

const DETAILS = `
Examples:
  cleardesk report                 the latest session of this project
  cleardesk report --list
  cleardesk report ses_d29f --html session.html`;

export function addReport(program: Command): void {
  program
    .command("report")
    .description("Show what a session sent, saved, refused and recalled.")
    .argument("[session]", "a session's id, or the start of it")
    .addOption(new Option("--list", "list this project's sessions").conflicts("html"))
    .option("--html [file]", "also write a page with charts (default: cleardesk-report.html)")
    .option("--json", "print the result as JSON")
    .addHelpText("after", DETAILS)
    .action(async (id, options) => (await import("../report/run.ts")).run(id, options));
}
