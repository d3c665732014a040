import { dirname, isAbsolute, join, sep } from "node:path";
import { memoizeByOwner } from "../../base/cache/memoize.ts";
import { nameOf, realPath, resolvePath } from "../../base/files/paths.ts";
import { globMatcher } from "../../base/text/glob.ts";
import type { Entry } from "../../history/ledger.ts";
import { systemEntries } from "../../history/tally.ts";
import type { Project } from "../../session/project.ts";
import type { HistoryView } from "../../session/view.ts";
import { guidanceOf } from "./library.ts";

const lastAnswer = memoizeByOwner<string[]>();

/** The paths of the instruction files that the host puts into its own system prompt. */
export async function loadedByHost(view: HistoryView): Promise<string[]> {
  const { project, entries, own } = view;
  const { instructions } = await guidanceOf(view);
  if (instructions.length === 0) return [];
  const system = systemEntries(entries);
  // Some hosts show their system prompt only after the request is planned.
  const unseen = system.length > 0 ? [] : (project.host.profile?.instructionFiles ?? []);
  const rootFile = unseen.map((name) => project.files.read(join(project.root, name))).find(Boolean);
  const texts = [rootFile ?? "", ...system.map(({ original }) => original.text)];
  return lastAnswer(own, [instructions, ...texts], () => {
    const named = new Set(system.flatMap(instructionPaths));
    const isConfigured = configuredMatcher(project);
    // Teams copy or link copilot-instructions.md to AGENTS.md.
    const whole = texts.join("\n").replaceAll("\r\n", "\n");
    return instructions
      .filter(
        ({ path, file, always, body }) =>
          named.has(path) ||
          isConfigured(join(project.root, file)) ||
          (always && whole.includes(body.trim())),
      )
      .map(({ path }) => path);
  });
}

const instructionPaths = ({ passages }: Entry): string[] =>
  passages.flatMap(({ origin, path }) => (origin === "instructions" && path ? realPath(path) : []));

/** The host tries a relative pattern in its directory, and in each above that up to the root. */
function configuredMatcher(project: Project): (path: string) => boolean {
  const patterns = project.host.instructions?.().filter(Boolean) ?? [];
  if (patterns.length === 0) return () => false;
  const globs = patterns.map((pattern) =>
    pattern.startsWith("~/") || isAbsolute(pattern)
      ? realPath(resolvePath(pattern, project.root)).replaceAll(sep, "/")
      : pattern,
  );
  const matches = globMatcher(globs, { dot: true, nonegate: true });
  const bases = [project.root];
  for (let at = realPath(project.directory); at.length > project.root.length; at = dirname(at))
    bases.push(at);
  return (path) =>
    matches(path.replaceAll(sep, "/")) || bases.some((base) => matches(nameOf(path, base)));
}
