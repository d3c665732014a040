import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { mapValues, toMerged } from "es-toolkit/object";
import type { ServedModel } from "../provider/model.ts";
import type { Answer, HostDriver, SessionDriver, Setup, Shown } from "./driver.ts";
import {
  FACTS,
  localServer,
  OFFLINE,
  runArguments,
  SEARCH_TOOLS,
  shortcuts,
  TITLE_PROMPT,
} from "./opencode.ts";
import { describeError, type HostError, OpenCodeServer } from "./opencode-server.ts";
import { writeFiles } from "./project.ts";

const PACKAGES = {
  "openai-chat": "openai-compatible",
  anthropic: "anthropic",
  "openai-responses": "openai/responses",
  gemini: "google",
};

const GLOBAL_CONFIG = {
  update: "disable",
  share: "disabled",
  snapshots: false,
  formatter: false,
  // These built-ins probe ports on loopback for local model servers.
  plugins: ["ollama", "lmstudio", "vllm"].map((name) => `-opencode.provider.${name}`),
  permissions: [{ action: "*", resource: "*", effect: "allow" }],
};

interface Event {
  type: string;
  data: { sessionID?: string; text?: string; error?: HostError; form?: Form };
}

interface Form {
  id: string;
  sessionID: string;
  fields: { key: string; description?: string; options?: { value: string }[] }[];
}

function providerConfig(model: ServedModel) {
  const { id, url, protocol, context, output, cost, images, prefixMismatch } = model;
  const entry = {
    compatibility: prefixMismatch && {
      supportsThinkingBlockBinding: prefixMismatch === "drop_block",
    },
    limit: { context, output },
    capabilities: { tools: true, input: images ? ["text", "image"] : ["text"], output: ["text"] },
    cost: cost && {
      input: cost.input,
      output: cost.output,
      cache: { read: cost.cacheRead, write: cost.cacheWrite },
    },
  };
  return {
    package: `@opencode/ai/providers/${PACKAGES[protocol]}`,
    settings: { baseURL: url, apiKey: "scripted" },
    models: { [id]: entry },
  };
}

const denying = (action: string) => ({ permissions: [{ action, resource: "*", effect: "deny" }] });

function projectConfig({ models, plugins, settings, ...wishes }: Setup) {
  const config = {
    model: `${models[0].provider}/${models[0].id}`,
    providers: Object.fromEntries(models.map((model) => [model.provider, providerConfig(model)])),
    plugins,
    commands: wishes.commands && mapValues(wishes.commands, (template) => ({ template })),
    agents: {
      // The blanket permission above comes after these agents' built-in rules, so they are restated.
      ...(wishes.readOnlyAgents && { plan: denying("edit"), explore: denying("*") }),
      ...mapValues(wishes.agents ?? {}, (system) => ({ mode: "primary", system })),
    },
    mcp: wishes.mcpServers && { servers: mapValues(wishes.mcpServers, localServer) },
    instructions: wishes.instructions,
  };
  return toMerged(config, settings);
}

function driveSession(server: OpenCodeServer, directory: string, id: string): SessionDriver {
  const post = <Result>(action: string, body: object = {}) =>
    server.send<Result>("POST", `/api/session/${id}/${action}`, body);

  const exported = () =>
    server.send<{ data: { messages: { id: string; type: string; text: string }[] } }>(
      "GET",
      `/api/experimental/session/${id}/export`,
    );

  async function act(action: string, body: object, answer: Answer = () => ""): Promise<Shown> {
    const { events, refusal } = await server.watch<Event>(
      "/api/event",
      async () => {
        await post(action, body);
        await server.send("POST", `/api/experimental/session/${id}/wait`);
      },
      async (title) => {
        const { data } = await server.send<Created>("POST", "/api/session", {
          title,
          location: { directory },
        });
        await server.send("DELETE", `/api/session/${data.id}`);
      },
      async ({ type, data: { form } }) => {
        const [field] = form?.fields ?? [];
        if (type !== "form.created" || !form || !field?.options) return;
        const choices = field.options.map(({ value }) => value);
        const choice = await answer({ text: field.description ?? "", choices });
        const path = `/api/session/${form.sessionID}/form/${form.id}`;
        if (choice) await server.send("POST", `${path}/reply`, { answer: { [field.key]: choice } });
        else if (choice === "") await server.send("DELETE", path);
      },
    );
    const failure = events.findLast(
      ({ type, data }) =>
        /^session\.(execution|compaction)\.failed/.test(type) && data.sessionID === id,
    )?.data.error;
    const sent = (name: string) =>
      events.flatMap(({ type, data }) =>
        type === `rpc.cleardesk.${name}` ? (data.text ?? []) : [],
      );
    const [notices, statuses] = [sent("notice"), sent("status")];
    if (refusal && action === "command") notices.push(refusal);
    return { notices, statuses, error: refusal ?? (failure && describeError(failure)) };
  }

  return {
    id,
    prompt: (text, { files = [], skills = [], answer }) =>
      act(
        "prompt",
        {
          text,
          files: files.map((file) => ({ uri: pathToFileURL(resolve(directory, file)).href })),
          skills: skills.map((skill) => ({ id: skill })),
        },
        answer,
      ),
    command: (name, text) => act("command", { name, text }),
    compact: () => act("compact", {}),
    shell: (command) => act("shell", { command }),
    generate: (prompt) => act("generate", { prompt }),
    fork: async () => driveSession(server, directory, (await post<Created>("fork")).data.id),
    abort: () => post("interrupt"),
    async undo(userText) {
      const { messages } = (await exported()).data;
      const target = messages.findLast(
        ({ type, text }) => type === "user" && text.includes(userText),
      );
      await post("revert/stage", { messageID: target?.id });
    },
    setModel: (model) => post("model", { model: { providerID: model.provider, id: model.id } }),
    async setAgent(agent = "build") {
      await post("agent", { agent });
      return { notices: [], statuses: [] };
    },
    steer: (text) => post("prompt", { text, delivery: "steer" }),
    transcript: async () => JSON.stringify(await exported()),
    native: (path, body) => server.send(body ? "POST" : "GET", path, body),
  };
}

