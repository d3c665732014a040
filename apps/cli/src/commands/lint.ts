import { statSync } from "node:fs";
import { UserError } from "@cleardesk/core/errors";
import { type Command, Option } from "commander";
import { withProgress } from "../progress.ts";

interface Options {
  fix?: boolean;
  for?: string;
  folder?: string[];
  census?: boolean;
  strict?: boolean;
  json?: boolean;
  sarif?: boolean;
}

const EXAMPLES = `
Examples:
  cleardesk lint                        check this project
  cleardesk lint --fix                  mend misspelt lifecycle tags
  cleardesk lint --for src/app.ts       show the instructions that a file brings in
  cleardesk lint --sarif > lint.sarif   write a report for code scanning

Exits with 0 if there is no error, 1 if there is, and 2 on misuse.`;

export function addLint(program: Command): void {
  program
    .command("lint")
    .description("Check instruction files, lifecycle tags, markers and the config.")
    .argument("[directory]", "any directory of the project", ".")
    .option("--fix", "rewrite near misses of lifecycle tags")
    .addOption(
      new Option("--for <file>", "say which instructions a file brings in, and why").conflicts([
        "fix",
        "sarif",
        "census",
        "strict",
      ]),
    )
    .option("--folder <folders...>", "search these folders too")
    .option("--census", "list the bytes of every file")
    .option("--strict", "exit with 1 on warnings too")
    .option("--json", "print JSON")
    .addOption(new Option("--sarif", "print SARIF 2.1.0").conflicts("json"))
    .addHelpText("after", EXAMPLES)
    .action((directory: string, options: Options) => run(directory, options, program.version()));
}

async function run(directory: string, options: Options, version: string | undefined) {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(
      `${directory} is not a directory. Give the project's, or use --for with a file.`,
    );
  const [{ findRoot }, core, { loadProfiles }] = await Promise.all([
    import("@cleardesk/core/config"),
    import("@cleardesk/core/lint"),
    import("../hosts.ts"),
  ]);
  const root = findRoot(directory);
  const settings = {
    folders: options.folder,
    fix: options.fix,
    profiles: await loadProfiles(root),
  };
  const json = (value: object) => JSON.stringify(value, null, 2);
  if (options.for !== undefined) {
    const explanation = await core.explainFile(root, options.for, settings);
    console.log(options.json ? json(explanation) : core.formatExplanation(explanation));
    return;
  }
  const report = await withProgress("Checking the instruction files", () =>
    core.lint(root, settings),
  );
  if (options.sarif) console.log(json(core.toSarif(report, version)));
  else console.log(options.json ? json(report) : core.formatText(report, options.census === true));
  if (report.errors > 0 || (options.strict && report.warnings > 0)) process.exitCode = 1;
}
