import { join, posix } from "node:path";
import { listReadable, MARKER, readConfigText } from "@cleardesk/core/config";
import picomatch from "picomatch";
import { type Candidate, DISPOSABLE } from "./candidate.ts";
import { globForGenerated, whyGenerated } from "./generated-file.ts";

const isSkipped = (name: string) => name.startsWith(".") || DISPOSABLE.test(name);
const TELLING_NAME = /^(gen|_*generated_*|generated[-_].*|.*[-_]generated|autogen)$/i;
/** Found beside generated code without making it hand-written. */
const NEUTRAL =
  /^(\.git(ignore|keep|attributes)|\.DS_Store|\.openapi-generator(-ignore)?|__pycache__|py\.typed)$/;
/** A helper and a licence are often all that people add to generated files. */
const FEW_HAND_WRITTEN = 2;

/** What a directory holds, at any depth. */
interface Contents {
  /** Why its generated files count as such. Empty if it has none. */
  reasons: Set<string>;
  isMixed: boolean;
  candidates: Candidate[];
  /** For its generated files that no sure candidate holds. */
  globs: string[];
}

/**
 * Says of a file, by its path in the project, why it is generated or that it is declared not to be.
 */
type Rule = { matches(file: string): boolean; reason: string | false };

/** The outermost directories that hold only generated files, others that come close, and stray files. */
export function findGenerated(root: string): Candidate[] {
  function visit(directory: string, inherited: Rule[]): Contents {
    const entries = listReadable(join(root, directory));
    const names = entries.map(({ name }) => name);
    if (directory && names.includes(MARKER))
      return { reasons: new Set(), isMixed: true, candidates: [], globs: [] };
    const { rules: declared, named } = readAttributes(root, directory, names);
    for (const path of named) declaredDirectories.add(path);
    const rules = [...inherited, ...readOpenApiList(root, directory, names), ...declared];

    const reasons = new Set<string>();
    const count = { generated: 0, handWritten: 0 };
    for (const entry of entries) {
      if (NEUTRAL.test(entry.name) || (entry.kind === "directory" && !isSkipped(entry.name)))
        continue;
      // What is not looked into, a link or a skipped directory, counts as hand-written.
      const file = posix.join(directory, entry.name);
      const rule = rules.findLast(({ matches }) => matches(file));
      const reason = entry.kind === "file" && (rule ? rule.reason : whyGenerated(file, entry.path));
      if (reason) reasons.add(reason);
      if (reason !== undefined) count[reason ? "generated" : "handWritten"]++;
      // That settles it, so most directories cost three reads.
      if (count.handWritten > FEW_HAND_WRITTEN) break;
    }
    const isMostly =
      directory !== "" &&
      count.handWritten <= FEW_HAND_WRITTEN &&
      count.generated > 2 * count.handWritten;
    const isNamed =
      TELLING_NAME.test(posix.basename(directory)) || declaredDirectories.has(directory);
    // A plain parent such as `src` stays open, even while generated code is all that it holds.
    const standsAlone = directory !== "" && (isNamed || reasons.size > 0);
    const isPackage = directory !== "" && names.includes("__init__.py");

    const below = entries
      .filter((entry) => entry.kind === "directory" && !isSkipped(entry.name))
      .map(({ name }) => visit(posix.join(directory, name), rules));
    const isMixed = count.handWritten > 0 || below.some((contents) => contents.isMixed);
    for (const reason of below.flatMap((contents) => [...contents.reasons])) reasons.add(reason);

    // A package whose several parts are all generated is one library.
    const isLibrary = isPackage && below.filter(({ reasons }) => reasons.size > 0).length > 1;
    if ((standsAlone || isLibrary) && !isMixed && reasons.size > 0)
      return {
        reasons,
        isMixed,
        candidates: [{ directory, reason: [...reasons].join(", "), isSure: true }],
        globs: [],
      };
    const candidates = below.flatMap((contents) => contents.candidates);
    if (isNamed || (isMostly && count.handWritten > 0)) {
      const doubt = isNamed ? "named as generated" : "mostly generated";
      const reason = `${doubt}, but may hold hand-written files`;
      candidates.unshift({ directory, reason, isSure: false });
    }
    const own = entries.flatMap(({ kind, name, path }) => {
      const file = posix.join(directory, name);
      const isHandWritten = rules.findLast(({ matches }) => matches(file))?.reason === false;
      return (kind === "file" && !isHandWritten && globForGenerated(file, path)) || [];
    });
    return {
      reasons,
      isMixed,
      candidates,
      globs: [...own, ...below.flatMap(({ globs }) => globs)],
    };
  }

  const declaredDirectories = new Set<string>();
  const { candidates, globs } = visit("", []);
  const reason = "generated, among hand-written files";
  const files = [...new Set(globs)].sort();
  return files.length > 0 ? [...candidates, { files, reason, isSure: true }] : candidates;
}

const linesOf = (file: string) =>
  readConfigText(file, { allowBadBytes: true })
    .split(/\r\n?|\n/)
    .map((line) => line.trim());

function readAttributes(root: string, directory: string, names: string[]) {
  const rules: Rule[] = [];
  const named: string[] = [];
  if (!names.includes(".gitattributes")) return { rules, named };
  for (const line of linesOf(join(root, directory, ".gitattributes"))) {
    const [pattern = "", ...attributes] = line.split(/\s+/);
    const attribute = attributes.findLast((word) => /^-?linguist-generated(=|$)/.test(word));
    if (!attribute || /^[#!]/.test(pattern)) continue;
    // As in git, a pattern without a slash matches at any depth.
    const glob = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
    const isMatch = picomatch(glob, { dot: true, nobrace: true, noextglob: true });
    const isSet = !/^-|=false$/.test(attribute);
    const matches = (file: string) => isMatch(directory ? file.slice(directory.length + 1) : file);
    rules.push({ matches, reason: isSet && ".gitattributes" });
    if (isSet && glob.endsWith("/**")) named.push(posix.join(directory, glob.slice(0, -3)));
  }
  return { rules, named };
}

function readOpenApiList(root: string, directory: string, names: string[]): Rule[] {
  if (!names.includes(".openapi-generator")) return [];
  const listed = linesOf(join(root, directory, ".openapi-generator", "FILES"));
  const files = new Set(listed.map((file) => posix.join(directory, file)));
  return [{ matches: (file) => files.has(file), reason: "OpenAPI Generator's list" }];
}
