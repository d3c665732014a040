import type { Command } from "commander";
import { withProgress } from "../progress.ts";

interface Options {
  trust?: boolean;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  cleardesk assist                 list the excluded libraries and their main types
  cleardesk assist Order           how to import and construct Order, and its members
  cleardesk assist Order.status    the signatures that concern one field or member
  cleardesk assist 'Order.with*'   the members that match a pattern

Exits with 0 on an answer, 1 on MISSING_ASSIST, and 2 on misuse.`;

export function addAssist(program: Command): void {
  program
    .command("assist")
    .description("Show the public API of an excluded library, without its source.")
    .argument("[symbol]", "a type, TYPE.MEMBER, or a pattern with *")
    .option(
      "--trust",
      "run this project's TypeScript, and the assist commands that its config names",
    )
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run(symbol: string | undefined, { trust = false, json }: Options) {
  const [{ findRoot, loadConfig }, { Markers, openLibraries }] = await Promise.all([
    import("@cleardesk/core/config"),
    import("@cleardesk/core/assist"),
  ]);
  const root = findRoot(".");
  const { markers } = await loadConfig(root);
  const exclusions = new Markers(root).view({ configured: markers });
  const secretVariables = await (await import("../hosts.ts")).loadSecretVariables(root);
  const answer = await withProgress("Reading the excluded libraries", () =>
    openLibraries({ exclusions, markers, trusted: trust, secretVariables }).ask(symbol),
  );
  console.log(json ? JSON.stringify({ symbol, ...answer }, null, 2) : answer.text);
  if (!answer.found) process.exitCode = 1;
}
