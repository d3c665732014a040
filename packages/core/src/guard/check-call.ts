import { existsSync } from "node:fs";
import { LONGEST_PATH, resolvePath } from "../base/files/paths.ts";
import { toolMatcher } from "../config/globs.ts";
import { findRoot } from "../config/load.ts";
import { changesFiles, runsProgram, spellings } from "../history/action.ts";
import { type Decision, type Step, tellOnce } from "../session/step.ts";
import type { CallView, View } from "../session/view.ts";
import { exclusionName, firstOver } from "../workspace/markers/exclusion.ts";
import { refuseWrite, type WritePolicy } from "../workspace/writes/write-policy.ts";
import { followMarkersCheaply, isStrict } from "./follow-markers.ts";
import { isUnchecked } from "./follow-policy.ts";
import { type Objection, otherTools, refuse } from "./refuse.ts";

export function writePolicyOf({ exclusions, config, project, shared }: View): WritePolicy {
  const { accepted } = shared.policy;
  return {
    exclusions,
    rules: config.writeRules,
    lifecycleFile: config.lifecycleFile,
    hostSettings: project.host.profile?.settings?.(project.directory) ?? [],
    directory: project.directory,
    hasPolicy:
      shared.markers.excluded.length + shared.markers.allowed.size > 0 ||
      accepted.config + accepted.lifecycle !== "" ||
      Object.keys(project.options).length > 0,
  };
}

/** From now on that name is checked both as the native tool and as an unknown one. */
export const noteForeignTool: Step<CallView> = ({ call, shared }) =>
  call.foreign && !shared.policy.foreignTools.has(call.tool)
    ? [{ type: "foreign", tool: call.tool }]
    : [];

/** A read is judged by its path alone. For a program or a write, any marker at all counts. */
export const followMarkersForCall: Step<CallView> = (view) =>
  isUnchecked(view) || changesFiles(view.action) ? followMarkersCheaply(view) : [];

export const checkPaths: Step<CallView> = async (view) =>
  runsProgram(view.action) ? [] : refuse(view, view.action.tool, await objectToPaths(view));

async function objectToPaths(view: CallView): Promise<Objection | undefined> {
  const { action, project, shared } = view;
  if (action.paths.length === 0) return undefined;
  if (action.paths.some(({ length }) => length > LONGEST_PATH))
    return `A path is over ${LONGEST_PATH} characters long. Give a shorter one.`;
  const { exclusions } = view;
  const policy = changesFiles(action) && writePolicyOf(view);
  for (const path of action.paths) {
    for (const spelling of spellings(path)) {
      const objection = policy
        ? await refuseWrite({ path: spelling, removes: action.removes.includes(path) }, policy)
        : exclusions.over(spelling);
      // The config's globs are about the name as given, not about its look-alikes.
      if (objection && (spelling === path || typeof objection !== "string")) return objection;
    }
  }
  // Another project has its own policy, and its shell could read what is excluded in this one.
  const leaves = (path: string) => existsSync(path) && findRoot(path) !== project.root;
  return action.kind === "enter" && shared.markers.excluded.length > 0 && action.paths.some(leaves)
    ? "The session cannot leave this project, because it has excluded directories. Do not retry; the user can move it."
    : undefined;
}

export const checkProgram: Step<CallView> = async (view) => {
  const { action, config, shared } = view;
  if (!isUnchecked(view)) return [];
  const isShell = action.kind === "shell";
  const isHostShell = isShell && !shared.policy.foreignTools.has(action.tool);
  if (isStrict(view) && !isHostShell && !toolMatcher(config.allowTools)(action.tool))
    return refuseTool(view);
  return refuse(view, action.tool, isShell ? await objectToCommand(view) : objectToInput(view));
};

function refuseTool(view: CallView): Decision[] {
  const { tool } = view.action;
  const notice = `The tool ${tool} is off, because ${view.shared.markers.excluded.map(exclusionName)[0]} is excluded and the project is in strict mode. To allow it with its output screened, add "${tool}" to "allowTools" in cleardesk.json.`;
  const refusal = `${tool} is off, because this project has excluded directories. Do not retry. ${otherTools(view)}`;
  return [...tellOnce(view, notice), ...refuse(view, tool, refusal)];
}

/** Also where no marker is known: a command can name a marked directory outside the project. */
async function objectToCommand(view: CallView): Promise<Objection | undefined> {
  const { checkCommand, writtenPaths } = await import("../workspace/shell/check-command.ts");
  const { exclusions, project, shared, action } = view;
  const {
    command = "",
    paths: [cwd = project.directory],
  } = action;
  let objection: Objection | undefined =
    exclusions.over(cwd) ?? (await checkCommand(command, cwd, exclusions));
  if (shared.markers.excluded.length === 0) return objection;
  // `write.allow` is for the file tools: builds must be able to write their output.
  const policy = { ...writePolicyOf(view), rules: [] };
  for (const path of writtenPaths(command, cwd))
    objection ??= await refuseWrite({ path, removes: false }, policy);
  return objection;
}

/** An unknown tool's arguments mean nothing to us, but these names for a path are near universal. */
function objectToInput({ call, exclusions, project }: CallView): Objection | undefined {
  const paths = Object.entries(call.input)
    .flatMap(([key, value]) => (/path|file|dir|uri/i.test(key) ? [value].flat() : []))
    .filter((value): value is string => typeof value === "string" && value.length < LONGEST_PATH)
    .map((path) => resolvePath(path, project.directory));
  return firstOver(exclusions, paths);
}
