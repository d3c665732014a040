import { join } from "node:path";
import { LONGEST_PATH } from "../base/files/paths.ts";
import { statOf } from "../base/files/source-file.ts";
import { clip } from "../base/text/bytes.ts";
import { digest } from "../base/text/digest.ts";
import { DEFAULTS } from "../config/defaults.ts";
import { toolMatcher } from "../config/globs.ts";
import { findRoot } from "../config/load.ts";
import type { Input } from "../contract/item.ts";
import { type Action, changesFiles, resolvePath, spellings } from "../history/action.ts";
import type { Feature } from "../session/feature.ts";
import type { Session } from "../session/session.ts";
import { type Exclusion, MARKER } from "../workspace/markers/exclusion.ts";
import { refusal } from "../workspace/markers/refusal.ts";
import { refuseWrite, type WritePolicy } from "../workspace/writes/write-policy.ts";
import { assistCovers } from "./assist.ts";
import { followMarkers, startRunning } from "./watch.ts";

/** The directory that closes a call, or the message for the model. */
type Objection = Exclusion | string | undefined;

export const isStrict = ({ closed, config }: Session): boolean =>
  closed.length > 0 && config.shell === "strict";

export const writePolicyOf = ({ exclusions, config, project, closed }: Session): WritePolicy => ({
  exclusions,
  rules: [config.write],
  lifecycleFile: config.lifecycleFile,
  hostSettings: project.host.profile?.settings?.(project.directory) ?? [],
  hasPolicy:
    closed.length > 0 ||
    config !== DEFAULTS ||
    [project.configFile, join(project.root, config.lifecycleFile)].some((file) => statOf(file)),
  directory: project.directory,
});

/** Whether a call can do anything at all, out of sight of the path checks. */
export const runsAnything = ({ kind }: Action): boolean => kind === "shell" || kind === "unknown";

/**
 * Native names that other plugins have taken. Such a tool is checked as both native and unknown.
 */
export const foreignTools = ({ project }: Session) => project.service(noNames);
const noNames = () => new Set<string>();

/** Decides whether a tool call may run. Returns the refusal to give the model if not. */
export async function admit(
  session: Session,
  action: Action,
  input: Input,
  features: readonly Feature[],
): Promise<string | undefined> {
  let objection = runsAnything(action)
    ? await objectToProgram(session, action, input)
    : await objectToPaths(session, action);
  const isForeign = !runsAnything(action) && foreignTools(session).has(action.tool);
  if (isForeign)
    objection ??= await objectToProgram(session, { ...action, kind: "unknown" }, input);
  if (action.kind === "enter") objection ??= objectToLeaving(session, action);
  for (const feature of features) objection ??= await feature.refuse?.(session, action, input);
  if (objection !== undefined) return refuse(session, action.tool, objection);
  if (isForeign || runsAnything(action)) startRunning(session);
  for (const feature of features) await feature.start?.(session, action);
  return undefined;
}

/** Words a refusal and journals it. */
export function refuse(session: Session, tool: string, objection: Exclusion | string): string {
  const closed = typeof objection === "string" ? undefined : objection;
  const text = closed
    ? refusal(closed, {
        repeat: session.state.refusedDirectories.has(closed.name),
        assist: assistCovers(session, closed),
      })
    : String(objection);
  const cause = closed ? "marker" : clip(text, 80);
  session.record({ type: "refused", tool, digest: digest(text), cause, directory: closed?.name });
  return text;
}

async function objectToPaths(session: Session, action: Action): Promise<Objection> {
  if (action.paths.length === 0) return undefined;
  if (action.paths.some(({ length }) => length > LONGEST_PATH))
    return `A path is over ${LONGEST_PATH} characters long. Give a shorter one.`;
  const policy = writePolicyOf(session);
  for (const path of action.paths) {
    for (const spelling of spellings(path)) {
      const objection = changesFiles(action)
        ? await refuseWrite({ path: spelling, removes: action.removes.includes(path) }, policy)
        : policy.exclusions.over(spelling);
      // The config's globs are about the name as given, not about its look-alikes.
      if (objection && (spelling === path || typeof objection !== "string")) return objection;
    }
  }
  return undefined;
}

/** Another project has its own policy, and its shell could read what is closed in this one. */
function objectToLeaving({ closed, project }: Session, { paths }: Action): Objection {
  const leaves = paths.some((path) => statOf(path) && findRoot(path) !== project.root);
  return leaves && closed.length > 0
    ? "The session cannot leave this project, because it has excluded directories. Do not retry; the user can move it."
    : undefined;
}

async function objectToProgram(session: Session, action: Action, input: Input): Promise<Objection> {
  await followMarkers(session);
  if (session.closed.length === 0) return undefined;
  const isAdmitted = toolMatcher(session.config.allowTools)(action.tool);
  if (isStrict(session) && (action.kind === "shell" || !isAdmitted))
    return refuseInStrictMode(session, action);
  const { exclusions, project } = session;
  if (action.kind === "unknown") {
    // Such a tool's arguments mean nothing to us, but these names are near universal.
    const named = Object.entries(input).flatMap(([key, value]) =>
      /path|file|dir|uri/i.test(key) ? [value].flat() : [],
    );
    const paths = named.filter(
      (value): value is string => typeof value === "string" && value.length < 4096,
    );
    return paths.map((path) => exclusions.over(resolvePath(path, project.directory))).find(Boolean);
  }
  const { checkCommand, writtenPaths } = await import("../workspace/shell/check-command.ts");
  const {
    command = "",
    paths: [cwd = project.directory],
  } = action;
  let objection: Objection = exclusions.over(cwd) ?? (await checkCommand(command, cwd, exclusions));
  // `write.allow` is for the file tools: builds must be able to write their output.
  const policy = { ...writePolicyOf(session), rules: [] };
  for (const path of writtenPaths(command, cwd))
    objection ??= await refuseWrite({ path, removes: false }, policy);
  return objection;
}

function refuseInStrictMode(session: Session, { kind, tool }: Action): string {
  const { config, project, closed } = session;
  const tasks = Object.keys(config.tasks);
  const setting = kind === "shell" ? 'set "shell": "screened"' : `add "${tool}" to "allowTools"`;
  session.tell(
    `${kind === "shell" ? "The model's shell" : `The tool ${tool}`} is off, because ${closed[0]?.name}/ holds ${MARKER} and the project is in strict mode. To allow it with its output screened, ${setting} in cleardesk.json.${kind === "shell" && tasks.length === 0 ? ' Builds and tests can go in "tasks".' : ""}`,
  );
  const builds =
    tasks.length > 0 ? `run_task (${tasks.join(", ")})` : "for a build or test, ask the user";
  return `${tool} is off, because this project has excluded directories. Do not retry. Use ${project.host.dialect.fileTools}; git_view for status, diff, log, show and blame; file_op to delete, move or make a directory; ${builds}.`;
}
