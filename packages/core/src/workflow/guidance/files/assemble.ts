import { resolve } from "node:path";
import { isWithin, nameOf } from "../../../base/files/paths.ts";
import { compilePattern } from "./apply-to.ts";
import type { Guidance, Guide, Instruction, Match, Problem } from "./guide.ts";

/** Sorts guides by kind, settles clashes of names and prepares the matching of paths. */
export function assemble(
  root: string,
  found: readonly Guide[],
  known: readonly Problem[],
): Guidance {
  const problems = [...known];
  const named = new Map<string, Guide>();
  for (const guide of found) {
    const { kind, id, file } = guide;
    if (isCopiedRule(guide, found)) continue;
    const key = `${kind} ${id.toLowerCase()}`;
    const first = named.get(key);
    if (!first) named.set(key, guide);
    // Instructions stack, so both load and the later one goes by its path.
    else if (kind === "instruction") named.set(file, { ...guide, id: file });
    else {
      const cause = `${first.file} is also the ${kind} "${id}", so this one is not loaded.`;
      problems.push({ rule: "name-clash", file, line: 1, cause, fix: "Rename one." });
    }
  }
  const guides = [...named.values()];
  const instructions = guides.filter((guide) => guide.kind === "instruction");
  return {
    instructions,
    agents: guides.filter((guide) => guide.kind === "agent"),
    prompts: guides.filter((guide) => guide.kind === "prompt"),
    skills: guides
      .filter((guide) => guide.kind === "skill")
      .filter(({ origin, isStandard }) => origin !== "skill-folder" || !isStandard),
    problems,
    matching: matcher(root, instructions),
  };
}

/** Teams that use several tools keep one instruction in the folder of each. */
function isCopiedRule(guide: Guide, found: readonly Guide[]): boolean {
  if (guide.kind !== "instruction" || guide.origin !== "rule-folder") return false;
  return found.some(
    (other) =>
      other.kind === "instruction" &&
      other.origin === undefined &&
      other.body === guide.body &&
      (other.always || other.applyTo.join() === guide.applyTo.join()),
  );
}

function matcher(root: string, instructions: readonly Instruction[]): Guidance["matching"] {
  const patterns = [...new Set(instructions.flatMap(({ applyTo }) => applyTo))];
  const compiled = patterns.map((pattern) => ({ pattern, globs: compilePattern(pattern) }));
  return (path) => {
    const absolute = resolve(root, path);
    if (!isWithin(absolute, root)) return [];
    const subject = nameOf(absolute, root).toLowerCase();
    const hits = new Set<string>();
    for (const { pattern, globs } of compiled)
      if (globs.some((glob) => glob.test(subject))) hits.add(pattern);
    const matches: Match[] = [];
    for (const instruction of instructions) {
      const pattern = instruction.applyTo.find((candidate) => hits.has(candidate));
      if (pattern) matches.push({ instruction, pattern });
    }
    return matches;
  };
}
