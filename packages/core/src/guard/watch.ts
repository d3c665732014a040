import { join } from "node:path";
import { digest } from "../base/text/digest.ts";
import { readConfigText } from "../config/load.ts";
import { parseTags, splitLines } from "../history/tags.ts";
import type { PolicyFile, SharedEvent } from "../journal/events.ts";
import type { Session } from "../session/session.ts";
import { finishKilledBuilds } from "../workspace/markers/maintain.ts";
import { guidanceFault } from "../workspace/markers/marker-file.ts";

/*
 * A session follows the policy on disk, except for what changed while the model was running a
 * command: the model may have made that change, so it loosens nothing until the user says so.
 */

export function policyPath({ project, config }: Session, file: PolicyFile): string {
  return file === "config" ? project.configFile : join(project.root, config.lifecycleFile);
}

function policyText(session: Session, file: PolicyFile): string {
  const path = policyPath(session, file);
  return file === "config"
    ? readConfigText(path)
    : (session.project.files.readStrictly(path) ?? "");
}

/** Brings the config and the lifecycle file up to date. Throws while the config is invalid. */
export async function followPolicy(session: Session): Promise<void> {
  session.journal.catchUp();
  if (session.isSubagent) session.top.catchUp();
  follow(session, "config");
  session.config = await session.project.config(session.shared.policy.config);
  follow(session, "lifecycle");
}

function follow(session: Session, file: PolicyFile): void {
  const { policy, refusedPolicy, running } = session.shared;
  const text = policyText(session, file);
  if (text === policy[file] || digest(text) === refusedPolicy[file]) return;
  if (running.size === 0) {
    acceptPolicy(session, file);
    return;
  }
  session.share({ type: "policy-refused", file, digest: digest(text) });
  const name = session.project.name(policyPath(session, file));
  session.tell(
    `${name} changed while the model was running a command, so this session keeps the earlier version. Look at the change; to accept it, run /context-allow ${name}`,
  );
}

export function acceptPolicy(session: Session, file: PolicyFile): void {
  const text = policyText(session, file);
  const effects = file === "lifecycle" ? discardsBetween(session, text) : [];
  // The text goes last: if a crash tears this write, the effects are worked out again.
  session.share(...effects, { type: "policy", file, text });
}

/** A discard tag acts when it appears, so that `/context-restore` still works while it is there. */
function discardsBetween({ shared }: Session, text: string): SharedEvent[] {
  const discardsIn = (version: string) => new Set(parseTags(splitLines(version)).discards);
  const [before, after] = [discardsIn(shared.policy.lifecycle), discardsIn(text)];
  const cause = "lifecycle-file" as const;
  const added = [...after].filter((name) => !before.has(name));
  const removed = [...before].filter(
    (name) => !after.has(name) && shared.discarded.get(name) === cause,
  );
  return [
    ...added.map((name) => ({ type: "discard" as const, name, cause })),
    ...removed.map((name) => ({ type: "restore" as const, name, cause })),
  ];
}

/** Brings the list of closed directories up to date. */
export async function followMarkers(session: Session): Promise<void> {
  const { shared, project, config } = session;
  if (!project.host.disk) await finishKilledBuilds(project.root);
  if (shared.running.size > 0 && shared.closed.length > 0) {
    const disk = project.markers.view({
      configured: config.markers,
      held: [...shared.held],
    });
    for (const exclusion of shared.closed) {
      if (disk.over(exclusion.directory) || shared.allowed.has(exclusion.directory)) continue;
      session.share({ type: "held", exclusion });
      session.tell(
        `The marker in ${exclusion.name} vanished while the model was running a command. The directory stays closed in this session; put the marker back, or run /context-allow ${exclusion.name}`,
      );
    }
  }
  const { exclusions } = session;
  const closed = await exclusions.all();
  session.closed = closed;
  if (exclusions.partial)
    session.tell(
      `${project.root} has too many directories to search for markers. The file tools still honour every one; name deep ones that git ignores under "markers" in cleardesk.json, so that the shell does too.`,
    );
  const isSame =
    closed.length === shared.closed.length &&
    closed.every(({ directory }, at) => directory === shared.closed[at]?.directory);
  if (isSame) return;
  session.share({ type: "closed", directories: [...closed] });
  const faults = closed.flatMap(({ directory }) => guidanceFault(directory)?.message ?? []);
  if (faults.length > 0)
    session.tell(`${faults.join("\n")} Its directory is excluded all the same.`);
}

/** Call before anything runs that could write where the file tools may not. */
export function startRunning(session: Session): void {
  if (!session.shared.running.has(session.id))
    session.share({ type: "running", session: session.id, running: true });
}

/** Call once the policy has been followed for a new request: the session's commands have ended. */
export function stopRunning(session: Session): void {
  // A subagent that was killed never makes the request that would clear it.
  const ended = [...session.shared.running].filter(
    (id) => id === session.id || !session.isSubagent,
  );
  session.share(...ended.map((id) => ({ type: "running" as const, session: id, running: false })));
}
