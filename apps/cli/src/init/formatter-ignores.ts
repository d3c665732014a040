import { readTextToEdit } from "@cleardesk/core/config";
import { addingTo, takingOut } from "./blank-files.ts";
import { addToList, nodeAt, textToEdit } from "./json-file.ts";
import { type Change, writing } from "./plan.ts";
import { removeAll } from "./remove-json.ts";
import type { Folder } from "./tasks/folder.ts";
import { readPackage } from "./tasks/node-packages.ts";

/*
 * The lists of paths that Prettier and Biome leave alone. `biome.json` takes no comments, so `init`
 * signs its additions with their first entry, which names the load guard. What stands before that
 * entry is the user's, and `uninstall` never touches it.
 */

const SIGNATURE = "**/cleardesk-guard.js";
const PRETTIER_FILE = ".prettierignore";
const DETAILS = ["keeps the formatter away from excluded files"];
const WHAT = "what kept the formatter away from excluded files";
/** Biome's exceptions need something to be exceptions to. Users write it `**`, and keep theirs. */
const EVERYTHING = "**/*";

const biomeFile = (folder: Folder) =>
  ["biome.json", "biome.jsonc"].find((name) => folder.has(name));
const asLine = (path: string) => path.replace(/^(?!\*\*)/, "/");
const asException = (path: string) => `!${path}${/\.\w+$/.test(path) ? "" : "/**"}`;

/** Has a package's formatter skip these paths, however the formatter is started. */
export function addIgnores(folder: Folder, paths: readonly string[]): Change[] {
  const { scripts, devDependencies } = readPackage(folder);
  const biome = biomeFile(folder);
  if (biome) {
    // Version 2 replaced `ignore` with exceptions in `includes`.
    const isFirst = /^\D*1\./.test(devDependencies["@biomejs/biome"] ?? "");
    return addToBiome(folder.path(biome), isFirst ? "ignore" : "includes", paths);
  }
  const usesPrettier = /\bprettier\b/.test(JSON.stringify([scripts, devDependencies]));
  return usesPrettier ? addToPrettier(folder, paths) : [];
}

/** The undoing of `addIgnores`. */
export function removeIgnores(folder: Folder, paths: readonly string[]): Change[] {
  const biome = biomeFile(folder);
  return [
    ...(biome ? removeFromBiome(folder.path(biome), paths) : []),
    ...(folder.has(PRETTIER_FILE) ? removeFromPrettier(folder, paths) : []),
  ];
}

/** The indexes of the entries that `init` added, where `spell` writes a path as an entry. */
function signedIn(entries: unknown[], paths: readonly string[], spell: (path: string) => string) {
  const start = entries.indexOf(spell(SIGNATURE));
  const own: unknown[] = [SIGNATURE, ...paths].map(spell);
  return entries.flatMap((entry, at) =>
    start >= 0 && at >= start && own.includes(entry) ? at : [],
  );
}

function addToPrettier(folder: Folder, paths: readonly string[]): Change[] {
  const file = folder.path(PRETTIER_FILE);
  const before = folder.has(PRETTIER_FILE) ? readTextToEdit(file) : "";
  const listed = before.split("\n").map((line) => line.trim().replace(/^\/|\/(\*\*)?$/g, ""));
  const added = paths.filter(
    (path) => !listed.some((line) => `/${path}/`.includes(`/${line.replace("**/", "")}/`)),
  );
  if (added.length === 0) return [];
  const eol = before.includes("\r\n") ? "\r\n" : "\n";
  const lines = [...(listed.includes(SIGNATURE) ? [] : [SIGNATURE]), ...added].map(asLine);
  // A file that lacked its last line break still does, so that it can be restored to the byte.
  const text = /[^\n]$/.test(before) ? eol + lines.join(eol) : lines.join(eol) + eol;
  return addingTo(file, before + text, DETAILS);
}

function removeFromPrettier(folder: Folder, paths: readonly string[]): Change[] {
  const file = folder.path(PRETTIER_FILE);
  const text = readTextToEdit(file);
  const lines = text.split(/(?<=\n)/);
  const trimmed = lines.map((line) => line.trim());
  const own = signedIn(trimmed, paths, asLine);
  if (own.length === 0) return [];
  const kept = lines.filter((_, at) => !own.includes(at)).join("");
  const rest = text.endsWith("\n") ? kept : kept.replace(/\r?\n$/, "");
  return takingOut(file, rest, folder.root, [WHAT]);
}

const BIOME_LISTS = { ignore: (path: string) => path, includes: asException };

const entriesAt = (text: string, list: string): unknown[] | undefined =>
  nodeAt(text, ["formatter", list])?.children?.map(({ value }) => value);

function addToBiome(file: string, list: keyof typeof BIOME_LISTS, paths: readonly string[]) {
  const text = textToEdit(file);
  const listed = entriesAt(text, list);
  const missing = (all: readonly string[]) =>
    all.map(BIOME_LISTS[list]).filter((entry) => !listed?.includes(entry));
  if (missing(paths).length === 0) return [];
  const start = list === "includes" && !listed ? [EVERYTHING] : [];
  const entries = [...start, ...missing([SIGNATURE, ...paths])];
  const grown = entries.reduce((so, entry) => addToList(so, ["formatter", list], entry), text);
  return writing(file, grown, DETAILS);
}

function removeFromBiome(file: string, paths: readonly string[]): Change[] {
  const text = readTextToEdit(file);
  const places = Object.entries(BIOME_LISTS).flatMap(([list, spell]) => {
    const entries = entriesAt(text, list) ?? [];
    const own = signedIn(entries, paths, spell);
    const isAllOurs = own.length > 0 && own.length === entries.length - 1;
    const start = isAllOurs && entries[0] === EVERYTHING ? [0] : [];
    return [...start, ...own].map((at) => ["formatter", list, at]);
  });
  return writing(file, removeAll(text, places), [`remove ${WHAT}`]);
}
