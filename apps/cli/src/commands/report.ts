import { type Command, Option } from "commander";

const DETAILS = `
Examples:
  cleardesk report                 the latest session of this project
  cleardesk report --list
  cleardesk report --all           totals by day, project and model
  cleardesk report ses_d29f --html session.html`;

export function addReport(program: Command): void {
  program
    .command("report")
    .description("Show what a session sent, saved, refused and recalled.")
    .argument("[session]", "a session's id, or the start of it")
    .addOption(new Option("--list", "list this project's sessions").conflicts("html"))
    .addOption(
      new Option("--all", "total all projects' sessions by day, project and model").conflicts([
        "list",
        "html",
      ]),
    )
    .option("--html [file]", "also write a page with charts (default: cleardesk-report.html)")
    .option("--json", "print the result as JSON")
    .addHelpText("after", DETAILS)
    .action(async (id, options, command: Command) => {
      if (!options.all) return (await import("../report/run.ts")).run(id, options);
      if (id !== undefined) command.error("error: --all totals every session, so name none");
      return (await import("../report/totals.ts")).reportAll(options);
    });
}
