// Assist's view of TypeScript libraries against the compiler's own.
// Usage: node test/bench/assist-typescript.bench.ts TYPESCRIPT DIRECTORY...
// TYPESCRIPT is an installed typescript@5 package: version 7 has no stable checker API.
//
// Counted: every export of every file, what namespaces export, and the public members of every
// exported class, interface, enum and object type, inherited ones too, if the library declares
// them.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, join, relative, resolve } from "node:path";
import type { Catalog } from "../../packages/assist/src/catalog/catalog.ts";
import type { Entry } from "../../packages/assist/src/catalog/entry.ts";
import { membersOf } from "../../packages/assist/src/catalog/members.ts";
import { catalogOf } from "./assist-catalog.ts";

const [compiler, ...directories] = process.argv.slice(2).map((path) => resolve(path));
if (!compiler) {
  console.log("Skipped: give a typescript@5 package and the libraries to compare.");
  process.exit();
}
const ts = createRequire(import.meta.url)(compiler);
const { SymbolFlags: Is, ModifierFlags } = ts;

function compare(directory: string, catalog: Catalog) {
  const paths = catalog.libraries[0]?.files.map(({ path }) => join(directory, path)) ?? [];
  const files = paths.filter((path) => /\.[cm]?tsx?$/.test(path));
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ESNext,
    strict: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const own = new Set(files.map((file) => program.getSourceFile(file)));
  const tally = { found: 0, missed: [] as string[], computed: 0, invented: [] as string[] };
  const seen = new Set();

  const real = (symbol) => (symbol.flags & Is.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const isOwn = (symbol) =>
    real(symbol).declarations?.some((each) => own.has(each.getSourceFile()));
  const isPublic = ({ name, declarations = [] }) =>
    !name.startsWith("#") &&
    !declarations.every(
      (each) => ts.getCombinedModifierFlags(each) & ModifierFlags.NonPublicAccessibilityModifier,
    );

  function compareMembers(symbol, entry: Entry | undefined, path: string) {
    if (seen.has(symbol)) return;
    seen.add(symbol);
    const declared =
      symbol.flags & Is.Type &&
      !(symbol.flags & Is.Enum) &&
      checker.getDeclaredTypeOfSymbol(symbol);
    const exported = symbol.flags & Is.Module ? checker.getExportsOfModule(symbol) : [];
    const typeMembers = declared ? checker.getPropertiesOfType(declared) : [];
    const valueMembers =
      symbol.flags & Is.Value ? checker.getPropertiesOfType(checker.getTypeOfSymbol(symbol)) : [];
    const members = entry ? membersOf(catalog, entry).all : [];
    const ours = new Map(members.map((member) => [member.entry.name, member]));

    const everything = new Set(
      [...typeMembers, ...valueMembers, ...exported]
        .filter((each) => (each.declarations ? isPublic(each) : true))
        .map(({ name }) => name),
    );
    for (const [name, { declaration }] of ours)
      if (
        !/^(constructor|operator)$/.test(declaration.kind) &&
        !name.startsWith("[") &&
        !everything.has(name)
      )
        tally.invented.push(`${path}.${name}`);

    const statics = symbol.flags & (Is.Class | Is.Enum) ? valueMembers : [];
    const isSpelledOut = (type) =>
      type.isIntersection()
        ? type.types.every(isSpelledOut)
        : type.flags & ts.TypeFlags.Object && !(type.objectFlags & ts.ObjectFlags.Mapped);
    const expected = [...typeMembers, ...statics, ...exported].filter(
      (each) => isOwn(each) && isPublic(each) && !each.name.startsWith("__@"),
    );
    for (const name of new Set(expected.map((each) => each.name))) {
      if (ours.has(name)) tally.found++;
      else if (symbol.flags & Is.TypeAlias && !isSpelledOut(declared)) tally.computed++;
      else tally.missed.push(`${path}.${name}`);
    }
    for (const inner of exported.filter(isOwn))
      compareMembers(real(inner), ours.get(inner.name)?.entry, `${path}.${inner.name}`);
  }

  const routes = new Map<string, Map<string, Entry>>();
  for (const entry of catalog.topLevel)
    for (const { module, name } of entry.routes ?? [])
      routes.set(module.id, (routes.get(module.id) ?? new Map()).set(name, entry));

  for (const file of files) {
    const symbol = checker.getSymbolAtLocation(program.getSourceFile(file));
    if (!symbol) continue;
    const path = relative(directory, file).replaceAll("\\", "/");
    const ours =
      routes.get(`./${basename(directory)}/${path.replace(/(\.d)?\.([cm]?)tsx?$/, ".$2js")}`) ??
      new Map();
    const assigned = symbol.exports.get("export=");
    const theirs = new Map(
      assigned
        ? [["default", assigned]]
        : checker.getExportsOfModule(symbol).map((each) => [each.name, each]),
    );
    for (const name of ours.keys()) if (!theirs.has(name)) tally.invented.push(`${path}: ${name}`);
    for (const [name, each] of theirs) {
      if (!isOwn(each)) continue;
      if (ours.has(name)) tally.found++;
      else tally.missed.push(`${path}: ${name}`);
      compareMembers(real(each), ours.get(name), name);
    }
  }
  return tally;
}

const cache = mkdtempSync(join(tmpdir(), "assist-bench-"));
try {
  for (const directory of directories) {
    const name = basename(directory);
    const { found, missed, computed, invented } = compare(
      directory,
      await catalogOf({ directory, name }, cache),
    );
    const percent = (total: number) => `${((100 * found) / total).toFixed(2)}%`;
    const total = found + missed.length;
    console.log(
      `${name}: ${found} of ${total} found, ${percent(total)} (budget 99%); ${invented.length} invented (budget 0)`,
    );
    if (computed > 0)
      console.log(
        `  ${percent(total + computed)} counting ${computed} members of unions and mapped types, shown only as written`,
      );
    if (missed.length > 0) console.log(`  missed: ${missed.slice(0, 12).join(", ")}`);
    if (invented.length > 0) console.log(`  invented: ${invented.slice(0, 12).join(", ")}`);
  }
} finally {
  rmSync(cache, { recursive: true });
}
