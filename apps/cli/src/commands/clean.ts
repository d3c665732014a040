import { UserError } from "@cleardesk/core/errors";
import type { Command } from "commander";
import { withProgress } from "../progress.ts";

const DECLINED = 1;

const LOSS = `The hosts' own transcripts stay. A session that is resumed afterwards has lost its
pins, discards and passed gates, and cannot recall task logs or what its host has
compacted away.`;

const DETAILS = `
${LOSS}

Examples:
  cleardesk clean
  cleardesk clean --all --yes`;

interface Options {
  readonly all?: boolean;
  readonly yes?: boolean;
  readonly json?: boolean;
}

export function addClean(program: Command): void {
  program
    .command("clean")
    .description("Delete the journals and filed text of this project's sessions.")
    .option("--all", "delete those of every project, and the caches")
    .option("-y, --yes", "do not ask")
    .option("--json", "print the result as JSON")
    .addHelpText("after", DETAILS)
    .action(clean);
}

async function clean({ all, yes, json }: Options): Promise<void> {
  const { findRoot } = await import("@cleardesk/core/config");
  const core = await import("@cleardesk/core/report");
  const root = findRoot(process.cwd());
  const sessions = (await core.storedSessions()).filter(
    ({ opened }) => all || opened?.root === root,
  );
  const caches = all ? core.storedCaches() : [];
  const doomed = [...sessions, ...caches];
  const bytes = doomed.reduce((sum, stored) => sum + stored.bytes, 0);
  const scope = all ? `all projects, and ${core.plural(caches.length, "cache")}` : root;
  const what = `${core.plural(sessions.length, "session")} of ${scope} (${core.formatBytes(bytes)})`;

  const loss = sessions.length > 0 ? `\n${LOSS}` : "";
  if (doomed.length > 0 && !yes && !(await agrees(`Delete the stored data of ${what}?${loss}`))) {
    process.exitCode = DECLINED;
    return;
  }
  await withProgress(`Deleting ${what}`, async () => {
    for (const session of sessions) await core.cleanSession(session);
    for (const cache of caches) await core.removeStored(cache);
  });
  const text =
    doomed.length > 0 ? `Deleted the stored data of ${what}.${loss}` : "Nothing to delete.";
  console.log(
    json ? JSON.stringify({ sessions: sessions.length, caches: caches.length, bytes }) : text,
  );
}

async function agrees(message: string): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new UserError(`${message} There is no terminal to ask in: add --yes.`);
  const { confirm } = await import("@clack/prompts");
  return (await confirm({ message, initialValue: false, output: process.stderr })) === true;
}
