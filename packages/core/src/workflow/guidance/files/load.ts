import { entryAt } from "../../../base/files/paths.ts";
import { FileCache } from "../../../base/files/version.ts";
import { digest } from "../../../base/text/digest.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";
import { discover, type GuidanceFolders } from "./discover.ts";
import type { Guidance } from "./guide.ts";
import type { Parsed } from "./parse.ts";

/** A host needs no instructions to start, so their parsing can wait for the first request. */
type Scope = "all" | "offers";

export const NO_GUIDANCE: Guidance = {
  instructions: [],
  agents: [],
  prompts: [],
  skills: [],
  problems: [],
  matching: () => [],
};

/**
 * Gives a function that answers with the guidance now on disk. It parses only files that changed,
 * and returns the same object while nothing has. A bad file becomes a problem, never a rejection.
 * The parsers load with the first guidance file, so a project without any pays for none.
 */
export function guidanceLoader() {
  const cache = new FileCache<{ parsed: Parsed; identity: string }>();
  const last = new Map<Scope, { state: string; guidance: Guidance }>();
  return async (exclusions: Exclusions, where: GuidanceFolders, scope: Scope = "all") => {
    const found = discover(exclusions, where);
    const sources = found.sources.filter(({ kind }) => scope === "all" || kind !== "instruction");
    if (sources.length === 0 && found.problems.length === 0) return NO_GUIDANCE;
    const [{ parseGuide }, { assemble }] = await Promise.all([
      import("./parse.ts"),
      import("./assemble.ts"),
    ]);
    const files = sources.map((source) =>
      cache.get(`${source.kind} ${source.origin} ${source.file}`, entryAt(source.path), () => {
        const parsed = parseGuide(source);
        return { parsed, identity: digest(source.file, JSON.stringify(parsed)) };
      }),
    );
    const state = [
      ...files.map(({ identity }) => identity),
      ...found.problems.map(({ file }) => file),
    ].join();
    const known = last.get(scope);
    if (known?.state === state) return known.guidance;
    const guides = files.flatMap(({ parsed }) => parsed.guide ?? []);
    const problems = [...found.problems, ...files.flatMap(({ parsed }) => parsed.problems)];
    const guidance = assemble(exclusions.root, guides, problems);
    last.set(scope, { state, guidance });
    return guidance;
  };
}
