import { lstatSync, readdirSync } from "node:fs";
import { sep } from "node:path";
import { compare } from "../base/text.ts";
import { languageOf } from "../languages/all.ts";
import type { Language } from "../outline/language.ts";

export interface Library {
  /** Absolute. */
  readonly directory: string;
  /** The directory as answers show it: relative to the project, with forward slashes. */
  readonly name: string;
  /** Directories inside it to leave out, absolute. */
  readonly except?: readonly string[];
}

export interface SourceFile {
  /** Within the library, with forward slashes. */
  readonly path: string;
  /** Absent for a manifest, which only names modules. */
  readonly language: Language | undefined;
  readonly size: number;
  readonly changedAt: number;
  /** Differs after any write, even one that restores the modification time. */
  readonly stamp: string;
}

const MANIFESTS = new Set(["Cargo.toml", "go.mod"]);
const FOREIGN = /^(\.|node_modules$|__pycache__$)/;

/** A library's regular source files, in a fixed order. No link is followed. */
export function sourceFiles({ directory, except = [] }: Library): SourceFile[] {
  const files = new Map<string, SourceFile>();
  const pending = [{ at: directory, prefix: "" }];
  for (const { at, prefix } of pending) {
    for (const entry of unlessGone(() => readdirSync(at, { withFileTypes: true })) ?? []) {
      const { name } = entry;
      const absolute = at + sep + name;
      const path = prefix + name;
      if (entry.isDirectory()) {
        if (!FOREIGN.test(name) && !except.includes(absolute))
          pending.push({ at: absolute, prefix: `${path}/` });
        continue;
      }
      const language = languageOf(name);
      if (language ? language.ignore?.test(path) : !MANIFESTS.has(name)) continue;
      const stats = unlessGone(() => lstatSync(absolute));
      if (!stats?.isFile()) continue;
      const { size, ctimeMs: changedAt, mtimeMs, ino } = stats;
      const stamp = `${size} ${changedAt} ${mtimeMs} ${ino}`;
      files.set(path, { path, language, size, changedAt, stamp });
    }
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
