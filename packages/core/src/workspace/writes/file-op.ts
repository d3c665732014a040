import { mkdirSync, renameSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { entryAt, isSamePlace, isWithin, nameOf, placeOf } from "../../base/files/paths.ts";
import { UserError } from "../../base/user-error.ts";
import type { Exclusion } from "../markers/exclusion.ts";
import { refuseWrite, type Write, type WritePolicy } from "./write-policy.ts";

/** Paths are absolute, or relative to the project. */
export interface FileOp {
  readonly op: "delete" | "move" | "mkdir";
  readonly path: string;
  readonly to?: string | undefined;
}

/** `refused` is what `refuseWrite` gave. */
export type FileOpResult = { readonly done: string } | { readonly refused: Exclusion | string };

/**
 * Deletes, moves or makes a directory. A link is deleted or moved itself, never its target. Bad
 * input throws a UserError.
 */
export async function fileOp({ op, path, to }: FileOp, policy: WritePolicy): Promise<FileOpResult> {
  const { root } = policy.exclusions;
  if (!path.trim()) throw new UserError("`path` is empty. Name a file or directory.");
  if ((op === "move") !== Boolean(to))
    throw new UserError("`to` is the new path of a move. Give it with move, and only then.");
  const source = resolve(root, path);
  const target = to ? resolve(root, to) : undefined;
  const writes: Write[] = [{ path: source, removes: op !== "mkdir" }];
  if (target) writes.push({ path: target, removes: false, from: source });
  for (const write of writes) {
    // The hosts ask the user before their own tools leave the project. This tool cannot ask.
    const refused = isWithin(placeOf(write.path), root)
      ? await refuseWrite(write, policy)
      : (policy.exclusions.over(write.path) ??
        `${write.path} is outside the project. Ask the user.`);
    if (refused) return { refused };
  }

  const name = nameOf(source, root);
  const entry = entryAt(source);
  if (op === "mkdir") {
    if (entry?.isDirectory()) return { done: `${name}/ already exists.` };
    if (entry) throw new UserError(`${name} exists and is not a directory. Choose another name.`);
    mkdirSync(source, { recursive: true });
    return { done: `Made ${name}/.` };
  }
  if (!entry) throw new UserError(`${name} does not exist. Check the path.`);
  if (!target) {
    await rm(source, { recursive: true });
    return { done: `Deleted ${name}${entry.isDirectory() ? "/" : ""}.` };
  }
  const newName = nameOf(target, root);
  // Where letter case is ignored, a file seems to stand in the way of its own respelling.
  if (entryAt(target) && (source === target || !isSamePlace(source, target)))
    throw new UserError(`${newName} already exists. Give the full new path, or delete it first.`);
  if (isWithin(placeOf(target), placeOf(source)))
    throw new UserError(`${name} cannot move into itself. Choose a path outside it.`);
  // Nothing is awaited after the check, so parallel moves cannot both take one name.
  mkdirSync(dirname(target), { recursive: true });
  renameSync(source, target);
  return { done: `Moved ${name} to ${newName}.` };
}
