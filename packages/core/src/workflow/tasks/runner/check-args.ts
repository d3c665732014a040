import { resolve } from "node:path";
import { isWithin, realPath } from "../../../base/files/paths.ts";
import { clip } from "../../../base/text/bytes.ts";
import { UserError } from "../../../base/user-error.ts";
import type { Task } from "../../../config/tasks.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";

const MOST_ARGS = 32;
const LONGEST_ARG = 500;

const REFUSED: readonly (readonly [RegExp, string])[] = [
  [/^\s*$/, "is empty"],
  [/\p{Cc}/u, "has a control character"],
  [/^\s*[-+]/, "would be read as an option"],
  [/^\s*@/, "would be read as a file of options"],
  [/=/, "has `=`, so it could be read as a setting"],
  [/^\s*(~|file:|[a-z+]+:\/\/)/i, "leaves the project"],
  // Even `a/../b`: after a link or a glob, its text does not tell where it ends.
  [/(^|[\\/{,])\.\.($|[\\/},])/, "has `..`, so it could leave the project"],
];

/** Throws a UserError unless the task takes arguments and each can only be a path or a filter. */
export function checkArgs(
  args: readonly string[],
  { name, task, exclusions }: { name: string; task: Task; exclusions: Exclusions },
): void {
  if (args.length > 0 && !task.allowArgs)
    throw new UserError(`Task ${name} takes no arguments. Run it without them.`);
  if (args.length > MOST_ARGS)
    throw new UserError(`Task ${name} takes at most ${MOST_ARGS} arguments. Give fewer.`);
  for (const arg of args) {
    const fault = faultOf(arg, exclusions);
    if (fault)
      throw new UserError(
        `Task ${name} was not run: the argument ${JSON.stringify(clip(arg, 100))} ${fault}. ` +
          "Give a path inside the project or a name filter.",
      );
  }
}

function faultOf(arg: string, exclusions: Exclusions): string | undefined {
  if (arg.length > LONGEST_ARG) return `is over ${LONGEST_ARG} characters long`;
  const refused = REFUSED.find(([pattern]) => pattern.test(arg));
  if (refused) return refused[1];
  // Runners find paths in `file::test`, `file:12`, `a,b` and `{a,b}/c`.
  const pieces = [arg, arg.replace(/:.*/s, ""), ...arg.split(/[{,]|}[\\/]?/)];
  for (const piece of pieces.filter(Boolean)) {
    const path = resolve(exclusions.root, piece);
    const exclusion = exclusions.over(path);
    if (exclusion) return `is inside the excluded directory ${exclusion.name}`;
    if (!isWithin(realPath(path), exclusions.root)) return "leaves the project";
  }
  return undefined;
}
