import { hooksFolder } from "./child.ts";
import type { Engine } from "./engine.ts";
import { noticed } from "./forward.ts";

/** A Claude Code that this one starts inherits its variables, so each names the process that set it. */
async function hostId($: Engine): Promise<string> {
  return (await $.process.hookEnv()).CLAUDE_PID ?? "";
}

/**
 * Call on an event that the host keeps from a mod under managed settings. In the terminal, the first
 * comes while `session.start` is running.
 */
export async function noteHearsAll($: Engine): Promise<void> {
  if (noticed.hearsAll) return;
  noticed.hearsAll = true;
  await $.env.set("CLEARDESK_HEARS_ALL", await hostId($));
  // The host would refuse to send a history that is too long as it stands, though it fits once edited.
  if (!(await $.env.get("CLAUDE_CODE_BLOCKING_LIMIT_OVERRIDE")))
    await $.env.set("CLAUDE_CODE_BLOCKING_LIMIT_OVERRIDE", "100000000");
}

let hasAsked = false;

/**
 * A mod that is installed into a running session has missed `SessionStart`. To compose a prompt, which
 * is sent nowhere, raises another event that managed settings keep from it.
 */
export async function learnWhatItHears($: Engine): Promise<void> {
  if (noticed.hearsAll || hasAsked) return;
  hasAsked = true;
  await $.prompt.compose().catch(() => {});
}

let isPrepared = false;

/** Sets the variables by which the host's shell and the load guard learn of Cleardesk. */
export async function prepareHost($: Engine): Promise<void> {
  if (isPrepared) return;
  const id = await hostId($);
  await $.env.set("CLEARDESK_LOADED", id);
  // A mod that is loaded again does not hear `SessionStart` again.
  if ((await $.env.get("CLEARDESK_HEARS_ALL")) === id) noticed.hearsAll = true;

  // Each shell command starts with our script, which runs the user's own.
  const users = await $.env.get("CLAUDE_ENV_FILE");
  if (users && !users.endsWith("/hooks/shell-env.sh"))
    await $.env.set("CLEARDESK_USER_ENV_FILE", users);
  await $.env.set("CLAUDE_ENV_FILE", `${await hooksFolder($)}/shell-env.sh`);
  isPrepared = true;
}
