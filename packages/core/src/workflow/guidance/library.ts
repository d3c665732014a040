import { cached } from "../../base/cache/cached.ts";
import { digest } from "../../base/text/digest.ts";
import { followSource } from "../../context/blocks/sources.ts";
import { OWN_COMMANDS } from "../../contract/tool.ts";
import type { Project } from "../../session/project.ts";
import { type Decision, type Step, tell } from "../../session/step.ts";
import type { View } from "../../session/view.ts";
import type { Guidance, Guide, Problem } from "./files/guide.ts";
import { guidanceLoader } from "./files/load.ts";

/** With more files than this, a search of the folders takes longer than all else in a request. */
const MANY_FILES = 200;
const MOST_TOLD = 5;
/** These do not keep a file from loading. Unmapped tools are told of when their file is used. */
const MINOR: readonly Problem["rule"][] = ["loose-front-matter", "unmapped-tool"];

export const loaderOf = cached((_project: Project) => guidanceLoader());

/** A host loads AGENTS.md from any project, but skills and prompts only from one that it trusts. */
export const asTrusted = ({ host }: Project, guidance: Guidance): Guidance =>
  host.trusted() ? guidance : { ...guidance, agents: [], prompts: [], skills: [] };

const lastSearch = cached((_project: Project): { key?: string; guidance?: Guidance } => ({}));

/** Makes the next `guidanceOf` search the folders again, however many files they hold. */
export function expireGuidanceCache(project: Project): void {
  delete lastSearch(project).guidance;
}

/** The project's guidance files, searched for once in each call to the planner. */
export const guidanceOf = cached(async (view: View): Promise<Guidance> => {
  const { id, project, config, shared } = view;
  const { folders } = config.guidance;
  const last = lastSearch(project);
  const key = [id, shared.markers.generation, ...folders].join("\n");
  if (last.key !== key || !last.guidance || guidesIn(last.guidance).length <= MANY_FILES) {
    const ruleFolders = project.host.profile?.ruleFolders;
    const guidance = await loaderOf(project)(view.exclusions, { folders, ruleFolders });
    Object.assign(last, { key, guidance });
    return asTrusted(project, guidance);
  }
  return asTrusted(project, last.guidance);
});

const guidesIn = ({ instructions, agents, prompts, skills }: Guidance): Guide[] => [
  ...instructions,
  ...agents,
  ...prompts,
  ...skills,
];

const mayHoldBlocks = cached(({ body }: Guide) => body.includes("<!--") && /block_id/i.test(body));

/** Journals the guides' blocks, so that one can be discarded early, and reports their faults. */
export const followGuidance: Step = async (view) => {
  const guidance = await guidanceOf(view);
  const { instructions, agents, skills, problems } = guidance;
  const sources = [...instructions, ...agents, ...skills].filter(
    (guide) => mayHoldBlocks(guide) || view.shared.blocks.sources.has(guide.path),
  );
  const faults = problems.filter(({ rule }) => !MINOR.includes(rule));
  return [
    ...sources.flatMap(({ path, body }) => followSource(view, path, body)),
    ...tellProblems(view, [...faults, ...nameClashes(view.project, guidance)]),
  ];
};

function nameClashes({ host }: Project, { agents, prompts }: Guidance): Problem[] {
  return [...agents, ...prompts]
    .filter(({ kind, id }) => isTaken(host, kind, id))
    .map(({ kind, id, file }) => {
      const taken = kind === "agent" ? `an agent "${id}"` : `a command /${id}`;
      const cause = `There is already ${taken}, so this one is not offered.`;
      return { rule: "name-clash", file, line: 1, cause, fix: "Rename it." };
    });
}

export const isTaken = (host: Project["host"], kind: "agent" | "prompt", name: string): boolean =>
  (kind === "prompt" && OWN_COMMANDS.some((own) => own === name)) ||
  Boolean(host.isTaken?.(kind, name));

export function tellProblems({ shared }: View, problems: readonly Problem[]): Decision[] {
  const lines = problems
    .map(({ file, line, cause, fix }) => `${file}:${line}: ${cause} ${fix}`)
    .filter((line) => !shared.notices.told.has(digest(line)));
  const more = lines.slice(MOST_TOLD);
  return [
    ...lines.slice(0, MOST_TOLD).map((line) => tell(line)),
    ...more.map((line) => ({ type: "told" as const, digest: digest(line) })),
    ...(more.length > 0 ? [tell(`And ${more.length} more. Run cleardesk lint.`)] : []),
  ];
}
