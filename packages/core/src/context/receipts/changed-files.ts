import { dirname, join } from "node:path";
import { statOf } from "../../base/files/source-file.ts";
import { walk } from "../../base/files/walk.ts";
import { Git } from "../../base/git/git.ts";
import { listFiles } from "../../base/git/list-files.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Fact } from "../../journal/format/receipt.ts";
import type { HistoryView } from "../../session/view.ts";

const MOST_FILES = 100;
/** A folder that is no repository may be as large as a home directory. */
const MOST_WALKED = 20_000;

/** When the first request that carried an entry was made, or now if none has been. */
function timeSent({ entries, own, project }: HistoryView, index: number): number {
  for (let at = index; at < entries.length; at++) {
    const request = own.requests.byKey.get(entries[at]?.key ?? "");
    if (request) return request.at;
  }
  return project.now();
}

/** A command saw the changes made up to this time. A subagent beside it may have outlasted it. */
export function timeOfCommand(view: HistoryView, { index }: Entry): number {
  const reply = view.entries.findLastIndex(({ item }, at) => at < index && item.kind === "reply");
  const beside = view.entries.slice(reply + 1, index);
  const hasSubagent = beside.some(({ action }) => action?.kind === "delegate");
  return timeSent(view, hasSubagent ? reply - 1 : index);
}

/** The files that changed during the session, whether by a command, a subagent or the user. */
export async function changedOnDisk({ project, own }: HistoryView): Promise<Fact[]> {
  const { startedAt } = own.requests;
  // Times on disk mean nothing beside a clock that is not the real one.
  if (project.host.now || startedAt === undefined) return [];
  return (await timesOfChange(project.root))
    .filter(({ at }) => at > startedAt)
    .sort((a, b) => a.at - b.at)
    .slice(-MOST_FILES)
    .map((change) => ({ kind: "changed", handle: "", ...change }));
}

async function timesOfChange(root: string): Promise<{ path: string; at: number }[]> {
  const names = await listFiles(root);
  const paths = names?.map((name) => join(root, name)) ?? filesBelow(root);
  const present = paths.map((path) => ({ path, at: statOf(path)?.mtimeMs ?? 0 }));
  if (!names || present.every(({ at }) => at > 0)) return present;
  // A file that a sparse checkout leaves out is missing too, so git is asked.
  const deleted = await new Git({ cwd: root }).entries("ls-files", "-z", "--deleted");
  const gone = deleted.map((name) => join(root, name));
  return [...present, ...gone.map((path) => ({ path, at: timeOfDeletion(path) }))];
}

/** To delete a file changes the nearest folder that is left. */
const timeOfDeletion = (path: string): number =>
  statOf(dirname(path))?.mtimeMs ?? timeOfDeletion(dirname(path));

function filesBelow(root: string): string[] {
  const files: string[] = [];
  let left = MOST_WALKED;
  const enters = ({ name }: { name: string }) => !/^(?:\.|node_modules$|__pycache__$)/.test(name);
  for (const { path, kind } of walk(root, { enters })) {
    if (left-- === 0) break;
    if (kind === "file") files.push(path);
  }
  return files;
}
