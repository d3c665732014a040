import {
  type HostAgent,
  IdleMap,
  type Item,
  type Model,
  markCache,
  type Request,
  toolsOnOffer,
} from "@cleardesk/core";
import { PREFIX } from "../host/tools.ts";
import { applyDelta, deltaOf } from "../link/delta.ts";
import type { ModelRequest } from "../link/protocol.ts";
import { type Body, blocksOf, MOST_MARKS, marksIn } from "../wire/body.ts";
import { translate } from "../wire/translate.ts";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { redescribeSkills, skillList } from "./guidance.ts";
import { tellOfLimits } from "./limited.ts";
import type { Registry } from "./registry.ts";
import { idleTools } from "./search.ts";
import type { Handlers } from "./server.ts";

/** 2.1.358 compacts this far short of the window, after room for a reply of at most this size. */
const COMPACTION_MARGIN = 13_000;
const MOST_RESERVED = 20_000;
/** In a window up to this the margin would leave no room, so core turns such compactions down. */
const SMALL_WINDOW = 64_000;

const PLAN_MODE = /^(?:Plan mode (?:is|still) active|(## Exited Plan Mode))/gm;

export function requestHandlers(
  bridge: Bridge,
  registry: Registry,
): Handlers<"request" | "answered"> {
  /** By call: the bodies against which the mod may send its next. */
  const bases = new IdleMap<string, { given: string; edited: string }>(10 * 60_000, 8);
  const subagents = new IdleMap<string, ReturnType<typeof subagentOf>>(10 * 60_000);
  const toolSizes = new Map<string, number>();

  async function edit(call: HostCall, body: Body, { isStep, window }: ModelRequest): Promise<void> {
    const { desk, id } = bridge.enter(call);
    const subagent = call.origin.agent
      ? await subagents.use(id, () => subagentOf(call))
      : undefined;
    const tools = body.tools ?? [];
    const sizes = new Map<string, number>();
    for (const tool of tools.filter(({ defer_loading }) => !defer_loading)) {
      if (!toolSizes.has(tool.name)) toolSizes.set(tool.name, JSON.stringify(tool).length);
      sizes.set(tool.name, toolSizes.get(tool.name) ?? 0);
    }
    // A title, a verdict on a command or the digest of a page is no part of the conversation.
    const isConversation =
      tools.some(({ input_schema }) => input_schema) && (isStep || sizes.size > 1);
    if (bridge.descriptions.size > 0) redescribeSkills(body, bridge.descriptions);
    const { items, write } = translate(body, {
      isConversation,
      ownCommands: bridge.ownCommands,
      moreSystem: isConversation ? skillList(bridge.offers) : "",
    });
    const offered = toolsOnOffer(sizes, PREFIX);
    const marks = marksIn(body);
    const cacheSeconds = marks.some(({ ttl }) => ttl === "1h") ? 3600 : undefined;
    const request: Request = {
      items,
      model: {
        ...modelOf(body, subagent?.window ?? window),
        cacheSeconds,
        isUncached: marks.length === 0,
      },
      ...offered,
      // Plan mode leaves the tools that write on offer, and refuses their calls.
      ...(isPlanning(items) && {
        tools: offered.tools?.filter((name) => !/^(?:Write|\w*Edit)$/.test(name)) ?? [],
      }),
      agent: subagent?.agent,
      aside: !isStep,
      marksCache: marks.length > 0 && marks.length < MOST_MARKS,
    };
    const plan = await desk.plan(id, request);
    if (isStep) bridge.madePrompt = false;
    const pause = bridge.compactionPause.get(id);
    if (isStep && pause) bridge.compactionPause.set(id, pause - 1);
    if (plan.compaction) bridge.compactionDue.add(id);
    else if (isStep) bridge.compactionDue.delete(id);
    write(isConversation ? plan : { ...plan, standing: "" });
    if (!isConversation) return;
    const idle = await idleTools(desk, id, plan);
    // The provider rejects a message that adds or removes a tool which the request does not define.
    for (const { role, content } of body.messages)
      if (role === "system")
        for (const { tool } of blocksOf(content)) idle.delete(tool?.name ?? "");
    // A deferred tool costs nothing, and the history may hold a reference to it.
    body.tools = tools.filter(
      (tool) => tool.defer_loading || tool.cache_control || !idle.has(tool.name),
    );
    markCache(body);
  }

  return {
    async request(call, request, callId) {
      const { failure } = bridge;
      bridge.failure = undefined;
      if (failure) throw new Error(failure);
      bridge.isSigned = request.isSigned;
      if (request.isSigned) {
        tellOfLimits(bridge, call);
        return null;
      }
      // A child that starts in the middle of a turn must send what the last one did.
      if (bridge.ownCommands.size === 0) await registry.addOffers(call);
      const base = request.base ? bases.get(request.base) : { given: "", edited: "" };
      if (!base) return "resend";
      const given = applyDelta(base.given, request.body);
      const body: Body = JSON.parse(given);
      if (!Array.isArray(body.messages)) return null;
      await edit(call, body, request);
      const edited = JSON.stringify(body);
      if (request.isStep) {
        bases.delete(request.base ?? "");
        bases.set(callId, { given, edited });
      }
      return { body: deltaOf(base.edited, edited) };
    },

    async answered(call, { usage }) {
      const { desk, id } = bridge.enter(call);
      if (!bridge.editsRequests(call)) tellOfLimits(bridge, call);
      else if (usage) await desk.reportUsage(id, usage);
      return null;
    },
  };
}

function modelOf({ model = "claude", max_tokens = 0 }: Body, context: number): Model {
  const output = Math.min(max_tokens, MOST_RESERVED);
  const compactsAt = context > SMALL_WINDOW ? context - output - COMPACTION_MARGIN : undefined;
  return { id: model, protocol: "anthropic", context, output, compactsAt };
}

async function subagentOf(
  call: HostCall,
): Promise<{ agent: HostAgent; window: number | undefined }> {
  const known = (await call.ask("agents", null)).find(({ id }) => id === call.origin.agent);
  const type = known?.type ?? "";
  const name = type.replace(/^cleardesk:/, "");
  return { agent: { name, offered: name !== type }, window: known?.contextWindowSize };
}

/** The host says when plan mode begins and ends only in its notes to the model. */
function isPlanning(items: readonly Item[]): boolean {
  for (const item of items.toReversed()) {
    if (item.kind !== "system" && item.kind !== "injected") continue;
    const last = /lan [Mm]ode/.test(item.text) && [...item.text.matchAll(PLAN_MODE)].at(-1);
    if (last) return !last[1];
  }
  return false;
}
