import { join, posix } from "node:path";
import { compare } from "../base/text.ts";
import { languageOf } from "../languages/all.ts";
import type { Language } from "../outline/language.ts";

export interface Library {
  /** Absolute. */
  readonly directory: string;
  /** The directory as answers show it: relative to the project, with forward slashes. */
  readonly name: string;
  /** Directories and files inside it to leave out, absolute. */
  readonly except?: readonly string[];
  /** If set, the library is only these files, which lie directly in the directory. */
  readonly only?: readonly string[];
}

export interface StampedFile {
  /** Within the library, with forward slashes. */
  readonly path: string;
  readonly size: number;
  /** Differs after any write, even one that restores the modification time. */
  readonly stamp: string;
  /** False while the file is so new that a second write could leave the stamp as it is. */
  readonly isSettled: boolean;
}

/** The regular files below a directory. It follows no link, and enters only where it is told to. */
export type ListFiles = (
  top: string,
  enters: (directory: { readonly path: string; readonly name: string }) => boolean,
) => Iterable<StampedFile>;

export interface SourceFile extends StampedFile {
  /** Absent for a manifest, which only names modules. */
  readonly language: Language | undefined;
}

const MANIFESTS = new Set(["Cargo.toml", "go.mod", "pubspec.yaml"]);
const FOREIGN = /^(\.|node_modules$|__pycache__$)/;

/** A library's source files, in a fixed order. */
export function sourceFiles(
  { directory, except = [], only }: Library,
  list: ListFiles,
): SourceFile[] {
  const files = new Map<string, SourceFile>();
  for (const file of list(
    directory,
    ({ name, path }) => !only && !FOREIGN.test(name) && !except.includes(path),
  )) {
    const name = posix.basename(file.path);
    const language = languageOf(name);
    if (language && (only?.includes(name) === false || except.includes(join(directory, file.path))))
      continue;
    if (language ? !language.ignore?.test(file.path) : MANIFESTS.has(name))
      files.set(file.path, { ...file, language });
  }
  return [...files.values()]
    .filter(({ path, language }) => !language?.supersededBy?.(path).some((by) => files.has(by)))
    .sort((a, b) => compare(a.path, b.path));
}

/** A generator may be rewriting the library, and a marked directory need not exist yet. */
export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Turns a file's bytes into text, or throws an error that says why not and calls it `name`. */
export type Decode = (bytes: Uint8Array, name: string) => string;

export const decodeUtf8: Decode = (bytes) => new TextDecoder().decode(bytes);
