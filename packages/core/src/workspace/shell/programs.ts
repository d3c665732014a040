/**
 * What a command does to a path. Removing or copying takes in all below it; creating spares what
 * exists.
 */
export type Access = "read" | "create" | "copy" | "write" | "remove";

export interface Use {
  readonly access: Access;
  readonly path: string;
  /** The path is from the top of the git repository, as in `HEAD:src/a.ts`. */
  readonly fromTop?: boolean;
  /** If the path is a directory, all that is below it is read too. */
  readonly descends?: boolean;
}

interface Program {
  /** What it does to its operands. */
  readonly access: Access;
  /** Its last operand, or the value of `-t`, is where it writes. */
  readonly hasTarget?: boolean;
  /** Its first operand is a pattern, script or mode, unless one of these options gives that. */
  readonly textUnless?: RegExp;
  /** Options whose value is the next word, and no path that it reads. */
  readonly valued?: RegExp;
  /** An option by which it rewrites its operands. */
  readonly inPlace?: RegExp;
  /** With no operand it works on the current directory. */
  readonly defaultsToHere?: boolean;
  /** It reads whole trees: always, or when given an option like this. */
  readonly descends?: true | RegExp;
}

const RECURSIVE = /^(?:-[A-Za-z]*[rR][A-Za-z]*|--(?:dereference-)?recursive)$/;
const LISTER: Program = {
  access: "read",
  valued: /^(?:-I|--ignore|--exclude)$/,
  defaultsToHere: true,
};
const SEARCH: Program = {
  access: "read",
  descends: RECURSIVE,
  textUnless: /^(?:-[A-Za-z]*[ef]|--(?:regexp|file)(?:=.*)?|--files)$/,
  valued:
    /^(?:-[A-Za-z]*e|-[ABCmgtT]|--(?:regexp|i?glob|type|include|exclude|exclude-dir|ignore|ignore-dir))$/,
};
const SCRIPTED = {
  textUnless: /^(?:-[A-Za-z]*[ef]|--expression.*)$/,
  valued: /^-(?:[A-Za-z]*e|[Fv])$/,
};
const NEVER = /^(?!)/;

/** Programs that only show or change files. All others, builds among them, may use any path. */
const TABLE: readonly (readonly [names: string, program: Program])[] = [
  ["cat tac nl head tail less more bat strings od xxd hexdump base64 zcat", { access: "read" }],
  ["sort uniq cut paste fold column rev wc comm cmp file stat", { access: "read" }],
  ["diff", { access: "read", valued: /^(?:-x|--exclude)$/, descends: true }],
  ["ls dir eza", { ...LISTER, descends: /^(?:-[A-Za-z]*[RT][A-Za-z]*|--recurs.*|--tree)$/ }],
  ["tree du", { ...LISTER, descends: true }],
  ["grep egrep fgrep zgrep", SEARCH],
  ["rg ag ack", { ...SEARCH, defaultsToHere: true, descends: true }],
  [
    "fd",
    {
      access: "read",
      textUnless: NEVER,
      valued: /^(?:-[Eetd]|--exclude)$/,
      defaultsToHere: true,
      descends: true,
    },
  ],
  ["awk gawk jq yq", { access: "read", ...SCRIPTED, textUnless: /^-f$/, valued: /^-[Fv]$/ }],
  ["sed", { access: "read", ...SCRIPTED, inPlace: /^(?:-[A-Za-z]*i|--in-place)/ }],
  ["cp rsync install ln", { access: "copy", hasTarget: true, valued: /^(?:-m|--exclude)$/ }],
  ["mv", { access: "remove", hasTarget: true }],
  ["rm rmdir unlink shred", { access: "remove" }],
  ["tee touch truncate", { access: "write", valued: /^-[sdr]$/ }],
  ["mkdir", { access: "create", valued: /^-m$/ }],
  ["chmod chown", { access: "write", textUnless: NEVER }],
];
const PROGRAMS = new Map(
  TABLE.flatMap(([names, program]) => names.split(" ").map((name) => [name, program] as const)),
);

const GIT_READER: Program = { access: "read", valued: /^(?:-[SGLn]|--(?:grep|author|format))$/ };
const GIT = new Map<string, Program | undefined>([
  ...["show", "diff", "blame", "annotate", "cat-file", "ls-files", "ls-tree"].map(
    (name) => [name, GIT_READER] as const,
  ),
  ["grep", SEARCH],
  ["mv", PROGRAMS.get("mv")],
  ["rm", PROGRAMS.get("rm")],
]);

