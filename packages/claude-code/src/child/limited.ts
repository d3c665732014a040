import type { Item, ToolCall } from "@cleardesk/core";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { skillList } from "./guidance.ts";
import { idleTools } from "./search.ts";

/* Where requests cannot be edited, text is checked on its way into the conversation instead. */

const OFF =
  "Off: expiry, receipts, blocks, pins, verification, instructions by file, and markers for what the host adds itself, such as CLAUDE.md, git's status and earlier history. Still on: markers for tools and @files, strict and screened mode, write rules, tasks and Assist.";
const MANAGED = `Claude Code keeps its requests from Cleardesk here, as it does under managed settings or a Team or Enterprise login. ${OFF} An administrator turns the rest on by listing Cleardesk under "extraKnownMarketplaces" and "enabledPlugins" in the managed settings.`;
const SIGNED = `Requests to Bedrock are signed, so Cleardesk cannot edit them. ${OFF} An administrator turns the rest on by giving you a Bedrock API key, in AWS_BEARER_TOKEN_BEDROCK.`;

export const limitsOf = (call: HostCall): string => (call.origin.hearsAll ? SIGNED : MANAGED);

/** These act only on requests. To run one would report a change that never happens. */
export const NEEDS_REQUESTS = [
  "context-status",
  "context-discard",
  "context-restore",
  "context-pin",
];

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

/** What core would add to a system prompt, and the tools that it would leave out. */
export async function standingAlone(bridge: Bridge, call: HostCall) {
  const skills = skillList(bridge.offers);
  const plan = await planAlone(bridge, call, []);
  const text = [skills, plan.standing].filter(Boolean).join("\n\n");
  return { text, idle: await idleTools(bridge.enter(call).desk, call.id, plan) };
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
