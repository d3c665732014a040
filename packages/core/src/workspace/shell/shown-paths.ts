import { isFilter } from "./filters.ts";
import { type PlainCommand, plainCommands } from "./plain-commands.ts";

/** None of these makes `ls` descend. */
const LS_SWITCHES = /^-[1AFSahlrt]+$/;

/**
 * The files and directories whose contents a command line can print, as it spells them. Undefined
 * if it could print any others, as a build, a script or a recursive search can.
 */
export function shownPaths(line: string): string[] | undefined {
  const parts = plainCommands(line);
  if ("extra" in parts) return undefined;
  const shown = parts.map(shownBy);
  return shown.every((paths) => paths !== undefined) ? shown.flat() : undefined;
}

function shownBy({ words, hasGlob }: PlainCommand): string[] | undefined {
  const [program, ...args] = words;
  if (hasGlob) return undefined;
  if (program === "echo" || program === "pwd") return [];
  const operandsFrom = args.findLastIndex((arg) => arg.startsWith("-")) + 1;
  if (program === "ls")
    return args.slice(0, operandsFrom).every((arg) => LS_SWITCHES.test(arg))
      ? [".", ...args.slice(operandsFrom)]
      : undefined;
  // A filter that is given files reads those in place of its input.
  for (let filesFrom = operandsFrom; filesFrom <= args.length; filesFrom++)
    if (isFilter(words.slice(0, filesFrom + 1))) return args.slice(filesFrom);
  return undefined;
}
