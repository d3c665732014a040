import { resolve } from "node:path";
import { isSamePlace, isWithin, realPath } from "../../base/files/paths.ts";
import { statOf } from "../../base/files/source-file.ts";
import { UserError } from "../../base/user-error.ts";
import { isCommandPrefix } from "../../config/command-prefix.ts";
import type { Task } from "../../config/tasks.ts";
import type { Exclusions } from "../markers/exclusion.ts";
import { commandWithArgs } from "./check-args.ts";
import { expandGlob } from "./expand-word.ts";
import { isFilter } from "./filters.ts";
import { breaksUpPatch } from "./patches.ts";
import { placed } from "./placed-command.ts";
import { type PlainCommand, plainCommands } from "./plain-commands.ts";
import { excludedArgument, programOption } from "./risky-arguments.ts";

/** One command, to the letter, in one directory. */
export interface ExactCommand {
  readonly text: string;
  readonly cwd: string;
}

/** All that the user has allowed. */
export interface Allowance {
  readonly tasks: Readonly<Record<string, Task>>;
  readonly prefixes: readonly string[];
  readonly exact: readonly ExactCommand[];
  readonly exclusions: Exclusions;
}

/** Why a command line needs the user's consent. */
export interface Doubt {
  /** Completes "It was not run, because". */
  readonly reason: string;
  /** The entry of `allowCommands` that would settle it. There is none for, say, a redirection. */
  readonly prefix?: string | undefined;
  /** What to remember if the user allows it for the session. */
  readonly commands: readonly ExactCommand[];
}

/** Nothing if each part of a command line is allowed, and the line holds nothing else. */
export function judgeCommand(line: string, start: string, allowance: Allowance): Doubt | undefined {
  const isApproved = ({ text, cwd }: ExactCommand) =>
    allowance.exact.some((known) => known.text === text && known.cwd === cwd);
  const whole = { text: line.trim(), cwd: start };
  if (isApproved(whole)) return undefined;
  const all = plainCommands(line);
  if ("extra" in all) return { reason: `it has ${all.extra}`, commands: [whole] };

  const entered = directoryEntered(all[0], start);
  const [cwd, parts] = entered ? [entered, all.slice(1)] : [start, all];
  if (parts.some(({ words }) => /^(?:cd|pushd|popd|chdir)$/.test(words[0] ?? "")))
    return { reason: "it changes directory", commands: [whole] };
  if (breaksUpPatch(parts))
    return { reason: "it parts a diff's lines from the names of their files", commands: [whole] };
  const doubts = parts.flatMap((part) => {
    const command = { text: part.text, cwd };
    // What `sh` does after a pipe depends on what feeds it. So a command that reads a pipe is
    // approved only as part of its whole line.
    const doubt = isApproved(command) && !part.readsPipe ? undefined : judge(part, cwd, allowance);
    return doubt ? [{ ...doubt, command: part.readsPipe ? whole : command }] : [];
  });
  const [first] = doubts;
  const commands = doubts.map(({ command }) => command);
  return first && { reason: first.reason, prefix: first.prefix, commands };
}

/** Whether a part of the line starts as one of the tasks does, in whichever directory. */
export function hasTaskCommand(line: string, tasks: Allowance["tasks"], root: string): boolean {
  const parts = plainCommands(line);
  return (
    !("extra" in parts) &&
    Object.values(tasks).some((task) => parts.some(({ words }) => startsAs(words, task, root)))
  );
}

function startsAs(words: readonly string[], { run }: Task, cwd: string): boolean {
  const task = placed(run, cwd);
  return startsWith(placed(words, cwd, task.directory).words, task.words);
}

/** A line that starts with `cd DIR` is the rest of the line, run there. */
function directoryEntered(first: PlainCommand | undefined, start: string): string | undefined {
  const [program, path, ...more] = first?.words ?? [];
  if (program !== "cd" || !path || more.length > 0 || first?.feedsPipe || first?.hasGlob)
    return undefined;
  const directory = resolve(start, path);
  // After a link, shells differ on where `..` leads.
  return !/^[-+]|\.\./.test(path) && statOf(directory)?.isDirectory() ? directory : undefined;
}

function judge(
  part: PlainCommand,
  cwd: string,
  { tasks, prefixes, exclusions }: Allowance,
): Omit<Doubt, "commands"> | undefined {
  const { words, hasGlob } = part;
  if (part.readsPipe && !hasGlob && isFilter(words)) return undefined;
  const place = realPath(cwd);
  if (!isWithin(place, exclusions.root)) return { reason: "it runs outside the project" };
  const isTask = (task: [string, Task]) => runsTask(words, place, task, exclusions);
  if (!hasGlob && !part.readsPipe && Object.entries(tasks).some(isTask)) return undefined;

  const matching = prefixes
    .map((prefix) => prefix.split(" "))
    .filter((prefix) => startsWith(words, prefix));
  const allowed = Math.max(0, ...matching.map(({ length }) => length));
  if (allowed === 0) {
    const prefix = prefixOf(words);
    const [near] = Object.entries(tasks).find(([, task]) => startsAs(words, task, place)) ?? [];
    const reason = near
      ? `it differs from the task ${near} in its directory or its arguments`
      : `\`${prefix ?? words[0]}\` is not among the allowed commands`;
    return { reason, prefix };
  }
  const option = programOption(words, allowed);
  if (option) return { reason: `\`${option}\` could run another program` };
  const expanded = words.flatMap((word) =>
    hasGlob && /[*?[]/.test(word) ? [word, ...expandGlob(word, cwd)] : word,
  );
  // The reason omits the argument: a glob may have expanded to a name inside an excluded directory.
  return excludedArgument(expanded, { allowed, cwd, exclusions })
    ? { reason: "it names an excluded path" }
    : undefined;
}

const startsWith = (words: readonly string[], start: readonly string[]) =>
  start.every((word, at) => words[at] === word);

/** Whether `run_task` would run this very command, given the right arguments. */
function runsTask(
  given: readonly string[],
  cwd: string,
  [name, task]: [string, Task],
  exclusions: Exclusions,
): boolean {
  const { root } = exclusions;
  const start = placed(task.run, root);
  const { words, directory } = placed(given, cwd, start.directory);
  if (!isSamePlace(realPath(directory), realPath(start.directory))) return false;
  if (!startsWith(words, start.words)) return false;
  try {
    const args = words.slice(start.words.length);
    const run = placed(commandWithArgs(args, { name, task, exclusions }), root).words;
    return run.length === words.length && startsWith(words, run);
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** The program and its subcommand, as in `git push` or `npm run lint`. */
function prefixOf(words: readonly string[]): string | undefined {
  const most = /^(?:run|exec|-m)$/.test(words[1] ?? "") ? 3 : 2;
  const end = words.findIndex((word, at) => at > 0 && !/^(?:[a-z][\w:-]*|-m)$/.test(word));
  const prefix = words.slice(0, end < 0 ? most : Math.min(end, most));
  return prefix.every((word) => /^\S+$/.test(word)) && isCommandPrefix(prefix.join(" "))
    ? prefix.join(" ")
    : undefined;
}
