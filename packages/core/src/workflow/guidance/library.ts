import { digest } from "../../base/text/digest.ts";
import { learnSource } from "../../context/blocks/blocks.ts";
import type { Project } from "../../session/project.ts";
import { perSession, type Session } from "../../session/session.ts";
import type { Guidance, Problem } from "./files/guide.ts";
import { guidanceLoader, NO_GUIDANCE } from "./files/load.ts";

/** With more files than this, the folders are searched once a turn instead of once a request. */
const MANY_FILES = 200;
const MOST_TOLD = 5;
/** These do not keep a file from loading. Unmapped tools are told of when their file is used. */
const MINOR: readonly Problem["rule"][] = ["loose-front-matter", "unmapped-tool"];

const createLibrary = () => ({
  load: guidanceLoader(),
  /** The ids of the agents that the host has been given, which outlive their files there. */
  registered: new Set<string>(),
  /** Guides that the host was not given, because their names are taken. */
  clashes: [] as readonly Problem[],
});

export const libraryOf = (project: Project) => project.service(createLibrary);

/** Pi loads AGENTS.md from any project, but skills and prompts only from one that is trusted. */
export const asTrusted = ({ host }: Project, guidance: Guidance): Guidance =>
  host.trusted() ? guidance : { ...guidance, agents: [], prompts: [], skills: [] };

const views = perSession((): { guidance: Guidance; loadedFor?: string | undefined } => ({
  guidance: NO_GUIDANCE,
}));

/** As of the last `followGuidance`. */
export const guidanceOf = (session: Session): Guidance =>
  asTrusted(session.project, views(session).guidance);

export function isLarge(session: Session): boolean {
  const { instructions, agents, prompts, skills } = views(session).guidance;
  return instructions.length + agents.length + prompts.length + skills.length > MANY_FILES;
}

/** Makes the next `followGuidance` look at the disk, however large the project. */
export function doubtGuidance(session: Session): void {
  views(session).loadedFor = undefined;
}

/** Brings a session's guidance up to date, and tells the user what is wrong with it. */
export async function followGuidance(session: Session): Promise<void> {
  const { project, config, shared } = session;
  const view = views(session);
  const { folders } = config.guidance;
  const ruleFolders = project.host.profile?.ruleFolders;
  const loadedFor = [shared.generation, ...folders].join("\n");
  if (isLarge(session) && view.loadedFor === loadedFor) return;
  const library = libraryOf(project);
  const guidance = await library.load(session.exclusions, { folders, ruleFolders });
  const isNew = guidance !== view.guidance;
  Object.assign(view, { guidance, loadedFor });
  if (isNew) learnBlocks(session);
  const faults = isNew ? guidance.problems.filter(({ rule }) => !MINOR.includes(rule)) : [];
  tellProblems(session, [...faults, ...library.clashes]);
}

/** So that the user can discard a block before its file has applied. */
function learnBlocks(session: Session): void {
  const { instructions, agents, skills } = guidanceOf(session);
  for (const { path, body } of [...instructions, ...agents, ...skills])
    if (session.shared.sources.has(path) || (body.includes("<!--") && /block_id/i.test(body)))
      learnSource(session, path, session.project.files.read(path) ?? body);
}

/** One notice for all that is new: a host shows only the last of several toasts. */
export function tellProblems(session: Session, problems: readonly Problem[]): void {
  const lines = problems
    .map(({ file, line, cause, fix }) => `${file}:${line}: ${cause} ${fix}`)
    .filter((line) => !session.shared.told.has(digest(line)));
  if (lines.length === 0) return;
  const more = lines.length - MOST_TOLD;
  const rest = more > 0 ? [`And ${more} more. Run cleardesk lint.`] : [];
  session.tell([...lines.slice(0, MOST_TOLD), ...rest].join("\n"));
  session.share(...lines.map((line) => ({ type: "told" as const, digest: digest(line) })));
}
