import { COMMANDS, Desk, type Host, messageOf, type Notice } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import { withAgentPrompts } from "../shared/definitions.ts";
import { profile } from "../shared/profile.ts";
import { Asker } from "./ask.ts";
import { Compactions } from "./compaction.ts";
import { registerCompletion } from "./completion.ts";
import { createDialect, type Skill } from "./dialect.ts";
import { registerGuidance, takenNames } from "./guidance.ts";
import { Replies } from "./replies.ts";
import { registerRequests } from "./requests.ts";
import { registerRoutes } from "./routes.ts";
import { registerTools } from "./tools.ts";

const NOTICE = {
  schema: {
    type: "object",
    properties: {
      sessionID: { type: "string" },
      level: { type: "string" },
      text: { type: "string" },
    },
  },
} as const;

/** OpenCode V2's entry. */
export async function setup(context: Plugin.Context): Promise<Plugin.Cleanup | undefined> {
  // OpenCode 1.19.5 calls this too, with an early form of the API that has no sessions.
  if (!context.session) return undefined;
  try {
    return await register(context);
  } catch (cause) {
    // 2.2.5 drops a plugin whose setup throws, and carries on without it.
    await context.session.hook("model.request", () => {
      throw new Error(
        `Cleardesk could not start: ${messageOf(cause)}. Check that it supports this version of OpenCode.`,
        { cause },
      );
    });
    return undefined;
  }
}

async function register(context: Plugin.Context): Promise<Plugin.Cleanup> {
  // On demand, because 1.x loads this file too.
  const { default: satisfies } = await import("semver/functions/satisfies.js");
  // 2.1.2 accepts the hook on which verification depends, and never calls it.
  if (satisfies(context.app.version, "2.0 - 2.1", { includePrerelease: true }))
    throw new Error(`it needs OpenCode 2.2.5 or later, and this is ${context.app.version}`);
  const rpc = await context.rpc.register(
    { id: "cleardesk", methods: {}, events: { notice: NOTICE, status: NOTICE } },
    {},
  );
  const show = (sessionID: string, notice: Notice) => {
    // `opencode run` 2.2.5 ignores the event, and shows this process's output only with
    // --print-logs.
    if (notice.level === "warning") process.stderr.write(`${notice.text}\n`);
    return rpc.events
      .emit(notice.level === "status" ? "status" : "notice", { sessionID, ...notice })
      .catch(() => {});
  };

  let skills: readonly Skill[] | undefined;
  const taken = takenNames();
  const asker = new Asker(context);
  const host: Host = {
    id: "opencode",
    profile,
    dialect: withAgentPrompts(
      createDialect(() => skills ?? []),
      context.location.directory,
    ),
    async lineage(sessionID) {
      const { parentID, fork, time } = await context.session.get({ sessionID });
      return { parent: parentID, forkOf: fork?.sessionID, born: Number(time.created) };
    },
    notify: (sessionID, notice) => void show(sessionID, notice),
    ask: (sessionID, dialog) => asker.ask(sessionID, dialog),
    // OpenCode runs any project's plugins without asking.
    trusted: () => true,
    isTaken: (kind, name) => taken[kind].has(name),
  };
  const desk = new Desk(host, context.location.directory, context.options);
  const replies = new Replies(context);
  const compactions = new Compactions(context, desk);

  // The list of skills names them without their paths. It can change between prompts.
  await context.session.hook("prompt", () => {
    skills = undefined;
  });
  const offers = await registerGuidance(context, desk, show, taken);
  await registerRequests(context, desk, { replies, compactions }, async () => {
    skills ??= (await context.skill.list()).data;
    return offers();
  });
  await registerTools(context, desk);
  await context.command.transform((editor) => {
    for (const { name, description } of COMMANDS)
      editor.add({
        name,
        description,
        execute: async ({ sessionID, prompt }) =>
          show(sessionID, await desk.runCommand(sessionID, name, prompt.text)),
      });
  });

  await registerCompletion(context, desk);
  await registerRoutes(context, desk, offers, show);

  const stop = new AbortController();
  // Without events, each request reads the session instead.
  replies.listen(desk, stop.signal, (event) => compactions.observe(event)).catch(() => {});
  // Without them, a question outlasts an interruption until its time is up.
  asker.listen(stop.signal).catch(() => {});
  return () => stop.abort();
}
