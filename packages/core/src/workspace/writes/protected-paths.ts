import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { foldCase, isWithin, realPath, routeOf } from "../../base/files/paths.ts";
import { stateDirectory } from "../../base/files/state-directory.ts";
import { CONFIG_FILE, LOCK_FILE } from "../../config/defaults.ts";
import type { SettingsPlace } from "../../contract/profile.ts";
import { MARKER } from "../markers/exclusion.ts";
import { listedPlugins } from "./listed-plugins.ts";
import { ownInstallation, SCOPE } from "./own-installation.ts";

/** A config in a subfolder governs the sessions that start there, unless it is a test's input. */
const PROJECT_FILES = [CONFIG_FILE, LOCK_FILE];
const TEST_FOLDER = /^_*(tests?|specs?|e2e|(test[-_]?)?fixtures?|test[-_]?data|mocks)_*$/;
/** Git runs hooks and configured programs, and the other two hold Cleardesk's code. */
const CODE_FOLDERS = [".git", ".cleardesk", SCOPE];

export interface Protection {
  /** The policy's own file of blocks and discard tags, relative to the project. */
  readonly lifecycleFile: string;
  readonly hostSettings: readonly SettingsPlace[];
  /** Without a policy there is nothing to get around, so only Cleardesk's files are protected. */
  readonly hasPolicy: boolean;
  /** Where the host started, if below the root. A config made there would replace the root's. */
  readonly directory?: string | undefined;
}

/** The files that set the policy, and those through which a host or git could get around it. */
export interface ProtectedPaths {
  has(path: string): boolean;
  /** Whether a protected place, existing or not, lies below `path`. */
  areBelow(path: string): boolean;
}

export function protectedPaths(root: string, protection: Protection): ProtectedPaths {
  const { lifecycleFile, hostSettings, hasPolicy, directory = root } = protection;
  const names = [MARKER, ...(hasPolicy ? CODE_FOLDERS : [])];
  const paths = [
    ...[...names, ...PROJECT_FILES, lifecycleFile].map((name) => join(root, name)),
    stateDirectory(),
    ...(hasPolicy ? [...gitSettings(), ...ownCode(root)] : []),
  ];
  const ofHost = hasPolicy
    ? hostSettings.flatMap((place) => [place, ...listedPlugins(place, root)])
    : [];
  const places = [...paths.map((path) => ({ path })), ...ofHost].flatMap(
    ({ path, except = [], only }: SettingsPlace) => {
      // A protected name may be a link, and then its target is what must not change.
      const { ends, ways } = routeOf(path);
      return [...ends, ...ways].map((spelling) => ({
        path: fold(spelling),
        only,
        except: except.map((name) => fold(join(spelling, name))),
      }));
    },
  );
  const [project, start] = [fold(root), fold(realPath(directory))];
  return {
    has(given) {
      const path = fold(given);
      const parts = (isWithin(path, project) ? path.slice(project.length) : path).split(sep);
      const isTestInput =
        isWithin(path, project) &&
        !isWithin(start, dirname(path)) &&
        parts.some((part) => TEST_FOLDER.test(part));
      return (
        parts.some((part) => names.includes(part)) ||
        (!isTestInput && parts.some((part) => PROJECT_FILES.includes(part))) ||
        places.some(
          (place) =>
            isWithin(path, place.path) &&
            (!place.only || parts.includes(place.only)) &&
            !place.except.some((open) => isWithin(path, open)),
        )
      );
    },
    areBelow: (path) => places.some((place) => !place.only && isWithin(place.path, fold(path))),
  };
}

/** Someone who works on Cleardesk itself runs it from the project that the model is to change. */
function ownCode(root: string): string[] {
  const folder = ownInstallation();
  return folder === undefined || isWithin(root, folder) ? [] : [folder];
}

function gitSettings(): string[] {
  const { XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = process.env;
  return [
    join(homedir(), ".gitconfig"),
    join(XDG_CONFIG_HOME || join(homedir(), ".config"), "git"),
    ...(GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : []),
  ];
}

/** Windows also ignores a name's trailing dots and blanks, and a stream such as `::$DATA`. */
const fold = (path: string): string =>
  foldCase(sep === "/" ? path : path.replace(/(?<=\\.*):[^\\]*|(?<![. ])[. ]+(?=[\\:]|$)/g, ""));
