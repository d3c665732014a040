import { join } from "node:path";
import { findRoot } from "@cleardesk/core/config";
import { messageOf, UserError } from "@cleardesk/core/errors";
import {
  compare,
  isWithin,
  readRecording,
  realPath,
  replay,
  summarize,
  withScratch,
} from "@cleardesk/core/replay";
import { eitherOf, loadHosts } from "../hosts.ts";
import { type ShowProgress, withProgress } from "../progress.ts";
import { differences } from "../report/differences.ts";
import { writePage } from "../report/html.ts";
import { printable, tableText } from "../report/text.ts";
import { codex } from "./codex.ts";
import {
  exportedSources,
  type RecordingHost,
  type Source,
  sourcesAt,
  storedSources,
} from "./sources.ts";
import { type ReplayedSession, replayPage } from "./view.ts";

const SOME_UNREADABLE = 1;

interface Options {
  readonly model?: string;
  readonly cacheRead?: number;
  readonly html?: string | true;
  readonly json?: boolean;
}

export const run = (paths: string[], options: Options): Promise<void> =>
  withScratch((folder) => runWith(join(folder, "export.json"), paths, options));

async function recordingHosts(root: string): Promise<RecordingHost[]> {
  const hosts = (await loadHosts(root)).map(async (host) =>
    host.recordings ? [{ ...host, ...(await host.recordings()) }] : [],
  );
  return (await Promise.all(hosts)).flat();
}

async function runWith(scratch: string, paths: string[], { html, json, ...terms }: Options) {
  const root = paths.length === 0 ? findRoot(process.cwd()) : undefined;
  const problems: string[] = [];
  const note = (error: unknown): [] => {
    problems.push(printable(messageOf(error)));
    return [];
  };
  const hosts = await recordingHosts(root ?? findRoot(process.cwd()));
  const readers = [...hosts, ...[codex].filter(({ id }) => !hosts.some((host) => host.id === id))];
  const formats = readers.map(({ format }) => format);

  const sources = paths.flatMap(sourcesAt);
  if (root) {
    sources.push(...readers.flatMap((reader) => storedSources(root, reader)));
    const exporting = hosts.filter(({ commands }) => commands);
    const programOf = ({ detection }: RecordingHost) => detection.programs[0] ?? "";
    for (const program of new Set(exporting.map(programOf))) {
      const sharing = exporting.filter((host) => programOf(host) === program);
      const listing = () => exportedSources(program, sharing, { root, scratch }).catch(note);
      sources.push(...(await withProgress(`Asking ${program} for its sessions`, listing)));
    }
  }

  async function replayOne(
    { name, file, named }: Source,
    index: number,
    show: ShowProgress,
  ): Promise<ReplayedSession[]> {
    show(name, index / sources.length);
    if (typeof file !== "string") await file(scratch);
    const recording =
      typeof file === "string"
        ? readRecording(file, formats)
        : readRecording(scratch, formats, name);
    if (!recording && named)
      throw new UserError(`${file} is not a session of ${eitherOf(readers)}. See --help.`);
    if (!recording || (root && !isWithin(realPath(recording.directory), root))) return [];
    const onRequest = (done: number, total: number) =>
      show(name, (index + done / total) / sources.length);
    const replayed = await replay(recording, { ...terms, onRequest }).catch((cause) => {
      throw new UserError(`${name} cannot be replayed. ${messageOf(cause)}`, { cause });
    });
    return replayed.bare.requests > 0 ? [{ name, host: recording.host, ...replayed }] : [];
  }

  const sessions: ReplayedSession[] = [];
  await withProgress("Replaying", async (show) => {
    for (const [index, source] of sources.entries())
      sessions.push(...(await replayOne(source, index, show).catch(note)));
  });

  if (sessions.length === 0) {
    const none = `No session with a reply was found ${root ? `for ${root}` : "there"}. Name a session file or an export of ${eitherOf(readers)}.`;
    throw new UserError(problems.join("\n") || none);
  }
  const replayed = replayPage(sessions, terms.cacheRead);
  const reported = await differences(sessions, terms);
  const page = { ...replayed, notes: [...replayed.notes, ...reported] };
  if (json) {
    const each = sessions.map(({ account, ...session }) => ({
      ...session,
      models: account.models,
      ...compare(session),
    }));
    const result = { ...terms, taskSuccess: "unmeasured", ...summarize(sessions), sessions: each };
    console.log(JSON.stringify({ ...result, differences: reported, problems }));
  } else console.log(`${tableText(page.overview)}\n\n${page.notes.map(printable).join("\n")}`);
  if (html) writePage(page, html === true ? "cleardesk-replay.html" : html);
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) process.exitCode = SOME_UNREADABLE;
}
