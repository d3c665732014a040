import type { Call } from "../link/protocol.ts";
import type { Engine, On, ToolEvent } from "./engine.ts";
import { dialogs, forward, noticed } from "./forward.ts";
import { hostId, prepareHost } from "./prepare-host.ts";
import { AGENT_HEADER, editBody, MODEL_URL, stepping } from "./requests.ts";

/*
 * The mod: it runs inside Claude Code, without Node, and only passes events to its child. The host
 * skips a hook that fails and carries on, so each one that guards something refuses in its `catch`.
 */

const callOf = ({ tool, tool_use_id: id, agentId: _, ...input }: ToolEvent): Call => ({
  id,
  tool,
  input,
});

const reasonOf = ({ kind, message }: { kind: string; message?: string }): string =>
  message?.replace(/^[\s\S]*?(?=Cleardesk)/, "") ?? `Cleardesk's hook failed (${kind}).`;

/** What the user typed after the command that is running. */
let typed = "";

/** The conversations whose last request the provider turned down. The main one is "". */
const rejected = new Set<string>();

async function reportUsage(
  $: Engine,
  agent: string | undefined,
  tokens: Record<string, number> | null,
) {
  const usage = tokens && {
    input: tokens.input_tokens ?? 0,
    output: tokens.output_tokens ?? 0,
    cacheRead: tokens.cache_read_input_tokens ?? 0,
    cacheWrite: tokens.cache_creation_input_tokens ?? 0,
  };
  await forward($, "answered", { usage: usage ?? undefined }, { agent }).catch(() => {});
}

