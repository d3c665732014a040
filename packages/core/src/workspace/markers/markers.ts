import { dirname, join } from "node:path";
import { isSamePlace, isWithin, nameOf, realPath, routeOf } from "../../base/files/paths.ts";
import type { MarkerEntry } from "../../config/schema.ts";
import { buildsIn } from "./builds.ts";
import { type Exclusion, type Exclusions, MARKER } from "./exclusion.ts";
import { hasMarker, readGuidance, tidyGuidance } from "./marker-file.ts";
import { type Found, MarkerScan } from "./marker-scan.ts";

/** How one session's boundary differs from the markers on disk. */
export interface ViewOptions {
  /** Closed even while their marker is missing. */
  readonly configured?: readonly MarkerEntry[];
  /** Kept closed although their marker vanished. */
  readonly held?: readonly Exclusion[];
  /** Absolute directories whose own marker is lifted. Markers above and below them still hold. */
  readonly opened?: readonly string[];
}

export interface MarkerView extends Exclusions {
  /** The last `all()` met the scan's limit, so it may lack deep markers. `over` never does. */
  readonly partial: boolean;
  /** Files that the last `all()` found with almost a marker's name, and that exclude nothing. */
  readonly nearMisses: readonly string[];
  /** Like `all()`, without a walk: only the root's marker and the directories in the options. */
  known(): readonly Exclusion[];
}

/** The markers of one project, shared by its sessions. */
export class Markers {
  readonly root: string;
  readonly #scan: MarkerScan;
  /** Marked directories that a path led into or git listed, which a scan may stop short of. */
  readonly #met = new Set<string>();
  #askedGit: Promise<void> | undefined;

  constructor(root: string, scan = new MarkerScan()) {
    this.root = realPath(root);
    this.#scan = scan;
  }

  /** Links in the options' directories are resolved now, so take a new view for each tool call. */
  view({ configured = [], held = [], opened = [] }: ViewOptions = {}): MarkerView {
    const { root } = this;
    const lifted = opened.map(realPath);
    const pinned = [
      ...configured.map(({ directory, guidance = "" }) => ({
        directory: realPath(join(root, directory)),
        guidance: tidyGuidance(guidance),
      })),
      ...held,
      ...buildsIn(root).flatMap(({ markers }) =>
        markers.map(([directory, text]) => ({ directory, guidance: tidyGuidance(text) })),
      ),
    ];
    const isOpen = (directory: string) =>
      (directory !== root && isWithin(root, directory)) ||
      lifted.some((other) => isSamePlace(other, directory));

    const exclusionAt = (path: string): Exclusion | undefined => {
      const pins = pinned.filter(({ directory }) => isSamePlace(directory, path));
      if (pins.length === 0 && !hasMarker(path)) return undefined;
      const directory = pins[0]?.directory ?? realPath(path);
      if (isOpen(directory)) return undefined;
      const guidance = readGuidance(directory) || pins.find((pin) => pin.guidance)?.guidance || "";
      return { directory, name: nameOf(directory, root), guidance };
    };

    const view = {
      root,
      partial: false,
      nearMisses: [] as readonly string[],
      known: () =>
        outermost(
          [root, ...pinned.map((pin) => pin.directory)].flatMap((at) => exclusionAt(at) ?? []),
        ),
      over: (path: string) => {
        const { ends, ways } = routeOf(path);
        for (const start of [...ends, ...ways])
          for (let at = start, below = ""; at !== below && below !== root; at = dirname(at)) {
            const exclusion = exclusionAt(at);
            if (exclusion) {
              if (isWithin(exclusion.directory, root)) this.#met.add(exclusion.directory);
              return exclusion;
            }
            below = at;
          }
        return undefined;
      },
      all: async () => {
        const whole = exclusionAt(root);
        if (whole) return [whole];
        const { directories, nearMisses, partial } = await this.#search(isOpen);
        view.nearMisses = nearMisses.filter((file) => !view.over(file));
        view.partial = partial;
        const candidates = [...directories, ...this.#met, ...pinned.map((pin) => pin.directory)];
        return outermost([...new Set(candidates)].flatMap((path) => exclusionAt(path) ?? []));
      },
    };
    return view;
  }

  /** Every directory of the project that holds a marker now, nested ones too. */
  async present(): Promise<string[]> {
    const { directories } = await this.#search(() => true);
    return [...new Set([this.root, ...directories, ...this.#met])].filter(hasMarker);
  }

  async #search(enters: (directory: string) => boolean): Promise<Found> {
    const found = await this.#scan.below(this.root, enters);
    if (found.partial) this.#askedGit ??= this.#askGit();
    await this.#askedGit;
    return found;
  }

  /** What fills a tree is mostly dependencies, which git passes over. */
  async #askGit(): Promise<void> {
    const { listFiles } = await import("../../base/git/list-files.ts");
    for (const file of (await listFiles(this.root, "--", `:(glob)**/${MARKER}`)) ?? [])
      this.#met.add(dirname(join(this.root, file)));
  }
}

function outermost(exclusions: readonly Exclusion[]): Exclusion[] {
  const byDirectory = new Map(exclusions.map((exclusion) => [exclusion.directory, exclusion]));
  const isNested = (path: string): boolean =>
    path !== dirname(path) && (byDirectory.has(dirname(path)) || isNested(dirname(path)));
  return [...byDirectory.values()]
    .filter(({ directory }) => !isNested(directory))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
