import type { Item } from "@cleardesk/core";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { skillList } from "./guidance.ts";
import { idleTools } from "./search.ts";

/* Where requests cannot be edited, text is checked on its way into the conversation instead. */

const OFF =
  "Off: blocks, consume-once, expiry, receipts, the savings, and markers for instruction files and earlier history. Still on: markers for tools, commands and @mentions, strict and screened mode, write rules, tasks and Assist.";
const MANAGED = `Claude Code keeps its requests from Cleardesk here, as it does under managed settings or a Team or Enterprise login. ${OFF} An administrator turns the rest on by listing Cleardesk under "extraKnownMarketplaces" and "enabledPlugins" in the managed settings.`;
const SIGNED = `Requests to Bedrock are signed, so Cleardesk cannot edit them. ${OFF} An administrator turns the rest on by giving you a Bedrock API key, in AWS_BEARER_TOKEN_BEDROCK.`;

const told = new WeakSet<Bridge>();

export function tellOfLimits(bridge: Bridge, call: HostCall): void {
  if (told.has(bridge)) return;
  told.add(bridge);
  call.tell("log", call.origin.hearsAll ? SIGNED : MANAGED);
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
