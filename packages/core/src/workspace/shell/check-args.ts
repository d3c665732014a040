import { statSync } from "node:fs";
import { isAbsolute, parse, resolve } from "node:path";
import { entryAt, isWithin, nameOf, realPath } from "../../base/files/paths.ts";
import { clip } from "../../base/text/bytes.ts";
import { UserError } from "../../base/user-error.ts";
import type { Task } from "../../config/tasks.ts";
import type { Exclusions } from "../markers/exclusion.ts";
import { placed } from "./placed-command.ts";

const MOST_ARGS = 32;
const LONGEST_ARG = 500;

/**
 * The options with which runners select tests by name. Some are left out for what they mean to
 * other programs: `-e` runs code in Ruby, `-m` a module in Python, and `-R` a reporter in Mocha.
 */
const NAME_FILTER =
  /^(?:-[tkg]|-(?:run|skip|Dtest)|--(?:f?grep|filter|match|name|example|tests|tests-regex|testNamePattern|test-name-pattern|test-case|gtest_filter|skip))(?==|$)/;
/** These take no value. What follows them is checked like any other argument. */
const SWITCHES = ["--", "--exact"];

/** Models add these by habit. To Maven or Ruby the same letters name a file to load. */
const PYTEST_SWITCH = /^(?:-[qvxs]+|--tb=\w+|--lf)$/;

type Rule = readonly [RegExp, string];

