import { type Command, InvalidArgumentError } from "commander";

const DETAILS = `
It reads the session files (plain or gzipped) and exports of each host that has an
adapter, Claude Code transcripts and Codex rollouts. Without a path, it finds this
project's own. Each request is billed by the rules of the model that answered it.
No model is called. Exit status: 0 done, 1 some file was unreadable, 2 misuse.

Examples:
  cleardesk replay
  cleardesk replay ~/.claude/projects --html savings.html
  cleardesk replay export.json --model claude-opus-5-5 --json`;

function toPrice(text: string): number {
  const price = Number(text);
  if (price > 0 && price <= 1) return price;
  throw new InvalidArgumentError("Give a number above 0 and at most 1, such as 0.1.");
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("Show what Cleardesk would have saved on recorded sessions.")
    .argument("[paths...]", "session files, or directories of them")
    .option("--model <id>", "plan and bill for this model in place of the recorded ones")
    .option(
      "--cache-read <price>",
      "the price of cached input, where plain input is 1 (default: the model's)",
      toPrice,
    )
    .option("--html [file]", "also write a page with charts (default: cleardesk-replay.html)")
    .option("--json", "print the result as JSON")
    .addHelpText("after", DETAILS)
    .action(async (paths, options) => (await import("../replay/run.ts")).run(paths, options));
}
