import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Lineage } from "@cleardesk/core";
import { currentCall } from "./call.ts";

export async function lineage(id: string): Promise<Lineage> {
  const call = currentCall();
  const [session = id, agent] = id.split("/");
  const parent = agent && session;
  // The host tells only of the session that it is running.
  const transcript = call?.origin.session === session && (await call.ask("transcript", null));
  if (!transcript) return { parent };
  const { fork } = call.origin;
  if (fork?.session !== id) return { parent, transcript };
  const row = (await call.ask("lastRows", null)).at(-1)?.uuid;
  return { transcript, born: fork.born, forkOf: row && sourceOfFork(transcript, row) };
}

/** How many older sessions are searched after the first that has the row. */
const MOST_OLDER = 20;

/**
 * The host does not say what a fork came from, but a fork's rows keep their ids. Earlier forks of
 * the same source have the last row too, so the source is the oldest session that has it.
 */
function sourceOfFork(transcript: string, lastRow: string): string | undefined {
  const folder = dirname(transcript);
  const others = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl") && name !== basename(transcript))
    .map((name) => ({ name, ...statSync(join(folder, name)) }))
    .sort((a, b) => b.mtimeMs - a.mtimeMs);
  const hasRow = ({ name }: { name: string }) =>
    readFileSync(join(folder, name)).includes(`"uuid":"${lastRow}"`);
  const latest = others.find(hasRow);
  if (!latest) return undefined;
  const older = others.filter(({ birthtimeMs }) => birthtimeMs < latest.birthtimeMs);
  const oldestFirst = older.slice(0, MOST_OLDER).sort((a, b) => a.birthtimeMs - b.birthtimeMs);
  return basename((oldestFirst.find(hasRow) ?? latest).name, ".jsonl");
}
