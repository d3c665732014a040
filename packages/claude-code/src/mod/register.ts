import type { Call } from "../link/protocol.ts";
import { childOf } from "./child.ts";
import type { Engine, On, ToolEvent } from "./engine.ts";
import { dialogs, forward, hiddenTools, noticed } from "./forward.ts";
import { checkStep, verifyAtStop, withTexts } from "./limited.ts";
import { learnWhatItHears, noteHearsAll, prepareHost } from "./prepare-host.ts";
import { AGENT_HEADER, editBody, MODEL_URL, stepping } from "./requests.ts";

/*
 * The mod: it runs inside Claude Code, without Node, and only passes events to its child. The host
 * skips a hook that fails and carries on, so each one that guards something refuses in its `catch`.
 * There a second `next` runs nothing: it repeats what the hook's own call gave.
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
  on("classic.SessionStart", async ($, e, next) => {
    // In print mode this comes well before `session.start`, so the child loads while the host does.
    childOf($).catch(() => {});
    if (e.source === "fork") noticed.fork = { session: e.session_id, born: Date.now() };
    await noteHearsAll($);
    return next(e);
  });

  on("session.start", async ($, e, next) => {
    noticed.isInteractive = e.isInteractive;
    // Without the wait, a command on the command line would be unknown, and a resumed session would
    // be told that our tools are gone. The first request reports a fault.
    await Promise.all([forward($, "start", {}).catch(() => {}), prepareHost($)]);
    return next(e);
  });

  on("prompt.compose", async ($, e, next) => {
    await noteHearsAll($);
    return next(e);
  });

  on("http.fetch", async ($, e, next) => {
    if (next.origin.plugin !== "engine") return next(e);
    await noteHearsAll($);
    const { body, headers = {} } = e.init ?? {};
    if (body === undefined || !MODEL_URL.test(e.url)) return next(e);
    if (typeof body !== "string")
      return { deny: "Cleardesk cannot read a request that is not text." };
    const edited = await editBody($, body, headers);
    const response = await next(edited === body ? e : { ...e, init: { ...e.init, body: edited } });
    const thread = headers[AGENT_HEADER] ?? "";
    if ([400, 413].includes(response.value?.status ?? 0)) rejected.add(thread);
    else rejected.delete(thread);
    return response;
  }).catch((_$, e, next) => (next.called ? next(e) : { deny: reasonOf(next.error) }));

  on("turn.step", async function* ($, e, next) {
    if (!noticed.hearsAll) await checkStep($, e);
    stepping.add(e.agentId ?? "");
    try {
      const step = yield* next(e);
      if (step.stopReason) await reportUsage($, e.agentId, step.usage);
      if (step.stopReason === "end_turn" && !e.agentId && !noticed.hearsAll)
        await verifyAtStop($, step.answer, next.signal);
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
  }).catch(($, e, next) => {
    $.ui.log(reasonOf(next.error));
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
    // The load guard runs next, and the host may have stopped waiting for `session.start`.
    await prepareHost($);
    await learnWhatItHears($);
    const { kind: sender, asUser } = e.origin;
    // A plugin's message, such as the report of a failed check, carries on the user's turn.
    const prompt = {
      text: e.text,
      sender,
      beginsTurn: !e.turnId && (asUser || sender !== "plugin"),
    };
    const outcome = await forward($, "prompt", prompt, { signal: next.signal });
    if ("drop" in outcome) return outcome;
    const { text, context } = outcome;
    if (text === e.text && context.length === 0) return next(e);
    return next({ ...e, text, context: [...(e.context ?? []), ...context] });
  }).catch((_$, e, next) => {
    // `claude -p` exits with 0 after a dropped prompt, so there the request is left to fail.
    const isLeftToRequest = noticed.hearsAll && !noticed.isInteractive;
    return next.called || isLeftToRequest ? next(e) : { drop: reasonOf(next.error) };
  });

  // These rows hold a command's expanded template, the user's shell output or a task's notice.
  on("session.append", { door: ["note", "command", "delivery"] }, async ($, e, next) => {
    const { role, content } = e.message;
    if (role !== "user") return next(e);
    const given = { texts: content.map(({ text = "" }) => text) };
    const texts = await forward($, "row", given, { agent: e.agentId });
    if (!texts) return next(e);
    return next({
      ...e,
      message: { ...e.message, content: withTexts(content, (at) => texts[at]) },
    });
  }).catch((_$, e, next) => {
    if (next.called || noticed.hearsAll) return next(e);
    const content = withTexts(e.message.content, () => `[Withheld. ${reasonOf(next.error)}]`);
    return next({ ...e, message: { ...e.message, content } });
  });

  on("prompt.mention", async ($, e, next) => {
    return (await forward($, "mention", { path: e.path }, { agent: e.agentId })) ?? next(e);
  }).catch((_$, e, next) => (next.called ? next(e) : { deny: reasonOf(next.error) }));

  on("skill.prompt", async ($, e, next) => {
    const made = await next(e);
    return (await forward($, "skill", { text: made.text, path: e.path, typed })) ?? made;
  }).catch((_$, _e, next) => ({ text: reasonOf(next.error) }));

  on("agent.offer", async ($, e, next) => {
    // The host asks about each agent before every request, and its own have no file to exclude.
    if (e.source === "built-in") return next(e);
    return (await forward($, "agentOffer", { name: e.agent })) ?? next(e);
  }).catch((_$, e, next) => (next.called ? next(e) : { isOffered: false }));

  on("command.run", async ($, e, next) => {
    await learnWhatItHears($);
    const command = { name: e.command, args: e.args, sender: e.origin.kind };
    const outcome = await forward($, "command", command, { signal: next.signal });
    typed = e.args;
    if (!outcome) return next(e);
    if ("text" in outcome) return { ...outcome, isTextDisplayOnly: true };
    // The host takes no prompt from within this hook.
    $.clock.after(0, () => $.prompt.submit({ text: outcome.send, asUser: true }));
    return {};
    // The host's own commands, such as /exit, must work whatever is wrong with Cleardesk.
  }).catch((_$, e, next) =>
    e.command.startsWith("context-") && !next.called
      ? { text: reasonOf(next.error), exitCode: 1, isTextDisplayOnly: true }
      : next(e),
  );

  on("tool.offer", { tool: /^mcp__cleardesk__/, for: "list" }, async (_$, e, next) => {
    const { isOffered } = await next(e);
    return { isOffered: isOffered && !hiddenTools.has(e.tool), breakPromptCache: true };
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
