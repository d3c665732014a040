import { basename, join, resolve } from "node:path";
import { readText } from "../../base/files/read-text.ts";

/** How package managers and build tools are told to work in another directory. */
const DIRECTORY_OPTION = /^(?:--dir|--directory|--prefix|--cwd|-C)$/;
const PACKAGE_OPTION = /^(?:--filter|-F|--workspace|-w|workspace)$/;
const MOVING_PROGRAM = /^(?:npm|pnpm|yarn|bun|uv|poetry|go|make)$/;
/** Package managers take `npm test` for `npm run test`. */
const WITHOUT_RUN = /^(?:npm test|(?:pnpm|yarn) (?:test|build|lint|format|generate|typecheck))$/;

/** A command in the one form that all its spellings share. */
export interface PlacedCommand {
  readonly words: readonly string[];
  /** Where it does its work. Absolute. */
  readonly directory: string;
}

/**
 * `pnpm --dir app run test` is `pnpm test` in `app`. So is `pnpm --filter NAME test`, if `app` is
 * given as `packageDirectory` and holds the package of that name.
 */
export function placed(
  given: readonly string[],
  cwd: string,
  packageDirectory?: string,
): PlacedCommand {
  const [first = "", ...args] = given;
  // Not in `./gradlew`, where the dot keeps the shell from searching PATH.
  const program = first.replace(/^\.\/(?=[^/]+\/)/, "");
  if (!MOVING_PROGRAM.test(basename(program))) return { words: [program, ...args], directory: cwd };
  const at = /^(?:run|test)$/.test(args[0] ?? "") ? 1 : 0;
  const [option = "", attached] = (args[at] ?? "").split(/=(.*)/s);
  const value = attached ?? args[at + 1] ?? "";
  const isPackage = packageDirectory && PACKAGE_OPTION.test(option);
  const directory = DIRECTORY_OPTION.test(option)
    ? resolve(cwd, value)
    : isPackage && value === packageNameIn(packageDirectory) && packageDirectory;
  const words = [program, ...(directory ? args.toSpliced(at, attached ? 1 : 2) : args)];
  if (WITHOUT_RUN.test(words.slice(0, 2).join(" "))) words.splice(1, 0, "run");
  return { words, directory: directory || cwd };
}

function packageNameIn(directory: string): unknown {
  try {
    return JSON.parse(readText(join(directory, "package.json"))).name;
  } catch {
    return undefined;
  }
}