interface Created {
  data: { id: string };
}

const start: HostDriver["start"] = (sandbox) => {
  writeFiles(sandbox.home, { ".config/opencode/opencode.json": JSON.stringify(GLOBAL_CONFIG) });
  const server = new OpenCodeServer(sandbox);

  return async (setup) => {
    const { directory } = setup;
    const query = new URLSearchParams({ "location[directory]": directory });
    const close = server.openProject(directory, projectConfig(setup), () =>
      server.send("DELETE", `/api/debug/location?${query}`),
    );
    return {
      async session(titled) {
        const body = { location: { directory }, ...(!titled && { title: "Scripted" }) };
        const { data } = await server.send<Created>("POST", "/api/session", body);
        return driveSession(server, directory, data.id);
      },
      oneShot(run) {
        const args = Array.isArray(run)
          ? run
          : [...(run.warnings ? ["--print-logs"] : []), ...runArguments(run)];
        return { args: ["run", "--standalone", "--title", "Scripted", ...args] };
      },
      restart: () => server.kill(),
      switchOff: () =>
        server.reconfigure(setup.directory, projectConfig({ ...setup, plugins: [] })),
      close,
    };
  };
};

// 2.2.5 keeps the agent's system prompt and asks in a last message.
const SUMMARY_ASK = /^(You MUST summarize the conversation|Update the existing checkpoint)/m;

const script = (code: string) => ({ name: "execute", args: { code } });

export const opencodeV2: HostDriver = {
  start,
  offline: OFFLINE,
  shortcuts,
  facts: { ...FACTS, promptTokens: 5700 },
  kindOf({ system, messages }) {
    if (TITLE_PROMPT.test(system)) return "title";
    const last = messages.at(-1);
    return last?.role !== "tool" && SUMMARY_ASK.test(last?.text ?? "") ? "summary" : "agent";
  },
  tools: {
    ...SEARCH_TOOLS,
    read: (path, range) => ({ name: "read", args: { path, ...range } }),
    list: (path) => ({ name: "read", args: { path } }),
    write: (path, content) => ({ name: "write", args: { path, content } }),
    edit: (path, oldString, newString) => ({ name: "edit", args: { path, oldString, newString } }),
    shell: (command, { timeoutMs: timeout, workdir, background } = {}) => ({
      name: "shell",
      args: { command, timeout, workdir, background },
    }),
    skill: (id) => ({ name: "skill", args: { id } }),
    subagent: (prompt, agent = "general") => ({
      name: "subagent",
      args: { agent, description: "Delegated work", prompt },
    }),
    patch: (patchText) => ({ name: "patch", args: { patchText } }),
    script,
    move: (directory) =>
      script(`return await tools.opencode.session_move(${JSON.stringify({ directory })})`),
    schedule: (run) =>
      script(
        `return await tools.opencode.schedule_create(${JSON.stringify({ prompt: "Go on", until: { run } })})`,
      ),
    mcp: (server, tool, args) =>
      script(`return await tools.${server}.${tool}(${JSON.stringify(args)})`),
  },
};
