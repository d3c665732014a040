import { join } from "node:path";
import { digest } from "../base/text/digest.ts";
import { readConfigText } from "../config/load.ts";
import { loosens, onlyTightens } from "../config/tighten.ts";
import { runsProgram } from "../history/action.ts";
import { parseTags, splitLines } from "../history/tags.ts";
import type { PolicyFile } from "../journal/format/events.ts";
import { type Decision, type Step, tell } from "../session/step.ts";
import type { CallView, View } from "../session/view.ts";

/*
 * A session follows the policy files on disk. But a program that the model ran may have changed
 * them, so such a change can only tighten the policy until the user accepts it.
 */

export function policyPath({ project, config }: View, file: PolicyFile): string {
  return file === "config" ? project.configFile : join(project.root, config.lifecycleFile);
}

function policyText(view: View, file: PolicyFile): string {
  const path = policyPath(view, file);
  return file === "config" ? readConfigText(path) : (view.project.files.readStrictly(path) ?? "");
}

/** Throws while the config is invalid. */
export const followConfig: Step = async (view) => {
  const { project, shared } = view;
  const text = policyText(view, "config");
  const { accepted, pending, hasRunProgram } = shared.policy;
  const after = await project.parseConfig(text);
  if (text === (pending.config?.text ?? accepted.config)) return [];
  const before = await project.parseConfig(accepted.config).catch(() => after);
  if (changedDuringCommand(view, "config", text) && !onlyTightens(before, after))
    return holdBack(view, "config", text, false);
  if (hasRunProgram && loosens(before, after)) return holdBack(view, "config", text, true);
  return adopt(view, "config", text);
};

export const followLifecycleFile: Step = (view) => {
  const { accepted, pending } = view.shared.policy;
  const text = policyText(view, "lifecycle");
  if (text === (pending.lifecycle?.text ?? accepted.lifecycle)) return [];
  return changedDuringCommand(view, "lifecycle", text) && text !== accepted.lifecycle
    ? holdBack(view, "lifecycle", text, false)
    : adopt(view, "lifecycle", text);
};

function changedDuringCommand({ shared }: View, file: PolicyFile, text: string): boolean {
  const { running, pending } = shared.policy;
  return running.size > 0 || pending[file]?.digest === digest(text);
}

function holdBack(view: View, file: PolicyFile, text: string, whileIdle: boolean): Decision[] {
  const name = view.project.name(policyPath(view, file));
  const cause = whileIdle
    ? "now allows more, and a process that the model started could have changed it. The rest of the change applies"
    : `changed while the model was running a command, so this session ${file === "config" ? "takes only what it tightens" : "keeps the earlier version"}`;
  return [
    { type: "policy-refused", file, digest: digest(text), text, whileIdle },
    tell(`${name} ${cause}. Look at the change; to accept it all, run /context-allow ${name}`),
  ];
}

function adopt(view: View, file: PolicyFile, text: string): Decision[] {
  const name = view.project.name(policyPath(view, file));
  const isUnderWay = view.isSubagent || view.own.requests.last !== undefined;
  const notice = isUnderWay ? [tell(`${name} changed, and this session follows it.`, "info")] : [];
  return [...notice, ...acceptance(view, file, text)];
}

/** The events by which a session takes a version of a policy file as the user's. */
export function acceptance(
  view: View,
  file: PolicyFile,
  text = policyText(view, file),
): Decision[] {
  // The text goes last: if a crash tears this write, the discards are worked out again.
  return [...(file === "lifecycle" ? discardsIn(view, text) : []), { type: "policy", file, text }];
}

/** A discard tag acts when it appears, so that `/context-restore` still works while it is there. */
function discardsIn({ shared }: View, text: string): Decision[] {
  const tagged = (version: string) => new Set(parseTags(splitLines(version)).discards);
  const [before, after] = [tagged(shared.policy.accepted.lifecycle), tagged(text)];
  const cause = "lifecycle-file" as const;
  const added = [...after].filter((name) => !before.has(name));
  const removed = [...before].filter(
    (name) => !after.has(name) && shared.blocks.discarded.get(name) === cause,
  );
  return [
    ...added.map((name) => ({ type: "discard" as const, name, cause })),
    ...removed.map((name) => ({ type: "restore" as const, name, cause })),
  ];
}

/** Whether a call could do anything at all. Another plugin's tool could, whatever it is called. */
export const isUnchecked = ({ action, shared }: CallView): boolean =>
  runsProgram(action) || shared.policy.foreignTools.has(action.tool);

export const noteProgramStart: Step<CallView> = (view) =>
  isUnchecked(view) && !view.shared.policy.running.has(view.id)
    ? [{ type: "running", session: view.id, running: true }]
    : [];

/** Once the policy has been followed for a new request, the session's commands have ended. */
export const noteProgramsEnded: Step = ({ id, isSubagent, shared }) =>
  [...shared.policy.running]
    // A subagent that was killed never makes the request that would clear it.
    .filter((session) => session === id || !isSubagent)
    .map((session) => ({ type: "running", session, running: false }));
