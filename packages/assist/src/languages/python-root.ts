import { posix } from "node:path";
import type { FileInProject } from "../outline/language.ts";
import { below, nearestManifest } from "./manifest.ts";

const MANIFESTS = ["pyproject.toml", "setup.cfg", "setup.py"];
/** The settings with which build tools, test runners and type checkers put a folder on the path. */
const PATH_SETTING =
  /\b(?:pythonpath|mypy_path|extra-?paths|where|from|sources|package[-_]dir)["']? *= *(?:\[[^\]]*\]|[^\n]*)/gi;

/** The folder on Python's path from which a file is imported. */
export function importRoot(place: FileInProject): string {
  const { file, read } = place;
  const folders: string[] = [];
  for (let at = posix.dirname(file); at !== posix.dirname(at); at = posix.dirname(at))
    folders.push(at);

  const [manifest] = MANIFESTS.flatMap((name) => nearestManifest(place, name) ?? []).sort(
    (a, b) => b.directory.length - a.directory.length,
  );
  const base = manifest?.directory ?? ".";
  const inside = folders.filter((folder) => base === "." || folder.startsWith(`${base}/`));
  const settings = manifest?.text.match(PATH_SETTING)?.join(" ") ?? "";
  const named = settings.split(/[\s"',=:[\]{}]+/).map((path) => posix.join(path, "."));
  const configured = inside.find((folder) => named.includes(below(base, folder)));
  if (configured) return configured;

  const isPackage = (folder: string) =>
    ["py", "pyi"].some((each) => read(`${folder}/__init__.${each}`) !== undefined);
  const outermost = inside.at(-1);
  if (outermost && below(base, outermost) === "src" && !isPackage(outermost)) return outermost;
  // The outermost package counts: a folder between two packages needs no `__init__`.
  const top = folders.findLast(isPackage);
  return top ? posix.dirname(top) : base;
}
