import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import which from "which";
import { readHead } from "../../read-head.ts";

/**
 * Why a program would not start in a directory, if it would not. Nothing is run, because `init`
 * and `doctor` must be safe in a project that has just been cloned.
 */
export function startFault(
  program: string,
  directory: string,
  extraPath: string[] = [],
): string | undefined {
  const isPath = /[\\/]/.test(program);
  const path = [...extraPath, process.env.PATH].join(delimiter);
  const file = which.sync(isPath ? resolve(directory, program) : program, { path, nothrow: true });
  if (!file) return `${program} ${isPath ? "is missing or not executable" : "is not on PATH"}`;
  // A virtual environment's programs keep the old path of its Python when the project moves.
  const interpreter = process.platform === "win32" ? undefined : interpreterOf(file);
  return interpreter && !existsSync(interpreter)
    ? `${program} needs ${interpreter}, which is missing`
    : undefined;
}

const interpreterOf = (file: string) => /^#! *(\/\S+)/.exec(readHead(file, 512) ?? "")?.[1];