const ALWAYS_REFUSED: readonly Rule[] = [
  [/^\s*$/, "is empty"],
  [/\p{Cc}/u, "has a control character"],
  [/^\s*(~|file:(?!:)|[a-z+]+:\/\/)/i, "leaves the project"],
  // Even `a/../b`: after a link or a glob, its text does not tell where it ends.
  [/(^|[\\/{,=])\.\.($|[\\/},])/, "has `..`, so it could leave the project"],
];
const REFUSED_ALONE: readonly Rule[] = [
  [/^\s*[-+]/, "would be read as an option, and is not one that selects tests by name"],
  [/^\s*@/, "would be read as a file of options"],
];
/** `NAME=value` in any of make's forms. A colon or a second word before the `=` makes it none. */
const SETTING = /^\s*[^\s=:]*\s*(?::+|[+?!])?=|=.*\$[({]|\$[({].*=/;
const EQUATION = /^[^\s=$]*[a-z][^\s=$]* (?:={1,3}|=>) [^$]*$/;

/** A path or a name, with the option that it belongs to. */
interface Operand {
  readonly text: string;
  readonly option?: string | undefined;
  /** Written as `option=text`, which no program takes for an argument of its own. */
  readonly isAttached?: boolean;
}

/**
 * A task's command with the model's arguments. Throws a UserError unless the task takes arguments
 * and each can only be a path in the project or select tests by name.
 */
export function commandWithArgs(
  given: readonly string[],
  { name, task, exclusions }: { name: string; task: Task; exclusions: Exclusions },
): string[] {
  const { root } = exclusions;
  const { directory } = placed(task.run, root);
  const args = given.map((arg) => fromDirectory(arg, root, directory));
  if (args.length > 0 && !task.allowArgs)
    throw new UserError(`Task ${name} takes no arguments. Run it without them.`);
  if (args.length > MOST_ARGS)
    throw new UserError(`Task ${name} takes at most ${MOST_ARGS} arguments. Give fewer.`);
  for (const operand of operandsOf(args, task)) {
    const fault =
      faultOfText(operand, args.includes("--")) ?? faultOfPath(operand, directory, exclusions);
    if (fault)
      throw new UserError(
        `Task ${name} was not run: the argument ${JSON.stringify(clip(operand.text, 100))} ${fault}. ` +
          'Give a path inside the project, or a filter such as ["-t", "name"], -k, --grep, -run or --filter.',
      );
  }
  // npm keeps for itself every option that comes before `--`.
  const isNpm = parse(task.run[0] ?? "").name === "npm";
  if (!isNpm || !args.some((arg) => arg.startsWith("-"))) return [...task.run, ...args];
  const dashes = task.run.includes("--") ? [] : ["--"];
  return [...task.run, ...dashes, ...args.slice(args[0] === "--" ? 1 : 0)];
}

/** The model knows a file by its path from the root, and the task may work in one package. */
function fromDirectory(arg: string, root: string, directory: string): string {
  const lead = `${nameOf(directory, root)}/`;
  return directory !== root && arg.startsWith(lead) ? arg.slice(lead.length) || "." : arg;
}

function* operandsOf(args: readonly string[], { run }: Task): Generator<Operand> {
  const last = run.at(-1) ?? "";
  let option = NAME_FILTER.exec(last)?.[0] === last ? last : undefined;
  const isPytest = run.some((word) => parse(word).name === "pytest");
  const isSwitch = (text: string) =>
    SWITCHES.includes(text) || (isPytest && PYTEST_SWITCH.test(text));
  for (const text of args) {
    const filter = option ? undefined : NAME_FILTER.exec(text)?.[0];
    if (filter && filter !== text)
      yield { text: text.slice(filter.length + 1), option: filter, isAttached: true };
    else if (option || !(filter || isSwitch(text))) yield { text, option };
    option = filter === text ? filter : undefined;
  }
  if (option && args.length > 0) yield { text: "", option };
}

/** A program may know an option as a switch, so its value must be harmless as an argument too. */
function faultOfText({ text, option = "", isAttached }: Operand, hasDashes: boolean) {
  if (text.length > LONGEST_ARG) return `is over ${LONGEST_ARG} characters long`;
  const rules = isAttached ? ALWAYS_REFUSED : [...ALWAYS_REFUSED, ...REFUSED_ALONE];
  const refused = rules.find(([pattern]) => pattern.test(text));
  if (refused) return refused[1];
  // Programs that take settings, as make does, refuse the long options but go on after `-k`.
  const isName =
    isAttached ||
    (option.length > 2 && !hasDashes) ||
    (/^-[^k]/.test(option) && EQUATION.test(text));
  return SETTING.test(text) && !isName ? "could be read as a setting" : undefined;
}

function faultOfPath(
  { text, option }: Operand,
  directory: string,
  exclusions: Exclusions,
): string | undefined {
  const { root } = exclusions;
  // Runners find paths in `file::test`, `file:12`, `a,b`, `{a,b}/c` and `key=path`.
  const pieces = [text, text.replace(/:.*/s, ""), ...text.split(/[{,=]|}[\\/]?/)];
  for (const piece of pieces.filter(Boolean)) {
    const path = resolve(directory, piece);
    const exclusion = exclusions.over(path);
    if (exclusion?.glob) return `is excluded by ${exclusion.name}`;
    if (exclusion) return `is inside the excluded directory ${exclusion.name}`;
    const mayBeName = option !== undefined || text.includes("::");
    if (!isWithin(realPath(path), root) && !(mayBeName && leadsNowhere(piece)))
      return "leaves the project";
  }
  return option && [root, directory].some((base) => isLoadable(text, option, base))
    ? `names something that ${option} could load`
    : undefined;
}

/** `/orders returns 200` and `/adds/` only look like paths: not even their first part exists. */
function leadsNowhere(text: string): boolean {
  const first = /^[\\/][\p{L}\d^(][^\\/*?[{]*(?=[\\/]|$)/u.exec(text)?.[0];
  return first !== undefined && !entryAt(first);
}

/** Jest's `--filter` loads a module, Maven's `-t` a file, and Gradle's `-g` a directory of scripts. */
function isLoadable(text: string, option: string, root: string): boolean {
  const path = resolve(root, text);
  if (entryAt(path) && (option === "-g" || statSync(path, { throwIfNoEntry: false })?.isFile()))
    return true;
  if (option !== "--filter") return false;
  if (isAbsolute(text)) return !leadsNowhere(text);
  const [name = ""] = text.split(/[\\/]/);
  return (
    [".", "<rootDir>"].includes(name) || entryAt(resolve(root, "node_modules", name)) !== undefined
  );
}
