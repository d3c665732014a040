import { posix } from "node:path";
import type { FileInProject, ImportRequest, ImportRoute } from "../outline/language.ts";
import {
  compilerSettings,
  foldersAbove,
  type Json,
  objectOf,
  readJson,
  stringsIn,
} from "./tsconfig.ts";

export const EXTENSION = /(?:\.d)?\.([cm]?)[jt]sx?$/;
/** A manifest names built files. Their source lies in `src`, or in the package's own folder. */
const OUTPUT_FOLDER = /^(?:\.\/)?(?:dist|build|lib|out)\/(?:(?:esm|cjs|es|types|src)\/)?/;
const RE_EXPORT = /^export\s+(?:type\s+)?(\*|\{[^}]*\})\s*from\s*["'](\.[^"']*)["']/gm;
const MAX_RE_EXPORTS = 4;

type Read = FileInProject["read"];
/** Specifiers, or patterns with one `*`, and the paths from the project's root that each means. */
type Mapping = readonly (readonly [specifier: string, targets: readonly string[]])[];

const stem = (path: string) => path.replace(EXTENSION, "");
const withoutIndex = (path: string) => path.replace(/(^|\/)index$/, "") || ".";

/** The import as this project would write it: by package name, by alias, or else by path. */
export function importLine(request: ImportRequest): string {
  const { routes, local, file, library, read } = request;
  const settings = compilerSettings(file, read);
  const spell = (route: ImportRoute) => speller(route.file, settings?.options);
  const firstOf = (specifierOf: (route: ImportRoute) => string | undefined) =>
    routes.flatMap((route) => {
      const specifier = specifierOf(route);
      return specifier ? [{ route, specifier }] : [];
    })[0];

  const [ownFolder = ".", own = {}] = manifestsAbove(library, read)[0] ?? [];
  const aliases = [
    ...Object.entries(settings?.aliases ?? {}),
    ...mappingOf(own.imports, ownFolder),
  ].sort(([a], [b]) => Number(a === "*") - Number(b === "*"));
  const byAlias = firstOf((route) => specifierIn(aliases, route, spell(route)));
  const home = workspacePackage(file, read);
  const byName = home && firstOf((route) => specifierIn(home.exports, route, spell(route)));
  const byPath = { route: request, specifier: spell(request)(`./${stem(file)}`) };

  const { route, specifier } = byName ?? byAlias ?? byPath;
  const isType = route.isTypeOnly;
  const clause =
    route.name === "default" ? local.replace(/^default$/, "value") : `{ ${route.name} }`;
  const statement =
    !isType && !settings && own.type !== "module" && own.name && isCommonJs(route)
      ? `const ${clause} = require("${specifier}");`
      : `import ${isType ? "type " : ""}${clause} from "${specifier}";`;
  if (!byName) return byAlias ? statement : `${statement} // from the project root`;
  if (`${home.folder}/`.startsWith(`${library}/`)) return statement;
  const within =
    byAlias?.specifier ?? spell(request)(`./${posix.relative(home.folder, stem(file))}`);
  return `${statement} // within ${home.folder}: "${within}"`;
}

const isCommonJs = ({ file, read }: ImportRoute) =>
  /\.c?js$/.test(file) && /^(module\.)?exports\b/m.test(read(file) ?? "");

/** Gives a path without an extension the ending that the project's module resolution wants. */
function speller(file: string, options: Json | undefined): (path: string) => string {
  const flavour = EXTENSION.exec(file)?.[1] ?? "";
  const resolution = String(options?.moduleResolution ?? options?.module);
  if (options && !flavour && !/^node(\d\d|next)$/i.test(resolution.replace("node10", "")))
    return withoutIndex;
  const namesSource =
    /(?<!\.d)\.[cm]?tsx?$/.test(file) &&
    (options?.allowImportingTsExtensions || options?.rewriteRelativeImportExtensions);
  return (path) => path + (namesSource ? posix.extname(file) : `.${flavour}js`);
}

const manifestsAbove = (path: string, read: Read) =>
  foldersAbove(path).flatMap((folder) => {
    const manifest = readJson(read, posix.join(folder, "package.json"));
    return manifest ? [[folder, manifest] as const] : [];
  });

