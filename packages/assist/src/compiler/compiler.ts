import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import type { Catalog } from "../catalog/catalog.ts";
import { type Entry, outermost, title } from "../catalog/entry.ts";
import { compilerSettings, foldersAbove, readJson } from "../languages/tsconfig.ts";
import { typescript } from "../languages/typescript.ts";
import { firstParagraph } from "../outline/doc-comment.ts";
import type { Declaration } from "../outline/outline.ts";
import { type InspectedType, type Inspection, inspectType } from "./inspect-type.ts";
import { valueMask } from "./vocabulary.ts";

/** Runs a program, with a time limit. Gives its standard output, or nothing if it failed. */
export type RunProgram = (
  argv: readonly string[],
  options: { readonly input: string; readonly env: Readonly<Record<string, string>> },
) => Promise<string | undefined>;

export interface ResolvedType {
  readonly members: readonly Declaration[];
  /** The type written out, where it has no members. */
  readonly text: string;
  readonly isUnion: boolean;
}

/** The type of an entry, or of the member that `path` leads to from it. Nothing on any failure. */
export type Resolve = (entry: Entry, path: readonly string[]) => Promise<ResolvedType | undefined>;

const MAX_TYPE = 1200;
const TOO_LONG = "unknown /* too long to show: ask for its members */";

const PROGRAM = `(async () => {
  const request = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
  const { resolve } = require("node:module").createRequire(request.compiler + "/package.json");
  const load = (name) => import(require("node:url").pathToFileURL(resolve(name)).href);
  console.log(JSON.stringify((await (${inspectType})(request, load)) ?? null));
})()`;

interface Memory {
  readonly mask: (type: string) => string;
  readonly types: Map<string, ResolvedType>;
}

const memories = new WeakMap<Catalog, Memory>();

/** Asks the project's own TypeScript. That runs the project's code, so the caller must trust it. */
export function projectCompiler(
  catalog: Catalog,
  closed: readonly string[],
  run: RunProgram,
): Resolve {
  return async (entry, path) => {
    const request = inspectionOf(catalog, entry, path, closed);
    if (!request) return undefined;
    const input = JSON.stringify(request);
    const known = memories.get(catalog)?.types.get(input);
    if (known) return known;
    // An executable that was compiled with Bun acts as Bun itself under this variable.
    const output = await run([process.execPath, "-e", PROGRAM], {
      input,
      env: { BUN_BE_BUN: "1" },
    });
    const inspected = parseReply(output);
    if (!inspected) return undefined;
    const memory = memories.get(catalog) ?? { mask: valueMask(catalog), types: new Map() };
    const resolved = withoutValues(inspected, memory.mask);
    memory.types.set(input, resolved);
    memories.set(catalog, memory);
    return resolved;
  };
}

function inspectionOf(
  catalog: Catalog,
  entry: Entry,
  path: readonly string[],
  closed: readonly string[],
): Inspection | undefined {
  const route = outermost(entry).routes?.[0];
  if (route?.module.language !== typescript) return undefined;
  const { root } = catalog;
  const { file } = route.module;
  const read = catalog.reader();
  const compiler = foldersAbove(file)
    .map((folder) => `${folder}/node_modules/typescript`)
    .find((folder) => existsSync(join(root, folder, "package.json")));
  if (!compiler) return undefined;
  const isOld = Number.parseInt(`${readJson(read, `${compiler}/package.json`)?.version}`, 10) < 5;
  const aliases = Object.entries(compilerSettings(file, read)?.aliases ?? {});
  const absolute = (name: string) => join(root, name).replaceAll(sep, "/");
  return {
    compiler: absolute(compiler),
    // The most lenient resolution, which finds whatever the project's own does.
    compilerOptions: {
      strict: true,
      allowJs: true,
      target: "esnext",
      module: "esnext",
      moduleResolution: isOld ? "node" : "bundler",
      types: [],
      paths: Object.fromEntries(aliases.map(([alias, targets]) => [alias, targets.map(absolute)])),
    },
    file: absolute(file),
    path: [route.name, ...title(entry).split(".").slice(1), ...path],
    closed: closed.map((each) => each.replaceAll(sep, "/")),
  };
}

function parseReply(output = ""): InspectedType | undefined {
  try {
    const reply = JSON.parse(output);
    return Array.isArray(reply.members) ? reply : undefined;
  } catch {
    return undefined;
  }
}

function withoutValues(
  { members, text, isUnion }: InspectedType,
  mask: Memory["mask"],
): ResolvedType {
  const shown = (type: string) => (type.length > MAX_TYPE ? TOO_LONG : mask(type));
  return {
    isUnion,
    text: shown(text),
    members: members.flatMap(({ name, type, isOptional, doc }): Declaration[] => {
      const key = /^[\p{L}\d_$]+$/u.test(name) ? name : JSON.stringify(name);
      if (mask(key) !== key) return [];
      const signature = `${key}${isOptional ? "?" : ""}: ${shown(type)}`;
      return [{ kind: "field", name, signature, doc: firstParagraph(doc) }];
    }),
  };
}
