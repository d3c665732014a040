import { resolvePath } from "../base/files/paths.ts";
import { statOf } from "../base/files/source-file.ts";
import { spellings } from "../history/action.ts";
import type { View } from "../session/view.ts";
import { type Exclusion, exclusionName } from "../workspace/markers/exclusion.ts";
import type { GlobQuery, GrepHit, GrepQuery, Results } from "../workspace/search/search.ts";
import { assistCovers } from "./assist.ts";

export type { GrepHit, Results };

/** `path` is as the model gave it. `glob` lists as ripgrep does, and `find` as fd does. */
export type Search = (({ kind: "grep" } & GrepQuery) | ({ kind: "glob" | "find" } & GlobQuery)) & {
  /** The host has no search of its own, so this one is wanted even where it meets nothing excluded. */
  readonly always?: boolean;
};

export type Found = {
  readonly directory: string;
  /** What was not searched. It goes after the hits, and above all after "no matches". */
  readonly note?: string | undefined;
} & (
  | ({ readonly kind: "lines" } & Results<GrepHit>)
  | ({ readonly kind: "files" } & Results<string>)
);

/** Runs a search. The caller chooses when, so that it can overlap with the host's own checks. */
export type Finder = () => Promise<Found>;

/**
 * Takes over a search that would otherwise meet something excluded, so that hidden hits cannot use
 * up its limit. `undefined` means that the host's own search is safe.
 */
export async function searchAround(view: View, search: Search): Promise<Finder | undefined> {
  const { exclusions, project } = view;
  const given = resolvePath(search.path, project.directory);
  const path = spellings(given).find(statOf) ?? given;
  const { reachesExclusion, skippedFrom, ...searches } = await import(
    "../workspace/search/search.ts"
  );
  const isNeeded = statOf(path)?.isDirectory() && (await reachesExclusion(path, exclusions));
  if (!isNeeded && !search.always) return undefined;
  return async () => {
    const skipped = isNeeded ? await skippedFrom(path, exclusions) : [];
    const facts = { directory: path, note: skipNote(view, skipped) };
    return search.kind === "grep"
      ? { ...facts, kind: "lines", ...(await searches.grep({ ...search, path }, exclusions)) }
      : {
          ...facts,
          kind: "files",
          ...(await searches[search.kind]({ ...search, path }, exclusions)),
        };
  };
}

const MOST_NAMED = 8;

/** Without it, a model takes "no matches" to mean that a function is missing, and writes it again. */
function skipNote(view: View, skipped: readonly Exclusion[]): string | undefined {
  if (skipped.length === 0) return undefined;
  const names = skipped
    .slice(0, MOST_NAMED)
    .map((one) => exclusionName(one).replace(/\p{Cc}/gu, "?"));
  const more = skipped.length > MOST_NAMED ? " and others" : "";
  const advice = skipped.some((one) => assistCovers(view, one))
    ? " For a symbol that may be there, call `assist`."
    : "";
  return `[Excluded, so not searched: ${names.join(", ")}${more}.${advice}]`;
}
