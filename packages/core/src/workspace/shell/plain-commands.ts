import { type Command, parse, type Redirection, type Statement } from "unbash";

/** One program with its arguments, all of which the text spells out. */
export interface PlainCommand {
  readonly words: readonly string[];
  /** As it was written, less its redirections. */
  readonly text: string;
  readonly readsPipe: boolean;
  readonly feedsPipe: boolean;
  /** The shell will put file names in place of one of its words. */
  readonly hasGlob: boolean;
}

/** What a command line holds besides plain commands, such as "a redirection". */
export interface Extra {
  readonly extra: string;
}

const LONGEST = 20_000;

/*
 * The host may hand the line to zsh, fish or PowerShell, so a word counts only in spellings that
 * all of them end where Bash does. For instance fish lets `\'` go on, and PowerShell ends at `’`.
 */
const BARE = String.raw`[\p{L}\p{N}_@%+=:,./^-]|(?<=[\w^])~`;
const QUOTED = String.raw`'(?:[^'\\]|\\[^'\\])*'|"(?:[^"\\$\x60]|\\[^"\\$\x60\n])*"`;
const LITERAL = new RegExp(`^(?!=[^=])(?:${BARE}|${QUOTED})+$`, "u");
/** Below a named directory, so that no match can be read as an option. */
const GLOB = /^[\w.][\w.-]*\/[\w./*?[\]-]+$/;
/** How models give a commit's message. With a quoted delimiter it is text, and nothing in it runs. */
const HEREDOC = /^"\$\(cat <<'(\w+)'\n(?<text>(?:(?!\1)[^$\\\n]*\n)+)\1\n *\)"$/;
const MISLEADING = /[^\P{C}\n\t]|[\u2018-\u201F]/u;
/** To cmd.exe these are operators even between single quotes. */
const SPECIAL_ON_WINDOWS = /[&|<>%^\n]/;
const HARMLESS_REDIRECTION = /^(?:2>&1|[12]?>&2|[12]?> ?\/dev\/null)$/;

/** A line that is nothing but commands joined by `&&`, `||`, `;`, `|` and line ends. */
export function plainCommands(line: string): PlainCommand[] | Extra {
  if (line.length > LONGEST) return { extra: "more text than can be checked" };
  if (MISLEADING.test(line)) return { extra: "a control character or a curly quote" };
  try {
    const script = parse(line);
    const pipelines = script.commands.flatMap(pipelinesOf);
    const nodes = pipelines.flat();
    if (script.commands.some(({ background }) => background)) return { extra: "a background job" };
    if (!nodes.every((node) => node.type === "Command"))
      return { extra: "a subshell, loop or condition" };
    const extra = nodes.map((node) => extraIn(node, line)).find(Boolean);
    if (extra) return { extra };
    if (script.errors?.length || nodes.length === 0 || !/^[ \t\n;|&]*$/.test(between(nodes, line)))
      return { extra: "text that is no plain command" };
    return (pipelines as Command[][]).flatMap((pipeline) => pipeline.map(plainCommand));
  } catch (error) {
    if (error instanceof RangeError) return { extra: "more nesting than can be checked" };
    throw error;
  }
}

const pipelinesOf = ({ command }: Statement) =>
  (command.type === "AndOr" ? command.commands : [command]).map((node) =>
    node.type === "Pipeline" ? [...node.commands] : [node],
  );

const wordsOf = ({ name, args }: Command) => (name ? [name, ...args] : args);

function extraIn(command: Command, line: string): string | undefined {
  const isHarmless = ({ pos, end }: Redirection) => HARMLESS_REDIRECTION.test(line.slice(pos, end));
  if (!command.redirects.every(isHarmless)) return "a redirection";
  if (!command.name || [...command.prefix, ...command.args].some(isAssignment))
    return "a variable assignment";
  const unclear = wordsOf(command).find(
    ({ text, end }) =>
      !(LITERAL.test(text) || GLOB.test(text) || isHeredoc(text, line.slice(end))) ||
      (process.platform === "win32" && SPECIAL_ON_WINDOWS.test(text)),
  );
  if (!unclear) return undefined;
  return /[$`]|^[<>]\(/.test(unclear.text)
    ? "a substitution or a variable"
    : "a wildcard, brace or escape";
}

/**
 * Bash 3, which macOS has, looks for the substitution's end without regard to the here-document. A
 * quote in the text then pairs with one further on in the line, and a stray `)` ends it early, which
 * would bring the quotes and backticks after it to life.
 */
function isHeredoc(word: string, rest: string): boolean {
  const text = HEREDOC.exec(word)?.groups?.text;
  if (text === undefined || /['"()]/.test(rest)) return false;
  return !/["`]/.test(text) || !text.replace(/\([\w ,./-]*\)/g, "").includes(")");
}

const isAssignment = ({ type }: { type: string }) => type === "Assignment";

/** The text that belongs to no word or redirection. The parser passes over comments and faults. */
function between(commands: readonly Command[], line: string): string {
  const spans = commands
    .flatMap((command) => [...wordsOf(command), ...command.redirects])
    .sort((a, b) => a.pos - b.pos);
  return [...spans, undefined]
    .map((span, at) => line.slice(spans[at - 1]?.end ?? 0, span?.pos))
    .join("");
}

function plainCommand(command: Command, at: number, pipeline: Command[]): PlainCommand {
  const words = wordsOf(command).filter((word) => word.type === "Word");
  return {
    words: words.map(({ text, value }) => HEREDOC.exec(text)?.groups?.text?.trimEnd() ?? value),
    text: words.map(({ text }) => text).join(" "),
    readsPipe: at > 0,
    feedsPipe: at < pipeline.length - 1,
    hasGlob: words.some(({ text }) => !LITERAL.test(text) && GLOB.test(text)),
  };
}
