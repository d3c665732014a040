import type { Exclusions } from "../boundary/exclusion.ts";
import { entryAt } from "../boundary/paths.ts";
import { discover } from "./discover.ts";
import type { Guidance } from "./guide.ts";
import type { Parsed } from "./parse.ts";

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
  let cache = new Map<string, Parsed>();
  let last = { state: "", guidance: NO_GUIDANCE };
  return async (exclusions: Exclusions, folders: readonly string[]): Promise<Guidance> => {
    const found = discover(exclusions, folders);
    if (found.sources.length === 0 && found.problems.length === 0) return NO_GUIDANCE;
    const [{ parseGuide }, { assemble }] = await Promise.all([
      import("./parse.ts"),
      import("./assemble.ts"),
    ]);
    cache = new Map(
      found.sources.map((source) => {
        const key = `${source.file} ${stampOf(source.path)}`;
        return [key, cache.get(key) ?? parseGuide(source)];
      }),
    );
    const parsed = [...cache.values()];
    const guides = parsed.flatMap(({ guide }) => guide ?? []);
    const state = [...cache.keys(), ...found.problems.map(({ file }) => file)].join();
    if (state !== last.state) {
      const problems = [...found.problems, ...parsed.flatMap((file) => file.problems)];
      last = { state, guidance: assemble(exclusions.root, guides, problems) };
    }
    return last.guidance;
  };
}

function stampOf(path: string): string {
  const entry = entryAt(path);
  return `${entry?.ino} ${entry?.size} ${entry?.ctimeMs}`;
}
