import { statSync } from "node:fs";
import { isWithin, nameOf, realPath } from "../../base/files/paths.ts";
import { byteLength } from "../../base/text/bytes.ts";
import { UserError } from "../../base/user-error.ts";
import type { Profile } from "../../contract/profile.ts";
import { type Census, takeCensus } from "./census.ts";
import { checkLinks } from "./check-links.ts";
import { checkOwnership } from "./check-ownership.ts";
import { checkFields, checkMentions } from "./check-references.ts";
import { checkConfig, checkMarkers } from "./check-setup.ts";
import { checkSkills } from "./check-skills.ts";
import { checkTags } from "./check-tags.ts";
import { checkAge, checkSecrets, checkSize } from "./check-upkeep.ts";
import { type Finding, type Level, RULES } from "./finding.ts";
import { fixTags } from "./fix.ts";
import { type Inventory, readInventory } from "./inventory.ts";

const CHECKS: readonly ((inventory: Inventory) => Iterable<Finding> | AsyncIterable<Finding>)[] = [
  ({ problems }) => problems,
  checkTags,
  checkFields,
  checkSkills,
  checkLinks,
  checkMentions,
  checkOwnership,
  checkSecrets,
  checkSize,
  checkAge,
  checkMarkers,
  checkConfig,
];

export interface LintOptions {
  /** More folders of the project to search: absolute, or relative to the working directory. */
  readonly folders?: readonly string[] | undefined;
  readonly fix?: boolean | undefined;
  /** The hosts whose instruction files, skills and rules to check too. */
  readonly profiles?: readonly Profile[] | undefined;
}

export interface LintReport {
  /** Sorted by file and line. */
  readonly findings: readonly (Finding & { readonly level: Level })[];
  readonly errors: number;
  readonly warnings: number;
  readonly fixed: number;
  readonly census: Census;
}

export async function lint(root: string, options: LintOptions = {}): Promise<LintReport> {
  let inventory = await open(root, options);
  const fixed = options.fix ? fixTags(inventory) : 0;
  if (fixed > 0) inventory = await open(root, options);
  const findings: LintReport["findings"][number][] = [];
  for (const check of CHECKS)
    for await (const { isCertain = true, ...finding } of check(inventory))
      findings.push({ level: isCertain ? RULES[finding.rule][0] : "warning", ...finding });
  findings.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const errors = findings.filter(({ level }) => level === "error").length;
  return {
    findings,
    errors,
    warnings: findings.length - errors,
    fixed,
    census: takeCensus(inventory),
  };
}

export interface Explanation {
  readonly file: string;
  /** The marked directory that holds the file, which then brings in nothing. */
  readonly closedBy?: string;
  readonly instructions: readonly {
    readonly file: string;
    readonly bytes: number;
    readonly always: boolean;
    readonly pattern: string | undefined;
  }[];
  /** Instruction files that could not be loaded, and so might have applied. */
  readonly unloaded: readonly string[];
}

/** Which instructions a file brings in, and why. The file need not exist. */
export async function explainFile(
  root: string,
  path: string,
  options: LintOptions = {},
): Promise<Explanation> {
  const { guidance, exclusions, configFaults, pages } = await open(root, options);
  if (configFaults.length > 0) throw new UserError(configFaults.join("\n"));
  const file = inProject(root, path);
  const closed = exclusions.over(realPath(path));
  if (closed) return { file, closedBy: closed.name, instructions: [], unloaded: [] };
  const patterns = new Map(
    guidance.matching(file).map((match) => [match.instruction, match.pattern]),
  );
  const instructions = guidance.instructions
    .filter((guide) => guide.always || patterns.has(guide))
    .map((guide) => ({
      file: guide.file,
      bytes: byteLength(guide.body),
      always: guide.always,
      pattern: patterns.get(guide),
    }));
  const unloaded = pages.filter(({ kind, guide }) => kind === "instruction" && !guide);
  return { file, instructions, unloaded: unloaded.map((page) => page.file) };
}

function open(root: string, { folders = [], profiles = [] }: LintOptions): Promise<Inventory> {
  for (const folder of folders)
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new UserError(`${folder} is not a folder. Check the path.`);
  return readInventory(
    root,
    folders.map((folder) => inProject(root, folder)),
    profiles,
  );
}

function inProject(root: string, path: string): string {
  const [top, real] = [realPath(root), realPath(path)];
  if (isWithin(real, top)) return nameOf(real, top);
  throw new UserError(`${path} is outside the project ${top}. Give a path inside it.`);
}
