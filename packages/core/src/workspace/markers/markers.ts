import { dirname, join } from "node:path";
import {
  foldCase,
  isSamePlace,
  isWithin,
  nameOf,
  realPath,
  routeOf,
} from "../../base/files/paths.ts";
import type { MarkerEntry } from "../../config/schema.ts";
import { buildsIn } from "./builds.ts";
import type { Exclusion, Exclusions } from "./exclusion.ts";
import { covers, findMatches, globsOf, isGlob, mayMatchIn, mergeGlobs } from "./file-globs.ts";
import { hasMarker, readGuidance, tidyGuidance } from "./marker-file.ts";
import { MarkerScan } from "./marker-scan.ts";
import { isCommonGround, workspaceTop } from "./workspace-top.ts";

/** How far `below` looks into a place such as the home folder, shallowest directories first. */
const GLANCE_DIRECTORIES = 10_000;
const MANY_DIRECTORIES = 500;

/** How what is excluded for one session differs from the markers on disk. */
export interface ViewOptions {
  /** Excluded even while their marker is missing. */
  readonly configured?: readonly MarkerEntry[];
  /** What the session has seen. These stay excluded if their marker vanishes. */
  readonly held?: readonly Exclusion[];
  /** Absolute directories whose own marker is lifted. Markers above and below them still hold. Also globs, and single matches of them. */
  readonly opened?: readonly string[];
}

export interface MarkerView extends Exclusions {
  /** Files that the last `all()` found with almost a marker's name, and that exclude nothing. */
  readonly nearMisses: readonly string[];
}

/** The markers of one project, shared by its sessions. It remembers nothing that affects a result. */
export class Markers {
  readonly root: string;
  /** Whether the last `all()` took more than a millisecond or two. */
  isSlowToScan = false;
  readonly #scan: MarkerScan;

  constructor(root: string, scan = new MarkerScan()) {
    this.root = realPath(root);
    this.#scan = scan;
  }

  /** Links in the options' directories are resolved once, so take a new view for each tool call. */
  view({ configured = [], held = [], opened = [] }: ViewOptions = {}): MarkerView {
    const { root } = this;
    const lifted = opened.map(realPath);
    const globs = mergeGlobs(
      [...configured.flatMap((entry) => globsOf(entry, root)), ...held.filter(isGlob)],
      lifted,
    );
    const findDeclared = () =>
      [
        ...configured.flatMap(({ directory, guidance = "" }) =>
          directory
            ? { directory: realPath(join(root, directory)), guidance: tidyGuidance(guidance) }
            : [],
        ),
        ...held.filter((one) => !isGlob(one)),
        ...buildsIn(root).flatMap(({ markers }) =>
          markers.map(([directory, text]) => ({ directory, guidance: tidyGuidance(text) })),
        ),
      ].map(({ directory, guidance }) => ({ directory, guidance, folded: foldCase(directory) }));
    let found: ReturnType<typeof findDeclared> | undefined;
    /** Excluded whether or not they hold a marker. Many views are never asked, and so read nothing. */
    const declared = () => {
      found ??= findDeclared();
      return found;
    };
    const isLifted = (directory: string) =>
      (directory !== root && isWithin(root, directory)) ||
      lifted.some((other) => isSamePlace(other, directory));

    const exclusionAt = (path: string): Exclusion | undefined => {
      const folded = declared().length > 0 && foldCase(path);
      const same = declared().filter(
        (one) => one.folded === folded && isSamePlace(one.directory, path),
      );
      if (same.length === 0 && !hasMarker(path)) return undefined;
      const directory = same[0]?.directory ?? realPath(path);
      if (isLifted(directory)) return undefined;
      const guidance = readGuidance(directory) || same.find((one) => one.guidance)?.guidance || "";
      return { directory, name: nameOf(directory, root), guidance };
    };

    /** The exclusions over a resolved path, nearest first. */
    function* above(start: string): Generator<Exclusion> {
      for (let at = start, below = ""; at !== below && below !== root; at = dirname(at)) {
        const exclusion = exclusionAt(at);
        if (exclusion) yield exclusion;
        below = at;
      }
    }

    const over = (path: string) => {
      const { ends, ways } = routeOf(path);
      const spellings = [...ends, ...ways];
      for (const start of spellings) for (const nearest of above(start)) return nearest;
      return globs.find((glob) => spellings.some((one) => covers(glob, one)));
    };

    const withDeclared = (directories: readonly string[]) =>
      [...new Set([...directories, ...declared().map(({ directory }) => directory)])].flatMap(
        (directory) => exclusionAt(directory) ?? [],
      );

    const view = {
      root,
      partial: false,
      nearMisses: [] as readonly string[],
      over,
      known: () => [...outermost(withDeclared([root])), ...globs],
      all: async () => {
        const { marked, linked, nearMisses, partial, visited } = await this.#scan.find(
          [root, workspaceTop(root)],
          { entersMarked: isLifted, follows: (target) => !over(target) },
        );
        this.isSlowToScan = visited > MANY_DIRECTORIES;
        view.partial = partial;
        view.nearMisses = nearMisses.filter((file) => !over(file)).sort();
        const linkedInto = [...linked].flatMap((directory) => [...above(directory)]);
        return [...outermost([...withDeclared(marked), ...linkedInto]), ...globs];
      },
      below: async (top: string) => {
        const limit = top !== root && isCommonGround(top) ? GLANCE_DIRECTORIES : undefined;
        const { marked, partial } = await this.#scan.find([top], { entersMarked: isLifted, limit });
        view.partial ||= partial && isWithin(top, root);
        const inside = withDeclared(marked).filter(({ directory }) => isWithin(directory, top));
        const matches = globs.some((glob) => mayMatchIn(glob, top)) ? await findMatches(globs) : [];
        const met = matches.filter(({ path }) => isWithin(path, top));
        return [...outermost(inside), ...new Set(met.map(({ exclusion }) => exclusion))];
      },
    };
    return view;
  }

  /** Every directory of the project that holds a marker now, nested ones too. */
  async present(): Promise<string[]> {
    return (await this.#scan.find([this.root], { entersMarked: () => true })).marked;
  }
}

function outermost(exclusions: readonly Exclusion[]): Exclusion[] {
  const byDirectory = new Map(exclusions.map((exclusion) => [exclusion.directory, exclusion]));
  const isNested = (path: string): boolean =>
    path !== dirname(path) && (byDirectory.has(dirname(path)) || isNested(dirname(path)));
  // Messages name the first, so the project's own come before those outside it.
  const order = ({ name }: Exclusion) => `${Number(name.startsWith("../"))}${name}`;
  return [...byDirectory.values()]
    .filter(({ directory }) => !isNested(directory))
    .sort((a, b) => (order(a) < order(b) ? -1 : 1));
}
