import { join } from "node:path";
import { statOf } from "../../base/files/source-file.ts";
import { listFiles } from "../../base/git/list-files.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Fact } from "../../journal/format/receipt.ts";
import type { HistoryView } from "../../session/view.ts";

const MOST_FILES = 100;

/** When the first request that carried an entry was made, or now if none has been. */
export function timeSent({ entries, own, project }: HistoryView, from: Entry | undefined): number {
  for (let at = from?.index ?? entries.length; at < entries.length; at++) {
    const request = own.requests.byKey.get(entries[at]?.key ?? "");
    if (request) return request.at;
  }
  return project.now();
}

/** The files that changed while some entries were made, whether by a command, a subagent or the user. */
export async function changedOnDisk(view: HistoryView, filed: readonly Entry[]): Promise<Fact[]> {
  const { root, host } = view.project;
  // Times on disk mean nothing beside a clock that is not the real one.
  if (host.now) return [];
  const [from, until] = [view.own.requests.startedAt, timeSent(view, filed.at(-1))];
  const names = (await listFiles(root)) ?? [];
  return names
    .map((name) => join(root, name))
    .map((path) => ({ kind: "changed" as const, handle: "", path, at: statOf(path)?.mtimeMs ?? 0 }))
    .filter(({ at }) => from !== undefined && at > from && at <= until)
    .sort((a, b) => a.at - b.at)
    .slice(-MOST_FILES);
}
