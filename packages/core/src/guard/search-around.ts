import { resolvePath } from "../base/files/paths.ts";
import { statOf } from "../base/files/source-file.ts";
import { spellings } from "../history/action.ts";
import type { View } from "../session/view.ts";
import type { GlobQuery, GrepHit, GrepQuery, Results } from "../workspace/search/search.ts";

export type { GrepHit, Results };

/** `path` is as the model gave it. `glob` lists as ripgrep does, and `find` as fd does. */
export type Search = ({ kind: "grep" } & GrepQuery) | ({ kind: "glob" | "find" } & GlobQuery);

export type Found = { readonly directory: string } & (
  | ({ readonly kind: "lines" } & Results<GrepHit>)
  | ({ readonly kind: "files" } & Results<string>)
);

/** Runs a search. The caller chooses when, so that it can overlap with the host's own checks. */
export type Finder = () => Promise<Found>;

/**
 * Takes over a search that would otherwise enter an excluded directory, so that hidden hits cannot use
 * up its limit. `undefined` means that the host's own search is safe.
 */
export async function searchAround(view: View, search: Search): Promise<Finder | undefined> {
  const { exclusions, project } = view;
  const path = spellings(resolvePath(search.path, project.directory)).find(statOf);
  const { reachesExclusion, ...searches } = await import("../workspace/search/search.ts");
  if (!path || !statOf(path)?.isDirectory() || !(await reachesExclusion(path, exclusions)))
    return undefined;
  return async () =>
    search.kind === "grep"
      ? {
          kind: "lines",
          directory: path,
          ...(await searches.grep({ ...search, path }, exclusions)),
        }
      : {
          kind: "files",
          directory: path,
          ...(await searches[search.kind]({ ...search, path }, exclusions)),
        };
}
