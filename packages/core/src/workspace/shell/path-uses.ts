import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { type Assignment, type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { LONGEST_PATH } from "../../base/files/paths.ts";
import { statOf } from "../../base/files/source-file.ts";
import { expandWord, type Scope, UNKNOWN } from "./expand-word.ts";
import { type Use, usesOf } from "./programs.ts";

/** A use whose path is absolute. */
export interface PathUse extends Use {
  /** Whether a glob chose the path, so that the command did not itself name it. */
  readonly byGlob: boolean;
}

const SHELLS = /^(?:ba|z|da|k)?sh$/;
const WRAPPERS = /^(?:sudo|env|command|builtin|exec|nice|nohup|time|timeout|stdbuf|xargs)$/;
const WRAPPER_ARGUMENT = /^(?:-|\w+=|[\d.]+[smh]?$|\{\}$)/;
const DEEPEST_SHELL = 5;
const LONGEST_COMMAND = 2 ** 20;

/** The paths that a script's plain file commands and redirections use, as far as its text tells. */
export function pathUses(script: string, cwd: string): PathUse[] {
  const reader = new ScriptReader();
  try {
    reader.read(script, { cwd, variables: new Map([["HOME", [homedir()]]]) });
  } catch (error) {
    // Nesting that exhausts the stack makes the rest of a script unparseable, and no more.
    if (!(error instanceof RangeError)) throw error;
  }
  return reader.uses;
}

const subshell = ({ cwd, variables }: Scope): Scope => ({ cwd, variables: new Map(variables) });

const isDirectory = (path: string) => statOf(path)?.isDirectory() ?? false;

function repositoryOf(directory: string): string {
  for (let at = directory; at !== dirname(at); at = dirname(at))
    if (existsSync(join(at, ".git"))) return at;
  return directory;
}

class ScriptReader {
  readonly uses: PathUse[] = [];
  #depth = 0;

  /** The parser is tolerant: of a malformed script, the commands that it can make out are read. */
  read(script: string, scope: Scope): void {
    if (this.#depth > DEEPEST_SHELL || script.length > LONGEST_COMMAND) return;
    this.#depth++;
    this.#visit(parse(script), scope);
    this.#depth--;
  }

  #visit(node: SyntaxNode, outer: Scope): void {
    const isApart = /^(?:Subshell|CommandExpansion|ProcessSubstitution)$/.test(node.type);
    const scope = isApart ? subshell(outer) : outer;
    if (node.type === "For" && node.wordlist?.length)
      scope.variables.set(
        node.name.value,
        node.wordlist.flatMap((word) => expandWord(word, scope)),
      );
    const isPiped = node.type === "Pipeline" && node.commands.length > 1;
    forEachChild(node, (child) => this.#visit(child, isPiped ? subshell(scope) : scope));
    if (node.type === "Command") this.#command(node, scope);
    else if (node.type === "Assignment") assign(node, scope);
    else if (node.type === "Redirect" && node.target) {
      const isDescriptor = node.operator.endsWith("&") && /^(?:\d+|-)$/.test(node.target.value);
      const access = node.operator === "<" ? "read" : "write";
      for (const path of isDescriptor ? [] : expandWord(node.target, scope))
        this.#add({ access, path }, scope, false);
    }
  }

  #command({ name, args }: Command, scope: Scope): void {
    if (!name) return;
    const globbed = new Set<string>();
    const words = [name, ...args].flatMap((word) => {
      if (word.type !== "Word") return [word.text];
      const values = expandWord(word, scope);
      // `*` takes in an excluded directory by chance; `generated/*` or `gen*` asks for it.
      if (/(?:^|\/)\*\/?$/.test(word.text)) for (const value of values) globbed.add(value);
      return values;
    });
    while (WRAPPERS.test(basename(words[0] ?? ""))) {
      do words.shift();
      while (WRAPPER_ARGUMENT.test(words[0] ?? ""));
    }
    const [path = "", ...rest] = words;
    const program = basename(path, ".exe");
    if (/^(?:cd|pushd|popd)$/.test(program))
      changeDirectory(program === "popd" ? ["-"] : rest, scope);
    else if (program === "eval") this.read(rest.join(" "), scope);
    else if (SHELLS.test(program)) {
      const option = rest.findIndex((word) => /^-[abd-z]*c[a-z]*$/.test(word));
      if (option >= 0) this.read(rest[option + 1] ?? "", subshell(scope));
    } else
      for (const use of usesOf(program, rest, (one) => isDirectory(resolve(scope.cwd, one))))
        this.#add(use, scope, globbed.has(use.path));
  }

  #add({ fromTop, path, ...use }: Use, { cwd }: Scope, byGlob: boolean): void {
    if (path === "" || path.startsWith(UNKNOWN) || path.includes("\0")) return;
    const absolute = resolve(fromTop ? repositoryOf(cwd) : cwd, path);
    if (use.access === "create" && isDirectory(absolute)) return;
    if (absolute.length <= LONGEST_PATH) this.uses.push({ ...use, path: absolute, byGlob });
  }
}

function assign({ name, value }: Assignment, scope: Scope): void {
  const values = value.type === "Word" ? expandWord(value, scope) : [UNKNOWN];
  scope.variables.set(name, values.some((one) => one.length > LONGEST_PATH) ? [UNKNOWN] : values);
}

function changeDirectory(args: readonly string[], scope: Scope): void {
  const target = args.find((word) => !/^-./.test(word)) ?? homedir();
  const previous = scope.variables.get("OLDPWD")?.[0] ?? UNKNOWN;
  scope.variables.set("OLDPWD", [scope.cwd]);
  scope.cwd = resolve(scope.cwd, target === "-" ? previous : target);
}
