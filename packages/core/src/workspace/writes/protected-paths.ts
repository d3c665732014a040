import { homedir } from "node:os";
import { basename, join, sep } from "node:path";
import { foldCase, isWithin, routeOf } from "../../base/files/paths.ts";
import { stateDirectory } from "../../base/files/state-directory.ts";
import { CONFIG_FILE, LOCK_FILE } from "../../config/defaults.ts";
import { MARKER } from "../markers/exclusion.ts";
import { ownInstallation, SCOPE } from "./own-installation.ts";

const HOST_FOLDERS = [".opencode", ".pi"];
const NAMES = [
  CONFIG_FILE,
  LOCK_FILE,
  MARKER,
  "opencode.json",
  "opencode.jsonc",
  "tui.json",
  "tui.jsonc",
  ".cleardesk",
  SCOPE,
  ".git",
  ...HOST_FOLDERS,
];
/** What a host's folder holds besides settings. OpenCode's plan agent writes to `plans`. */
const PROSE = /^(agents\.md$|(skills?|plans)(\/|$))/;

/** The files that set the policy, and those through which a host or git would run other code. */
export interface ProtectedPaths {
  has(path: string): boolean;
  /** Whether a protected place, existing or not, lies below `path`. */
  areBelow(path: string): boolean;
}

export function protectedPaths(root: string, lifecycleFile: string): ProtectedPaths {
  const project = fold(root);
  // A protected name may be a link, and then its target is what must not change.
  const spellings = (path: string) => {
    const { ends, ways } = routeOf(path);
    return [...ends, ...ways].map(fold);
  };
  const hostFolders = [...HOST_FOLDERS.map((name) => join(root, name)), ...userHostFolders()];
  const files = [...NAMES.filter((name) => !HOST_FOLDERS.includes(name)), lifecycleFile];
  const places = [
    ...[...files.map((name) => join(root, name)), ...userFiles(), ...ownCode(root)]
      .flatMap(spellings)
      .map((path) => ({ path, holdsProse: false })),
    ...hostFolders.flatMap(spellings).map((path) => ({ path, holdsProse: true })),
  ];
  return {
    has(given) {
      const path = fold(given);
      const inProject = isWithin(path, project);
      if (hasProtectedName(inProject ? path.slice(project.length) : path)) return true;
      return places.some((place) => {
        // OpenCode keeps its worktrees in its own data folder, and they are ordinary projects.
        if (
          !isWithin(path, place.path) ||
          (inProject && isWithin(project, join(place.path, "worktree")))
        )
          return false;
        return !(
          place.holdsProse &&
          isProse(basename(place.path), path.slice(place.path.length + 1).split(sep))
        );
      });
    },
    areBelow: (path) => places.some((place) => isWithin(place.path, fold(path))),
  };
}

/** Someone who works on Cleardesk itself runs it from the project that the model is to change. */
function ownCode(root: string): string[] {
  const folder = ownInstallation();
  return folder === undefined || isWithin(root, folder) ? [] : [folder];
}

/**
 * Pi's user folder is `.pi/agent`. OpenCode's `agent` folder defines agents and their permissions.
 */
const isProse = (folder: string, names: readonly string[]): boolean =>
  PROSE.test(names.slice(folder === ".pi" && names[0] === "agent" ? 1 : 0).join("/"));

const hasProtectedName = (path: string): boolean =>
  path
    .split(sep)
    .some(
      (name, index, names) =>
        NAMES.includes(name) &&
        !(HOST_FOLDERS.includes(name) && isProse(name, names.slice(index + 1))),
    );

/** Windows also ignores a name's trailing dots and blanks, and a stream such as `::$DATA`. */
const fold = (path: string): string =>
  foldCase(sep === "/" ? path : path.replace(/(?<=\\.*):[^\\]*|(?<![. ])[. ]+(?=[\\:]|$)/g, ""));

const xdg = (kind: string, ...fallback: string[]): string =>
  process.env[`XDG_${kind}_HOME`] || join(homedir(), ...fallback);

const fromEnvironment = (...names: string[]): string[] =>
  names.flatMap((name) => process.env[name]?.replace(/^~(?=$|[\\/])/, homedir) || []);

const userHostFolders = (): string[] => [
  ...HOST_FOLDERS.map((name) => join(homedir(), name)),
  join(xdg("CONFIG", ".config"), "opencode"),
  join(xdg("CACHE", ".cache"), "opencode"),
  join(xdg("DATA", ".local", "share"), "opencode"),
  join(xdg("STATE", ".local", "state"), "opencode"),
  ...fromEnvironment("OPENCODE_CONFIG_DIR", "PI_CODING_AGENT_DIR"),
];

const userFiles = (): string[] => [
  stateDirectory(),
  join(homedir(), ".gitconfig"),
  join(xdg("CONFIG", ".config"), "git"),
  ...fromEnvironment("OPENCODE_CONFIG", "OPENCODE_TUI_CONFIG", "GIT_CONFIG_GLOBAL"),
];
