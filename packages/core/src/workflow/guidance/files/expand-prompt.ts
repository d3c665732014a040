import { UserError } from "../../../base/user-error.ts";
import { parseTags, splitLines } from "../../../history/tags.ts";
import type { Prompt } from "./guide.ts";

export interface Invocation {
  /** What the user typed after the command. */
  readonly args: string;
  readonly workspaceFolder: string;
  /** The file in play, where the host knows one. */
  readonly file?: string | undefined;
}

export interface PromptInput {
  readonly name: string;
  readonly hint: string | undefined;
}

export type Expansion = { readonly text: string } | { readonly missing: readonly PromptInput[] };

const VARIABLE =
  /\$\{(?:(file|workspaceFolder)|input:([^{}:|\n]{1,100})(?::([^{}\n]{0,500})|\|([^{}\n]{0,500}))?)\}/g;
const ARGUMENT = /(?<!\S)([^\s=]{1,100})=(?:"([^"]*)"|'([^']*)'|(\S*))[ \t]*/g;

/**
 * Fills a prompt's variables. An input takes the first of: `name=value`, the free text if
 * no other input lacks a value, the host's file (for `${file}`), the default after `|`. Unused free
 * text follows the prompt. Send the result as a message, never through a host's command template,
 * which would run what looks like a shell expansion.
 */
export function expandPrompt(prompt: Prompt, invocation: Invocation): Expansion {
  const { workspaceFolder, file } = invocation;
  const uses = [...prompt.body.matchAll(VARIABLE)]
    .filter(([, builtIn]) => builtIn !== "workspaceFolder")
    .map(([, builtIn, name = "file", hint, fallback]) => ({
      name: name.trim(),
      hint,
      fallback: builtIn ? file : fallback,
    }));
  const values = new Map<string, string>();
  const declared = new Set(uses.map(({ name }) => keyOf(name)));
  let free = invocation.args
    .replace(ARGUMENT, (whole, name: string, double?: string, single?: string, plain?: string) => {
      if (!declared.has(keyOf(name))) return whole;
      values.set(keyOf(name), double ?? single ?? plain ?? "");
      return "";
    })
    .trim();

  const lacking = () => {
    const inputs = new Map<string, PromptInput>();
    for (const { name, hint, fallback } of uses)
      if (fallback === undefined && !values.has(keyOf(name)))
        inputs.set(keyOf(name), { name, hint: inputs.get(keyOf(name))?.hint ?? hint });
    return [...inputs.values()];
  };
  const [sole, another] = lacking();
  if (free && sole && !another) {
    values.set(keyOf(sole.name), free);
    free = "";
  }
  const missing = lacking();
  if (missing.length > 0) return { missing };

  const fill = (_: string, builtIn?: string, name = "file", _hint?: string, fallback?: string) =>
    builtIn === "workspaceFolder"
      ? workspaceFolder
      : (values.get(keyOf(name)) ?? (builtIn ? file : fallback) ?? "");
  const filled = splitLines(prompt.body)
    .map((line) => {
      const result = line.replace(VARIABLE, fill);
      return result === line ? line : escapeTags(result);
    })
    .join("");
  const text = free ? `${filled}\n\n${escapeTags(free)}` : filled;
  if (tagsOf(text) !== tagsOf(prompt.body))
    throw new UserError(
      `An argument leaves a code fence open, which would change the tags of ${prompt.file}. Close the fence.`,
    );
  return { text };
}

const keyOf = (name: string) => name.trim().toLowerCase();

function tagsOf(text: string): string {
  const { blocks, discards, ephemeral } = parseTags(splitLines(text));
  return JSON.stringify([blocks.map(({ name }) => name), discards, ephemeral]);
}

/** Works on finished lines, since a tag could be pieced together from the prompt and two values. */
function escapeTags(text: string): string {
  const escapeLine = (line: string) => {
    const { discards, ephemeral, problems } = parseTags([line]);
    return ephemeral || discards.length + problems.length > 0 ? line.replace("<", "\\<") : line;
  };
  return splitLines(text).map(escapeLine).join("");
}