export function register(on: On): void {
  on("classic.SessionStart", (_$, e, next) => {
    noticed.hearsAll = true;
    if (e.source === "fork") noticed.fork = { session: e.session_id, born: Date.now() };
    return next(e);
  });

  on("session.start", async ($, e, next) => {
    noticed.isInteractive = e.isInteractive;
    // A mod that is loaded again does not hear `SessionStart` again.
    noticed.hearsAll ||= (await $.env.get("CLEARDESK_HEARS_ALL")) === (await hostId($));
    // The first request reports a fault.
    const started = forward($, "start", {}).catch(() => {});
    await prepareHost($);
    // At a terminal the child is ready before the user is. Elsewhere a command may come at once.
    if (!e.isInteractive) await started;
    return next(e);
  });

  on("http.fetch", async ($, e, next) => {
    if (next.origin.plugin !== "engine") return next(e);
    noticed.hearsAll = true;
    const { body, headers = {} } = e.init ?? {};
    if (typeof body !== "string" || !MODEL_URL.test(e.url)) return next(e);
    const edited = await editBody($, body, headers);
    const response = await next(edited === body ? e : { ...e, init: { ...e.init, body: edited } });
    const thread = headers[AGENT_HEADER] ?? "";
    if ([400, 413].includes(response.value?.status ?? 0)) rejected.add(thread);
    else rejected.delete(thread);
    return response;
  }).catch((_$, e, next) => (next.called ? next(e) : { deny: reasonOf(next.error) }));

  on("turn.step", async function* ($, e, next) {
    stepping.add(e.agentId ?? "");
    try {
      const step = yield* next(e);
      if (step.stopReason) await reportUsage($, e.agentId, step.usage);
      return step;
    } finally {
      stepping.delete(e.agentId ?? "");
    }
  });

  on("classic.Stop", async ($, e, next) => {
    const others = await next(e);
    if (others.block) return others;
    const lastWords = e.last_assistant_message ?? "";
    return { ...others, ...(await forward($, "stop", { lastWords }, { signal: next.signal })) };
  }).catch(($, e, next) => {
    $.ui.log(`The edits were not verified. ${reasonOf(next.error)}`);
    return next(e);
  });

  on("turn.complete", async ($, e, next) => {
    const due = await forward($, "turnEnd", { isAborted: e.isAborted }, { agent: e.agentId });
    // If another turn has begun by then, it is asked for again after that one.
    if (due) $.clock.after(0, () => $.session.compact().catch((error) => $.ui.log(String(error))));
    return next(e);
  });

  on("session.compact", async ($, e, next) => {
    const { trigger, instructions, agentId: agent } = e;
    const rows = e.messages.map(({ role, text, toolUses }) => ({
      isReply: role === "assistant",
      text,
      calls: toolUses.map((use) => use.tool_use_id),
    }));
    const wasRejected = rejected.delete(agent ?? "");
    const outcome = await forward(
      $,
      "compact",
      { trigger, instructions, rows, wasRejected },
      { agent },
    );
    if (!outcome || "skip" in outcome) return outcome ?? next(e);
    const receipt = { role: "user", text: outcome.summary, toolUses: [] };
    return { messages: [receipt, ...e.messages.slice(outcome.keepFrom)] };
  }).catch((_$, e, next) => (next.called ? next(e) : { skip: reasonOf(next.error) }));

  on("prompt.submit", async ($, e, next) => {
    const outcome = await forward($, "prompt", { text: e.text }, { signal: next.signal });
    if ("drop" in outcome) return outcome;
    const { text, context } = outcome;
    if (text === e.text && context.length === 0) return next(e);
    return next({ ...e, text, context: [...(e.context ?? []), ...context] });
  }).catch((_$, e, next) => (next.called ? next(e) : { drop: reasonOf(next.error) }));

  on("prompt.mention", async ($, e, next) => {
    return (await forward($, "mention", { path: e.path }, { agent: e.agentId })) ?? next(e);
  }).catch((_$, e, next) => (next.called ? next(e) : { deny: reasonOf(next.error) }));

  on("skill.prompt", async ($, e, next) => {
    const made = await next(e);
    return (await forward($, "skill", { text: made.text, path: e.path, typed })) ?? made;
  }).catch((_$, _e, next) => ({ text: reasonOf(next.error) }));

  on("agent.offer", async ($, e, next) => {
    return (await forward($, "agentOffer", { name: e.agent })) ?? next(e);
  }).catch((_$, e, next) => (next.called ? next(e) : { isOffered: false }));

  on("command.run", async ($, e, next) => {
    const outcome = await forward(
      $,
      "command",
      { name: e.command, args: e.args },
      { signal: next.signal },
    );
    typed = e.args;
    if (!outcome) return next(e);
    if ("text" in outcome) return { ...outcome, isTextDisplayOnly: true };
    // The host takes no prompt from within this hook.
    $.clock.after(0, () => $.prompt.submit({ text: outcome.send, asUser: true }));
    return {};
  });

  // Strict mode's own question arrives as a call, and to answer that call closes the dialog.
  on("tool.call", { tool: "AskUserQuestion" }, (_$, e, next) => {
    if (next.origin.plugin !== "cleardesk") return next(e);
    const text = e.questions?.[0]?.question ?? "";
    const closed = new Promise((close) => dialogs.set(text, () => close({ deny: "Time is up." })));
    return Promise.race([next(e), closed]).finally(() => dialogs.delete(text));
  });

  on("tool.call", async ($, e, next) => {
    const [call, options] = [callOf(e), { agent: e.agentId, signal: next.signal }];
    if (next.origin.plugin === "cleardesk") return next(e);
    const refusal = await forward($, "beforeCall", call, options);
    if (refusal) return refusal;
    const result = await next(e);
    if (next.signal.aborted) return result;
    const failed = Boolean(result.isError || result.deny);
    const text = result.text ?? "";
    return (await forward($, "afterCall", { ...call, failed, text }, options)) ?? result;
  }).catch((_$, _e, next) => ({ deny: reasonOf(next.error) }));

  on("tool.check", { tool: /^mcp__cleardesk__/ }, async ($, e, next) => {
    const verdict = await next(e);
    if (verdict.decision !== "ask" || verdict.rule) return verdict;
    const call = { id: "", tool: e.tool, input: e.input };
    return (await forward($, "check", call, { agent: e.agentId })) ?? verdict;
  });

  on("tool.run", { tool: /^(?:mcp__cleardesk__\w+|Grep|Glob)$/ }, async ($, e, next) => {
    const options = { agent: e.agentId, signal: next.signal };
    return (await forward($, "runTool", callOf(e), options)) ?? next(e);
  }).catch((_$, e, next) => (next.called ? next(e) : { deny: reasonOf(next.error) }));
}
