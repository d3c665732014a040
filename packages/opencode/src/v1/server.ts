import { Desk, type Host, type Notice } from "@cleardesk/core";
import type { Hooks, PluginInput, PluginOptions } from "@opencode-ai/plugin";
import { usageOf } from "../shared/billing.ts";
import { excludedAgents, withAgentPrompts } from "../shared/definitions.ts";
import { mayContinue } from "../shared/guidance.ts";
import { profile } from "../shared/profile.ts";
import { Asker } from "./ask.ts";
import { commandHooks, registerCommands } from "./commands.ts";
import { Compactions } from "./compaction.ts";
import { Completion } from "./completion.ts";
import { dialect } from "./dialect.ts";
import { Guidance } from "./guidance.ts";
import { loadOnce } from "./load-once.ts";
import { LOCAL, LocalModel } from "./local-model.ts";
import { showNotice } from "./notices.ts";
import { requestHooks } from "./requests.ts";
import { Sessions } from "./sessions.ts";
import { toolHooks } from "./tools.ts";

/** OpenCode 1.x's entry. The host ignores a plugin that throws here, so nothing here can. */
export async function server(input: PluginInput, options: PluginOptions = {}): Promise<Hooks> {
  const { client, directory } = input;
  let instructions: readonly string[] = [];
  const sessions = new Sessions(client);
  const show = (id: string, notice: Notice) => showNotice(client, id, notice);
  const host: Host = {
    id: "opencode",
    profile,
    dialect: withAgentPrompts(dialect, directory),
    lineage: (id) => sessions.lineage(id),
    notify: (id, notice) => void show(id, notice),
    ask: (id, dialog) => asker.ask(id, dialog),
    // OpenCode runs any project's plugins without asking.
    trusted: () => true,
    instructions: () => instructions,
    isTaken: (kind, name) => guidance.isTaken(kind, name),
  };
  const desk = new Desk(host, directory, options);
  const local = new LocalModel();
  const asker = new Asker(client, sessions, local);
  const completion = new Completion(desk, sessions, local, show);
  const compactions = new Compactions(desk, sessions, local);
  const guidance: Guidance = new Guidance(input, desk, sessions);
  // An invalid config is reported by the first request, and until then the default holds.
  const usesReceipts = desk.inspect({}).then(
    ({ receipts }) => receipts,
    () => true,
  );
  const wiring = { desk, sessions, local, compactions, completion, guidance, usesReceipts };
  let configuredModel: string | undefined;
  /** The replies whose steps have yet to report usage. */
  const replies = new Set<string>();

  const hooks: Hooks = {
    ...requestHooks(wiring),
    ...toolHooks(wiring, directory),
    async "experimental.text.complete"({ sessionID }, { text }) {
      await completion.afterText(sessionID, text);
      // A compaction would come between the model's last words and the check that follows them.
      if (!(await mayContinue(desk, sessionID, text))) await compactions.startIfDue(sessionID);
    },
    ...commandHooks(wiring, show, () => configuredModel, directory),

    async "shell.env"({ sessionID }, { env }) {
      const secrets = sessionID ? await desk.shellSecrets(sessionID) : undefined;
      // The host lays these over its own environment, so a variable can only be emptied.
      for (const name of Object.keys(process.env)) if (secrets?.test(name)) env[name] = "";
    },

    async config(config) {
      configuredModel = config.model;
      local.register(config);
      registerCommands(config);
      // The task tool lists each agent's description after the last hook that could remove it.
      for (const name of await excludedAgents(desk, directory))
        delete config.agent?.[name]?.description;
      instructions = config.instructions ?? [];
      await guidance.register(config);
      if (await wiring.usesReceipts) {
        const compaction = {
          ...config.agent?.compaction,
          model: `${LOCAL.providerID}/${LOCAL.modelID}`,
        };
        config.agent = { ...config.agent, compaction };
        compactions.register(config);
      }
    },

    async event({ event }) {
      completion.observe(event);
      compactions.observe(event);
      if (event.type === "session.deleted")
        await desk.observe(event.properties.info.id, { type: "deleted" }).catch(() => {});
      if (
        event.type === "session.error" &&
        event.properties.error?.name === "MessageAbortedError"
      ) {
        const { sessionID } = event.properties;
        // A fault is met again by the next request.
        if (sessionID) await desk.observe(sessionID, { type: "interrupted" }).catch(() => {});
      }
      if (event.type === "message.updated") {
        const { info } = event.properties;
        if (info.role !== "assistant" || info.summary || info.providerID === LOCAL.providerID)
          return;
        if (!info.finish && !info.time.completed) replies.add(info.id);
        else if (replies.delete(info.id) && info.finish)
          await desk.reportUsage(info.sessionID, usageOf(info.tokens));
      }
    },
  };
  return loadOnce(input, asker.around(guidance.standIns.around(hooks)));
}
