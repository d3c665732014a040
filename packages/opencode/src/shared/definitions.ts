import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { type Desk, type Dialect, type Passage, splitFrontMatter } from "@cleardesk/core";
import { inOrder } from "./dialect.ts";
import { configFolders, upwards } from "./profile.ts";

/* Neither OpenCode says which file defined a command or an agent, so we look where they do. */

export interface Definition {
  readonly name: string;
  readonly path: string;
  /** A command's template, or an agent's prompt. */
  readonly body: string;
}

const PROMPT = /"(?:prompt|system)"\s*:\s*"((?:[^"\\]|\\.)*)"/g;
const FILE = /\{file:([^{}]+)\}/g;

/** What we cannot read, the host could not either. */
function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** As UTF-8 whatever the file holds, because the text must equal the host's own copy. */
const textOf = (path: string): string => ifReadable(() => readFileSync(path, "utf8")) ?? "";

const bodyOf = (text: string): string => (splitFrontMatter(text)?.body ?? text).trim();

export function definitions(directory: string, kind: "agent" | "command"): Definition[] {
  const names = kind === "agent" ? ["agent", "agents", "mode", "modes"] : ["command", "commands"];
  const folders = configFolders(directory).flatMap((at) => names.map((name) => join(at, name)));
  return folders.flatMap((folder) =>
    (ifReadable(() => readdirSync(folder, { recursive: true, encoding: "utf8" })) ?? [])
      .filter((file) => file.endsWith(".md"))
      .map((file) => ({
        name: file.slice(0, -".md".length).replaceAll(sep, "/"),
        path: join(folder, file),
        body: bodyOf(textOf(join(folder, file))),
      })),
  );
}

/** The host's JSON settings, each with the folder from which its `{file:…}` paths start. */
function settings(directory: string): { folder: string; text: string }[] {
  const { OPENCODE_CONFIG = "", OPENCODE_CONFIG_CONTENT = "" } = process.env;
  const files = [...upwards(directory), ...configFolders(directory)].flatMap((at) => [
    join(at, "opencode.json"),
    join(at, "opencode.jsonc"),
  ]);
  return [
    ...[...files, OPENCODE_CONFIG].map((file) => ({ folder: dirname(file), text: textOf(file) })),
    { folder: directory, text: OPENCODE_CONFIG_CONTENT },
  ];
}

/** The commands that the settings define. */
export async function configuredCommands(directory: string): Promise<Omit<Definition, "path">[]> {
  const sources = settings(directory).filter(({ text }) => text.includes('"template"'));
  if (sources.length === 0) return [];
  const { parse } = await import("jsonc-parser");
  return sources.flatMap(({ text }) => {
    const { command, commands } = Object(parse(text));
    return Object.entries({ ...command, ...commands }).map(([name, entry]) => ({
      name,
      body: String(Object(entry).template ?? ""),
    }));
  });
}

/** The files that the settings put into an agent's prompt. */
function promptFiles(directory: string): Omit<Definition, "name">[] {
  return settings(directory).flatMap(({ folder, text }) =>
    [...text.matchAll(PROMPT)]
      .flatMap(([, prompt = ""]) => [...prompt.matchAll(FILE)])
      .map(([, file = ""]) => {
        const path = resolve(folder, file.replace(/^~(?=\/)/, homedir));
        return { path, body: textOf(path).trim() };
      }),
  );
}

const EXPANSION = /!`[^`]+`|\$ARGUMENTS|\$\d+|\{(?:file|env):[^{}]+\}/;

/** Whether a template takes in a command's output or a file, besides what the user types. */
export const takesInContent = (template: string): boolean => /!`|\{file:/.test(template);

/** Whether a template has words of its own, by which a message that it made can be told. */
export const hasOwnWords = (template: string): boolean =>
  template.split(EXPANSION).some((piece) => piece.trim());

/** Whether filling in a template could have given this text. */
export function isFilledFrom(text: string, template: string): boolean {
  const literals = template.split(EXPANSION).map((piece) => piece.trim());
  let at = 0;
  return (
    text.startsWith(literals[0] ?? "") &&
    literals.every((literal) => {
      const found = text.indexOf(literal, at);
      at = found + literal.length;
      return found >= 0;
    })
  );
}

export async function excludedAgents(desk: Desk, directory: string): Promise<string[]> {
  const agents = definitions(directory, "agent");
  const paths = agents.map(({ path }) => path);
  // While the config is invalid nothing can be ruled out. The request itself reports the fault.
  const { excluded } = await desk.inspect({ paths }).catch(() => ({ excluded: paths }));
  return agents.filter(({ path }) => excluded.includes(path)).map(({ name }) => name);
}

/** Adds to a dialect that a system prompt may hold the text of an agent's file. */
export function withAgentPrompts(dialect: Dialect, directory: string): Dialect {
  return {
    ...dialect,
    passages(item, tool) {
      const passages = dialect.passages(item, tool);
      if (item.kind !== "system") return passages;
      const { text } = item;
      const opening = definitions(directory, "agent").filter(({ body }) => text.startsWith(body));
      const own = [...opening, ...promptFiles(directory)].flatMap(({ body, path }): Passage[] => {
        const start = body ? text.indexOf(body) : -1;
        return start < 0 ? [] : [{ start, end: start + body.length, origin: "instructions", path }];
      });
      return inOrder([...own, ...passages]);
    },
  };
}
