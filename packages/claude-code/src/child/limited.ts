import { statSync } from "node:fs";
import { type Item, resolvePath, type ToolCall } from "@cleardesk/core";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { skillList } from "./guidance.ts";
import type { Registry } from "./registry.ts";
import { idleTools } from "./search.ts";

/* Where requests cannot be edited, text is checked on its way into the conversation instead. */

const OFF =
  "Off: expiry, receipts, blocks, instructions by file, and markers for what the host adds itself, such as CLAUDE.md, git's status and earlier history. Still on: markers for tools, commands and @files, strict and screened mode, write rules, tasks, verification and Assist.";
const MANAGED = `Claude Code keeps its requests from Cleardesk here, as it does under managed settings or a Team or Enterprise login. ${OFF} An administrator turns the rest on by listing Cleardesk under "extraKnownMarketplaces" and "enabledPlugins" in the managed settings.`;
const SIGNED = `Requests to Bedrock are signed, so Cleardesk cannot edit them. ${OFF} An administrator turns the rest on by giving you a Bedrock API key, in AWS_BEARER_TOKEN_BEDROCK.`;

export const limitsOf = (call: HostCall): string => (call.origin.hearsAll ? SIGNED : MANAGED);

/** These act only on requests. To run one would report a change that never happens. */
export const NEEDS_REQUESTS = ["context-discard", "context-restore"];

const told = new WeakSet<Bridge>();

export function tellOfLimits(bridge: Bridge, call: HostCall): void {
  if (told.has(bridge)) return;
  told.add(bridge);
  call.tell("log", limitsOf(call));
  call.tell("status", "guards only");
}

/** What core would make of a request that held only these items. It moves nothing. */
export function planAlone(bridge: Bridge, call: HostCall, items: Item[]) {
  const { desk, id } = bridge.enter(call);
  const model = { id: "", protocol: "anthropic", context: 0, output: 0 };
  return desk.plan(id, { items, model, overhead: 0, canRecall: true, aside: true });
}

/** Hides the tools that an edit would have left out, and gives the text that it would have added. */
export async function standIn(bridge: Bridge, registry: Registry, call: HostCall): Promise<string> {
  if (bridge.editsRequests(call)) {
    registry.hideTools(call, []);
    return "";
  }
  const { desk, id } = bridge.enter(call);
  const plan = await planAlone(bridge, call, []);
  registry.hideTools(call, await idleTools(desk, id, plan));
  const { notes } = await desk.inspect({ session: id, notes: true });
  return [skillList(bridge.offers), plan.standing, ...notes].filter(Boolean).join("\n\n");
}

/** A result less any excluded text, if it has some and no edit of a request will take that out. */
export async function screened(
  bridge: Bridge,
  call: HostCall,
  toolCall: ToolCall,
  { text, failed }: { text: string; failed: boolean },
): Promise<string | undefined> {
  if (bridge.editsRequests(call)) return undefined;
  const { changes } = await planAlone(bridge, call, [
    { kind: "reply", complete: true },
    { kind: "call", ...toolCall },
    { kind: "result", id: toolCall.id, text, failed },
  ]);
  return changes[2]?.text;
}

/** Under managed settings no hook sees a skill's text, so an excluded one is not started. */
export async function refuseSkill(
  bridge: Bridge,
  call: HostCall,
  name: string,
): Promise<string | undefined> {
  const { desk, id, definitions } = bridge.enter(call);
  const path = bridge.editsRequests(call) ? undefined : definitions.skill(name.replace(/^\//, ""));
  if (!path || (await desk.inspect({ session: id, paths: [path] })).excluded.length === 0)
    return undefined;
  return `${name} was not run, because its file is excluded.`;
}

/** The host lists a directory that follows an `@`, and no hook can refuse that listing alone. */
export async function refuseFolder(
  bridge: Bridge,
  call: HostCall,
  prompt: string,
): Promise<string | undefined> {
  if (bridge.editsRequests(call)) return undefined;
  const { desk, id } = bridge.enter(call);
  const paths = [...prompt.matchAll(/(?<=^|\s)@(?:"([^"\n]{1,255})"|(\S{1,255}\b))/g)]
    .map(([, quoted, plain = ""]) => resolvePath(quoted ?? plain, call.origin.cwd))
    .filter(isDirectory);
  const [folder] = paths.length > 0 ? (await desk.inspect({ session: id, paths })).excluded : [];
  return folder && `${folder} is excluded, and would be listed. Send the message without its @.`;
}

function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
