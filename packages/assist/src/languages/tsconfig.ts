import { posix } from "node:path";
import { parse } from "jsonc-parser";
import type { FileInProject } from "../outline/language.ts";

type Read = FileInProject["read"];
export type Json = Readonly<Record<string, unknown>>;

/** What decides how a project spells its imports. */
export interface CompilerSettings {
  readonly options: Json;
  /** `paths`, with targets from the project's root. */
  readonly aliases: Readonly<Record<string, readonly string[]>>;
}

const MAX_EXTENDS = 10;

export const objectOf = (value: unknown): Json =>
  typeof value === "object" && value !== null ? (value as Json) : {};

/** Every string in a value, such as the targets under an export's conditions. */
export const stringsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(objectOf(value)).flatMap(stringsIn);

/** A damaged file gives what can be read of it: an import line is worth having even so. */
export function readJson(read: Read, path: string): Json | undefined {
  const text = read(path);
  return text === undefined ? undefined : objectOf(parse(text));
}

/** The folders above a path, innermost first, up to the project's root. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

interface Merged {
  options: Json;
  /** The folders that `paths` and `baseUrl` were written in. */
  pathsIn?: string;
  baseUrl?: string;
}

function merge(read: Read, path: string, depth = 0): Merged | undefined {
  const config = depth < MAX_EXTENDS ? readJson(read, path) : undefined;
  if (!config) return undefined;
  const folder = posix.dirname(path);
  const own = objectOf(config.compilerOptions);
  // A file that only lists references, as Vite's does, leaves its settings to them.
  const referenced = own.module || config.extends ? [] : stringsIn(config.references).slice(0, 1);
  const merged: Merged = { options: {} };
  for (const base of [...stringsIn(config.extends), ...referenced]) {
    const places = base.startsWith(".")
      ? [posix.join(folder, base)]
      : foldersAbove(path).map((each) => posix.join(each, "node_modules", base));
    const found = places
      .flatMap((each) => [each, `${each}.json`, `${each}/tsconfig.json`])
      .find((each) => read(each) !== undefined);
    const inherited = found ? merge(read, found, depth + 1) : undefined;
    Object.assign(merged, inherited, { options: { ...merged.options, ...inherited?.options } });
  }
  if (own.paths) merged.pathsIn = folder;
  if (typeof own.baseUrl === "string") merged.baseUrl = posix.join(folder, own.baseUrl);
  return { ...merged, options: { ...merged.options, ...own } };
}

/** The settings of the nearest config above a file, with those that it extends. */
export function compilerSettings(file: string, read: Read): CompilerSettings | undefined {
  const path = foldersAbove(file)
    .flatMap((folder) =>
      ["tsconfig.json", "jsconfig.json", "tsconfig.base.json"].map((name) =>
        posix.join(folder, name),
      ),
    )
    .find((each) => read(each) !== undefined);
  const merged = path ? merge(read, path) : undefined;
  if (!merged) return undefined;
  const { options, pathsIn = ".", baseUrl } = merged;
  const aliases = Object.entries(objectOf(options.paths)).map(([alias, targets]) => [
    alias,
    stringsIn(targets).map((target) => posix.join(baseUrl ?? pathsIn, target)),
  ]);
  if (baseUrl) aliases.push(["*", [posix.join(baseUrl, "*")]]);
  return { options, aliases: Object.fromEntries(aliases) };
}
