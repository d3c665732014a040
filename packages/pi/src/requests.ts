import { type Desk, markCache, messageOf, type Plan, toolsOnOffer } from "@cleardesk/core";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Bridge } from "./bridge.ts";
import { type Message, translate } from "./messages.ts";
import { acceptsMark, cacheFactsOf, modelOf } from "./model.ts";
import { compactAfterStep } from "./summaries.ts";

/**
 * Off by default, because the shell does their work. Strict mode, or an agent, restricts the
 * shell.
 */
const FILE_TOOLS = ["grep", "find", "ls"];

const systemMessages = (messages: readonly Message[]) =>
  messages.filter((message) => message.role === "system");

export function registerRequests(pi: ExtensionAPI, bridge: Bridge): void {
  const toolSizes = new Map<string, number>();
  /** A system prompt that another extension may have forced, and what to send for it. */
  let forced: { given: string; filtered: string } | undefined;

  let isFiltering = false;
  const setCompactionDue = compactAfterStep(pi, bridge);

  function activateFileTools(): void {
    const active = pi.getActiveTools();
    if (FILE_TOOLS.some((name) => !active.includes(name)))
      pi.setActiveTools([...new Set([...active, ...FILE_TOOLS])]);
  }

  function declaredTools(messages: readonly Message[]): Map<string, number> {
    const declared = new Map<string, number>();
    for (const { toolsAdded = [], toolsRemoved = [] } of systemMessages(messages)) {
      for (const { name } of toolsRemoved) declared.delete(name);
      for (const tool of toolsAdded) {
        if (!toolSizes.has(tool.name)) toolSizes.set(tool.name, JSON.stringify(tool).length);
        declared.set(tool.name, toolSizes.get(tool.name) ?? 0);
      }
    }
    return declared;
  }

  async function filter(
    desk: Desk,
    id: string,
    messages: Message[],
    context: ExtensionContext,
  ): Promise<Message[]> {
    const { items, write } = translate(messages);
    const tools = toolsOnOffer(declaredTools(messages));
    const model = modelOf(context);
    const plan = await desk.plan(id, { items, model, ...tools, ...cacheFactsOf(context) });
    setCompactionDue(plan.compaction === true);
    if (!plan.idleTools.includes("file_op")) activateFileTools();
    const editsSystem =
      plan.standing || items.some(({ kind }, at) => kind === "system" && plan.changes[at]);
    const given = editsSystem ? context.getSystemPrompt() : undefined;
    const [filtered] = given ? await desk.filterSystem(id, [given]) : [];
    forced =
      given && filtered
        ? { given, filtered: [filtered, plan.standing].filter(Boolean).join("\n\n") }
        : undefined;
    return withSystemOf(plan, write(plan));
  }

  pi.on("before_agent_start", async (_event, context) => {
    // A fault is reported by the request that follows.
    const { desk, id } = bridge.enter(context);
    const answer = await desk.inspect({ session: id }).catch(() => undefined);
    if (answer?.needsFileTools) activateFileTools();
  });

  pi.on("context_with_system", async ({ messages }, context) => {
    isFiltering = true;
    try {
      const { desk, id } = bridge.enter(context);
      return { messages: await filter(desk, id, messages, context) };
    } catch (error) {
      // Pi 1.11.0 logs a hook's error and sends the request as it was.
      bridge.show({ level: "error", text: messageOf(error) });
      context.abort();
      return { messages: [{ role: "system", content: "", timestamp: 0 }] };
    }
  });

  // Pi 0.80.2 accepts the hook above, and never calls it.
  pi.on("before_provider_request", (_event, context) => {
    if (isFiltering) return undefined;
    bridge.enter(context);
    bridge.show({ level: "error", text: "Cleardesk needs Pi 1.4.0 or later. Update Pi." });
    context.abort();
    return {};
  });

  // In 1.11.0 a prompt forced by another extension replaces ours after the hook above.
  pi.on("before_provider_request", ({ payload }) =>
    forced ? replaceAtHead(payload, forced) : undefined,
  );

  pi.on("before_provider_request", ({ payload }, context) => {
    if (acceptsMark(context)) markCache(Object(payload));
    return payload;
  });

  pi.on("message_end", async ({ message }, context) => {
    if (message.role !== "assistant") return;
    const { desk, id } = bridge.enter(context);
    await desk.reportUsage(id, message.usage);
  });
}

function withSystemOf({ standing, idleTools }: Plan, messages: Message[]): Message[] {
  const isOffered = ({ name }: { name: string }) => !idleTools.includes(name);
  for (const [at, message] of systemMessages(messages).entries()) {
    if (message.toolsAdded) message.toolsAdded = message.toolsAdded.filter(isOffered);
    if (message.toolsRemoved) message.toolsRemoved = message.toolsRemoved.filter(isOffered);
    if (at === 0 && standing) message.sections = { ...message.sections, cleardesk: standing };
  }
  return messages;
}

/** Every protocol has its system prompt in a top-level field or in the first messages. */
function replaceAtHead(
  value: unknown,
  swap: { given: string; filtered: string },
  depth = 0,
): unknown {
  if (value === swap.given) return swap.filtered;
  if (typeof value !== "object" || value === null || depth > 4) return value;
  const keys = Array.isArray(value) ? ["0", "1"].slice(0, value.length) : Object.keys(value);
  for (const key of keys) {
    const inner: unknown = Reflect.get(value, key);
    if (key !== "tools" && replaceAtHead(inner, swap, depth + 1) !== inner)
      Reflect.set(value, key, swap.filtered);
  }
  return value;
}
