import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { pathMatcher } from "../../../config/globs.ts";
import { excludedDirectory, firstFew, shown } from "../evidence/checkout.ts";
import { linesOf, textBefore, textNow, type Work } from "./changes.ts";

/** Manifests, then the lockfiles that follow from them. */
const ECOSYSTEMS = [
  [
    "package.json pnpm-workspace.yaml",
    "package-lock.json npm-shrinkwrap.json pnpm-lock.yaml yarn.lock bun.lock bun.lockb",
  ],
  ["deno.json deno.jsonc", "deno.lock"],
  [
    "pyproject.toml requirements*.{txt,in} requirements/*.{txt,in} Pipfile setup.py setup.cfg",
    "poetry.lock uv.lock pdm.lock Pipfile.lock",
  ],
  ["Cargo.toml", "Cargo.lock"],
  ["go.mod", "go.sum"],
  ["pom.xml build.gradle build.gradle.kts libs.versions.toml", "gradle.lockfile"],
  ["*.{cs,fs,vb}proj Directory.Packages.props packages.config", "packages.lock.json"],
  ["Package.swift Podfile", "Package.resolved Podfile.lock"],
  ["Gemfile *.gemspec", "Gemfile.lock"],
  ["composer.json", "composer.lock"],
  ["pubspec.yaml", "pubspec.lock"],
  ["mix.exs", "mix.lock"],
].map(([manifests = "", locks = ""]) => ({ isManifest: named(manifests), isLock: named(locks) }));

function named(names: string) {
  return pathMatcher(names.split(" ").map((name) => `**/${name}`));
}

const JSON_MANIFESTS = new Set(["package.json", "composer.json"]);
const JSON_TABLE = /^(?:\w*[dD]ependencies|overrides|resolutions|pnpm|require|require-dev)$/;

export const isDependencyFile = (path: string): boolean =>
  ECOSYSTEMS.some(({ isManifest, isLock }) => isManifest(path) || isLock(path));

/** `allow` holds package names and paths. A lockfile may follow a manifest that changed. */
export async function checkDependencies(work: Work, allow: readonly string[]): Promise<string[]> {
  const listed = pathMatcher(allow);
  const packages = new Set(allow.map((name) => name.toLowerCase().replace(/(?<=.)[@=<>~ ].*/, "")));
  const findings: string[] = [];
  const report = (path: string, what: string) =>
    findings.push(`${shown(path, work)} ${what}. Undo that, or have it added to the plan.`);
  for (const { isManifest, isLock } of ECOSYSTEMS) {
    let manifestChanged = false;
    for (const change of work.changes.filter(({ path }) => isManifest(path))) {
      const { path } = change;
      const [before, now] = [await textBefore(path, work), textNow(change, work)];
      const names = JSON_MANIFESTS.has(posix.basename(path)) && changedPackages(before, now);
      const edits = names || changedLines(before, now);
      manifestChanged ||= edits.length > 0 || listed(path);
      const unplanned = edits.filter((edit) => !wordsOf(edit).some((word) => packages.has(word)));
      if (unplanned.length === 0 || listed(path)) continue;
      // A line may hold a registry's password, so only names are shown.
      const open = names && excludedDirectory(path, work) === undefined;
      const which = open ? `: ${firstFew(unplanned, 10).join(", ")}` : "";
      report(path, `has unplanned dependency changes${which}`);
    }
    if (manifestChanged) continue;
    for (const { path, kind } of work.changes)
      if (isLock(path) && !listed(path)) report(path, `was ${kind} with no manifest change`);
  }
  return findings;
}

/** The whole, then its first name or quoted name: `serde = "1"`, `gem "rake"`, `a.org/b v1`. */
function wordsOf(edit: string): string[] {
  const line = edit.toLowerCase();
  const first = /^(?:require )?([\w@][\w@./-]*)/.exec(line)?.[1];
  const quoted = /["']([\w@][\w@./-]*(?::[a-z][\w.-]*)?)/.exec(line)?.[1];
  return [line, first ?? "", quoted ?? ""].filter(Boolean);
}

function changedLines(before: string, now: string): string[] {
  const [a, b] = [new Set(linesOf(before)), new Set(linesOf(now))];
  return [...new Set([...a, ...b])].filter(
    (line) => a.has(line) !== b.has(line) && /\w/.test(line) && !/^(?:#|\/\/)/.test(line),
  );
}

/** Undefined if either side is not JSON. Scripts, versions and layout are not dependencies. */
function changedPackages(before: string, now: string): string[] | undefined {
  const tablesOf = (text: string) =>
    new Map(
      Object.entries(JSON.parse(text || "{}") as object)
        .filter(([table]) => JSON_TABLE.test(table))
        .flatMap(([table, rows]) => Object.entries(rows).map(([k, v]) => [`${table} ${k}`, v])),
    );
  try {
    const [a, b] = [tablesOf(before), tablesOf(now)];
    const keys = [...a.keys(), ...b.keys()].filter((k) => !isDeepStrictEqual(a.get(k), b.get(k)));
    return [...new Set(keys.map((key) => key.slice(key.indexOf(" ") + 1)))];
  } catch {
    return undefined;
  }
}
