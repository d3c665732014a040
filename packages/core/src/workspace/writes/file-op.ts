import { mkdirSync, renameSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import {
  entryAt,
  isSamePlace,
  isWithin,
  pathFrom,
  placeOf,
  realPath,
  resolvePath,
} from "../../base/files/paths.ts";
import { UserError } from "../../base/user-error.ts";
import type { Exclusion } from "../markers/exclusion.ts";
import { refuseWrite, type Write, type WritePolicy } from "./write-policy.ts";

/** The paths are as the model gave them. */
export interface FileOp {
  readonly op: "delete" | "move" | "mkdir";
  readonly path: string;
  readonly to?: string | undefined;
}

/** `refused` is what `refuseWrite` gave. */
export type FileOpResult = { readonly done: string } | { readonly refused: Exclusion | string };

const DIRECTORY_ENDING = sep === "/" ? /\/\.?$/ : /[\\/]\.?$/;

const isDirectory = (path: string) => entryAt(realPath(path))?.isDirectory() === true;

/**
 * Deletes, moves or makes a directory. Relative paths start at the host's `directory`. A link is
 * deleted or moved itself, never its target. Bad input throws a UserError.
 */
export async function fileOp(
  { op, path, to }: FileOp,
  policy: WritePolicy,
  directory: string,
): Promise<FileOpResult> {
  if (!path.trim()) throw new UserError("`path` is empty. Name a file or directory.");
  if ((op === "move") !== Boolean(to?.trim()))
    throw new UserError("`to` is the new path of a move. Give it with move, and only then.");
  const source = resolvePath(path, directory);
  const target = op === "move" && to ? destination(source, to, directory) : undefined;
  const writes: Write[] = [{ path: source, removes: op !== "mkdir" }];
  if (target) writes.push({ path: target, removes: false, from: source });
  for (const write of writes) {
    // The hosts ask the user before their own tools leave the project. This tool cannot ask.
    const refused = isWithin(placeOf(write.path), policy.exclusions.root)
      ? await refuseWrite(write, policy)
      : (policy.exclusions.over(write.path) ??
        `${write.path} is outside the project. Ask the user.`);
    if (refused) return { refused };
  }

  const nameFor = (place: string) => pathFrom(directory)(placeOf(place));
  function makeDirectory(place: string): void {
    let nearest = place;
    while (!entryAt(nearest)) nearest = dirname(nearest);
    if (!isDirectory(nearest))
      throw new UserError(
        `${nameFor(nearest)} exists and is not a directory. Choose another name.`,
      );
    mkdirSync(place, { recursive: true });
  }

  const name = nameFor(source);
  const entry = entryAt(source);
  if (op === "mkdir") {
    makeDirectory(source);
    return { done: entry ? `${name}/ already exists.` : `Made ${name}/.` };
  }
  if (!entry) throw new UserError(`${name} does not exist. Check the path.`);
  if (DIRECTORY_ENDING.test(path) && !isDirectory(source))
    throw new UserError(`${name} is not a directory. Check the path.`);
  if (!target) {
    await rm(source, { recursive: true });
    return { done: `Deleted ${name}${entry.isDirectory() ? "/" : ""}.` };
  }
  const newName = nameFor(target);
  if (entryAt(target) && !isRespelling(source, target))
    throw new UserError(`${newName} already exists. Choose another name, or delete it first.`);
  if (isWithin(placeOf(target), placeOf(source)))
    throw new UserError(`${name} cannot move into itself. Choose a path outside it.`);
  // Nothing is awaited after the check, so parallel moves cannot both take one name.
  makeDirectory(dirname(target));
  renameSync(source, target);
  return { done: `Moved ${name} to ${newName}.` };
}

/** As with `mv`, things move into a directory that exists, and `old/` to `new/` is a renaming. */
function destination(source: string, to: string, directory: string): string {
  const named = resolvePath(to, directory);
  const movesInto = isDirectory(named)
    ? !isRespelling(source, named)
    : DIRECTORY_ENDING.test(to) && !isDirectory(source);
  return movesInto ? join(named, basename(source)) : named;
}

/** Where letter case is ignored, an entry seems to stand in the way of its own new spelling. */
const isRespelling = (source: string, target: string): boolean =>
  source !== target && isSamePlace(source, target);