/** Joins paths as a shell would: an absolute second path stands for itself. */
const under = (directory: string, path: string) =>
  /^(?:[\\/]|\w:)/.test(path) ? path : `${directory}/${path}`;

/** The paths that a plain command uses, as it spells them. */
export function usesOf(
  name: string,
  args: readonly string[],
  isDirectory: (path: string) => boolean,
): Use[] {
  if (name === "git") return gitUses(args, isDirectory);
  if (name === "ls" && args.some((arg) => /^-[A-Za-z]*d/.test(arg))) return [];
  if (name === "find") return findUses(args);
  if (name === "dd")
    return args
      .filter((arg) => /^[io]f=/.test(arg))
      .map((arg) => ({ access: arg[0] === "i" ? "read" : "write", path: arg.slice(3) }));
  const program = PROGRAMS.get(name);
  return program ? tableUses(program, args, isDirectory) : [];
}

function tableUses(
  program: Program,
  args: readonly string[],
  isDirectory: (path: string) => boolean,
): Use[] {
  const options: string[] = [];
  const operands: string[] = [];
  let target: string | undefined;
  const rest = [...args].reverse();
  for (let arg = rest.pop(); arg !== undefined; arg = rest.pop()) {
    if (arg === "--") operands.push(...rest.splice(0).reverse());
    else if (program.hasTarget && arg === "-t") target = rest.pop();
    else if (!arg.startsWith("-")) operands.push(arg);
    else {
      options.push(arg);
      if (program.valued?.test(arg)) rest.pop();
    }
  }
  const has = (option: RegExp | undefined) => options.some((one) => option?.test(one));
  // The empty word is the suffix of BSD's `sed -i ''`.
  const paths = operands.filter((operand) => operand !== "" || !program.inPlace);
  if (program.textUnless && !has(program.textUnless)) paths.shift();
  const descends = program.descends === true || has(program.descends);
  if ((program.defaultsToHere || descends) && paths.length === 0) paths.push(".");
  if (program.hasTarget) target ??= paths.pop();
  const access = has(program.inPlace) ? "write" : program.access;
  const uses: Use[] = paths.map((path) => ({ access, path, descends }));
  if (target === undefined) return uses;
  const written = isDirectory(target)
    ? paths.map(
        (path) =>
          `${target}/${path
            .replace(/(?<!\/)\/+$/, "")
            .split("/")
            .at(-1)}`,
      )
    : [target];
  return [...uses, ...written.map((path): Use => ({ access: "write", path }))];
}

function findUses(args: readonly string[]): Use[] {
  const words = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const tests = words.findIndex((word) => /^[-(!]/.test(word));
  const roots = tests < 0 ? words : words.slice(0, tests);
  // With tests before it, what `-delete` removes below a permitted directory cannot be known here.
  const access = words[tests] === "-delete" ? "remove" : "read";
  return (roots.length > 0 ? roots : ["."]).map((path) => ({ access, path, descends: true }));
}

function gitUses(args: readonly string[], isDirectory: (path: string) => boolean): Use[] {
  let directory = ".";
  let at = 0;
  for (; args[at]?.startsWith("-"); at++) {
    if (args[at] === "-C") directory = under(directory, args[++at] ?? ".");
    else if (args[at] === "-c") at++;
  }
  const [command = "", ...rest] = args.slice(at);
  const has = (option: RegExp) => rest.some((arg) => option.test(arg));
  const program = command === "log" && has(/^(?:-p|-u|--patch)$/) ? GIT_READER : GIT.get(command);
  // These print nothing, or leave the files where they are.
  if (!program || has(command === "rm" ? /^--cached$/ : /^--(?:quiet|shortstat)$/)) return [];
  const named = tableUses(program, rest, (path) => isDirectory(under(directory, path)))
    .filter(({ path }) => !/^:[!^(]/.test(path))
    .map(({ access, path }) => {
      const inRevision = /^(?::\d:|[^:]*:(?!\\))\/?(.*)$/s.exec(path)?.[1];
      const fromTop = inRevision !== undefined && !/^\.\.?\//.test(inRevision);
      return { access, path: fromTop ? inRevision : under(directory, inRevision ?? path), fromTop };
    });
  // Whatever its operands, it may print any file from where it runs.
  return program.access === "read"
    ? [...named, { access: "read", path: directory, descends: true }]
    : named;
}