/** `exports` or `imports` of a manifest, with the source that each built file may come from. */
const mappingOf = (entries: unknown, folder: string): Mapping =>
  Object.entries(objectOf(entries)).map(([specifier, targets]) => [
    specifier,
    stringsIn(targets)
      .flatMap((each) => [each, ...["src/", ""].map((to) => each.replace(OUTPUT_FOLDER, to))])
      .map((each) => posix.join(folder, each)),
  ]);

/** The package around a file that the rest of the project can import by name. */
function workspacePackage(file: string, read: Read) {
  const globs = [
    ...stringsIn(readJson(read, "package.json")?.workspaces),
    ...(read("pnpm-workspace.yaml")?.match(/(?<=^\s*- *["']?|[[,] *["'])[^\s"'#!][^\s"']*/gm) ??
      []),
  ];
  for (const [folder, manifest] of manifestsAbove(file, read)) {
    const { name, exports, main, module, types } = manifest;
    if (folder === "." || typeof name !== "string") continue;
    const isLinked = [`${folder}/package.json`, "package.json"]
      .flatMap(foldersAbove)
      .some((each) => read(posix.join(each, "node_modules", name, "package.json")) !== undefined);
    if (!isLinked && !globs.some((glob) => isWorkspace(folder, glob))) continue;
    const hasSubpaths = Object.keys(objectOf(exports)).some((key) => key.startsWith("."));
    const entry = stringsIn([types, module, main]);
    if (
      entry.length === 0 &&
      !exports &&
      ["ts", "d.ts", "js"].some((each) => read(`${folder}/index.${each}`))
    )
      entry.push("index.js");
    // Without `exports` every file can be imported. Without an entry either, it is an application.
    const open = entry.length > 0 ? { ".": entry, "./*": "./*" } : {};
    const entries = hasSubpaths ? exports : exports ? { ".": exports } : open;
    const mapping = mappingOf(entries, folder).map(
      ([key, to]) => [name + key.slice(1), to] as const,
    );
    return { folder, exports: mapping };
  }
  return undefined;
}

function isWorkspace(folder: string, glob: string): boolean {
  const [parts, wanted] = [folder.split("/"), posix.join(glob, ".").split("/")];
  const fits = (want: string, at: number) => {
    const [start = "", end] = want.split(/\*+/);
    return end === undefined
      ? parts[at] === want
      : parts[at]?.startsWith(start) && parts[at].endsWith(end);
  };
  return wanted.every(fits) && (wanted.at(-1) === "**" || wanted.length === parts.length);
}

/** The shortest specifier of a mapping that leads to a route's file. */
function specifierIn(mapping: Mapping, route: ImportRoute, spell: (path: string) => string) {
  const path = stem(route.file);
  const found = mapping.flatMap(([specifier, targets]) =>
    targets.flatMap((target) => {
      const [start = "", end] = stem(target).split("*");
      if (end === undefined) return leadsTo(start, route) ? specifier : [];
      if (!path.startsWith(start) || !path.endsWith(end)) return [];
      const middle = path.slice(start.length, path.length - end.length);
      const hasEnding = EXTENSION.test(target) || !specifier.endsWith("*");
      return hasEnding
        ? specifier.replace("*", () => middle)
        : spell(specifier.slice(0, -1) + middle);
    }),
  );
  const isBare = (specifier: string) => Number(!/^[@#~$]/.test(specifier));
  return found.sort((a, b) => isBare(a) - isBare(b) || a.length - b.length)[0];
}

/** Whether a module is the route's, or a hand-written index that passes its name on. */
function leadsTo(path: string, route: ImportRoute, depth = 0): boolean {
  if (withoutIndex(path) === withoutIndex(stem(route.file))) return true;
  if (depth >= MAX_RE_EXPORTS || `${path}/`.startsWith(`${route.library}/`)) return false;
  const file = [path, `${path}/index`]
    .flatMap((each) => ["ts", "tsx", "mts", "js"].map((extension) => `${each}.${extension}`))
    .find((each) => route.read(each) !== undefined);
  return [...((file && route.read(file)) ?? "").matchAll(RE_EXPORT)].some(
    ([, names = "", from = ""]) =>
      (names === "*"
        ? route.name !== "default"
        : names.split(/[{,}]/).some((each) => each.trim().replace(/^type /, "") === route.name)) &&
      leadsTo(posix.join(posix.dirname(file ?? ""), stem(from), "."), route, depth + 1),
  );
}
