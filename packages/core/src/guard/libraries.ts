import { basename, dirname, join } from "node:path";
import type { Assist, Library } from "@cleardesk/assist";
import { IdleMap } from "../base/cache/idle-map.ts";
import { groupBy } from "../base/collections/group-by.ts";
import { isWithin, nameOf, realPath } from "../base/files/paths.ts";
import { stateDirectory } from "../base/files/state-directory.ts";
import { stampedFiles } from "../base/files/walk.ts";
import { decodeText } from "../base/text/decode.ts";
import type { Exclusion } from "../workspace/markers/exclusion.ts";
import { findMatches, globsOf } from "../workspace/markers/file-globs.ts";
import {
  type AssistCommand,
  askCommand,
  compilerRunner,
  joinAnswers,
  type LibraryAnswer,
  type LibraryOptions,
} from "./assist-programs.ts";

/** Assist over a project's excluded directories. Each call reflects the disk at that time. */
export interface Libraries {
  ask(symbol?: string): Promise<LibraryAnswer>;
  /** The nearest real signatures, if a task's output says that an excluded type lacks a member. */
  repair(output: string): Promise<string | undefined>;
  /** Changes with the indexed source, so that earlier answers are worth asking again. */
  revision(): Promise<string>;
  /** Whether Assist is on for a path in an excluded directory, or for a glob's `directory`. Loads nothing. */
  covers(path: string): boolean;
}

/** By project root: the index outlives sessions and views, and comes back from its cache file. */
const engines = new IdleMap<string, Assist>(30 * 60_000);

/** Cheap: the engine loads on the first question. */
export function openLibraries(options: LibraryOptions): Libraries {
  const { exclusions, markers } = options;
  const { root } = exclusions;
  const overrides = markers.flatMap((entry) => {
    const { directory, assist = true } = entry;
    if (assist === true) return [];
    const closed: Exclusion[] = directory
      ? [{ directory: realPath(join(root, directory)), name: directory, guidance: "" }]
      : globsOf(entry, root);
    // An entry's command answers once for all of its globs.
    return closed.map((one, at) => ({ ...one, assist, isFirst: at === 0 }));
  });
  const off = overrides.filter(({ assist }) => assist === false);
  const covers = (path: string) => !off.some(({ directory }) => isWithin(path, directory));
  const commands = overrides.flatMap(({ directory, assist, isFirst }): AssistCommand[] =>
    assist && isFirst && covers(directory)
      ? [{ name: nameOf(directory, root), command: assist }]
      : [],
  );

  async function load() {
    const assist = await import("@cleardesk/assist");
    const decode = (bytes: Uint8Array, name: string) =>
      decodeText(bytes, name, { allowBadBytes: true });
    const cacheDirectory = join(stateDirectory(), "assist");
    const engine = engines.use(
      root,
      () => new assist.Assist({ root, cacheDirectory, listFiles: stampedFiles, decode }),
    );
    const indexed = await librariesIn(await exclusions.all(), overrides, root);
    return { ...assist, engine, indexed };
  }

  return {
    covers,
    async ask(request) {
      const symbol = request?.trim() || undefined;
      const { engine, indexed, MISSING, ANSWER_BYTES } = await load();
      const text = await engine.answer(symbol, indexed, compilerRunner(options));
      const own = { text, found: !text.startsWith(MISSING) };
      if (commands.length === 0 || (symbol && own.found)) return own;

      const replies = await Promise.all(commands.map((each) => askCommand(each, symbol, options)));
      const hits = replies.filter((reply) => reply.found && !reply.text.startsWith(MISSING));
      if (symbol && hits.length > 0) return { text: joinAnswers(hits, ANSWER_BYTES), found: true };
      const all = symbol || indexed.length > 0 ? [own, ...replies] : replies;
      return { text: joinAnswers(all, ANSWER_BYTES), found: own.found };
    },
    async repair(output) {
      const { engine, indexed } = await load();
      return engine.repair(output, indexed);
    },
    async revision() {
      const { engine, indexed } = await load();
      return engine.revision(indexed);
    },
  };
}

/** Each excluded directory is a library. So are a glob's matches that share an open directory. */
async function librariesIn(
  excluded: readonly Exclusion[],
  notIndexed: readonly Exclusion[],
  root: string,
): Promise<Library[]> {
  const except = [
    ...notIndexed.filter(({ glob }) => !glob).map(({ directory }) => directory),
    ...(await findMatches(notIndexed)).map(({ path }) => path),
  ];
  const matches = await findMatches(excluded);
  const whole = new Set([
    ...excluded.filter(({ glob }) => !glob).map(({ directory }) => directory),
    ...matches.filter(({ kind }) => kind === "directory").map(({ path }) => path),
  ]);
  const isBelow = (path: string, tops: ReadonlySet<string>): boolean =>
    path !== dirname(path) && (tops.has(dirname(path)) || isBelow(dirname(path), tops));
  const left = new Set(except);
  const isOwn = (path: string) => !left.has(path) && !isBelow(path, left) && !isBelow(path, whole);

  const files = new Set(matches.filter(({ kind }) => kind === "file").map(({ path }) => path));
  const loose = groupBy([...files].filter(isOwn), dirname);
  return [
    ...[...whole].filter(isOwn).map((directory) => ({ directory })),
    ...Array.from(loose, ([directory, paths]) => ({
      directory,
      only: paths.map((path) => basename(path)),
    })),
  ].map((library) => ({ ...library, name: nameOf(library.directory, root), except }));
}
