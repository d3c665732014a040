import { basename, resolve } from "node:path";
import { packageNameIn } from "../../base/files/package-name.ts";

/** How each tool is told to work in a directory, and in a package of some name. */
const OPTIONS = new Map<string, { directory: string[]; name?: string[] }>([
  ["npm", { directory: ["--prefix"], name: ["--workspace", "-w"] }],
  ["pnpm", { directory: ["--dir", "-C"], name: ["--filter", "-F"] }],
  ["yarn", { directory: ["--cwd"], name: ["workspace"] }],
  ["bun", { directory: ["--cwd"], name: ["--filter"] }],
  ["uv", { directory: ["--directory"] }],
  ["poetry", { directory: ["--directory", "-C"] }],
  ["go", { directory: ["-C"] }],
]);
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
  const known = OPTIONS.get(basename(program));
  if (!known) return { words: [program, ...args], directory: cwd };
  const at = /^(?:run|test)$/.test(args[0] ?? "") ? 1 : 0;
  const [option = "", attached] = (args[at] ?? "").split(/=(.*)/s);
  const value = attached ?? args[at + 1] ?? "";
  const isPackage = packageDirectory && known.name?.includes(option);
  // After a link, tools differ on where `..` leads.
  const directory =
    known.directory.includes(option) && !value.includes("..")
      ? resolve(cwd, value)
      : isPackage && value === packageNameIn(packageDirectory) && packageDirectory;
  const words = [program, ...(directory ? args.toSpliced(at, attached ? 1 : 2) : args)];
  if (WITHOUT_RUN.test(words.slice(0, 2).join(" "))) words.splice(1, 0, "run");
  return { words, directory: directory || cwd };
}
