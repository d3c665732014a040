import { existsSync, mkdirSync, statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { mapValues, toMerged } from "es-toolkit/object";
import type { ServedModel } from "../provider/model.ts";
import type { HostDriver, PromptOptions, SessionDriver, Setup, Shown } from "./driver.ts";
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
  "openai-responses": "openai",
  gemini: "google",
};

const GLOBAL_CONFIG = {
  autoupdate: false,
  share: "disabled",
  lsp: false,
  formatter: false,
  snapshot: false,
  // These two ask by default, and nobody is there to answer.
  permission: { external_directory: "allow", doom_loop: "allow", read: "allow" },
};

const PATIENCE_MS = 30_000;

interface ModelName {
  providerID: string;
  modelID: string;
}

interface Event {
  type: string;
  properties: {
    id?: string;
    questions?: { question: string; options: { label: string }[] }[];
    sessionID?: string;
    message?: string;
    command?: string;
    error?: HostError;
    info?: { id: string; role?: string; providerID?: string; summary?: unknown };
    part?: { id: string; messageID: string; type: string; text?: string; ignored?: boolean };
  };
}

function providerConfig(model: ServedModel) {
  const { id, url, protocol, context, output, cost, images, reasoning } = model;
  const entry = {
    limit: { context, output },
    reasoning,
    options:
      model.prefixMismatch === "error"
        ? { thinking: { type: "adaptive", blockBinding: false } }
        : {},
    modalities: { input: images ? ["text", "image"] : ["text"], output: ["text"] },
    cost: cost && {
      input: cost.input,
      output: cost.output,
      cache_read: cost.cacheRead,
      cache_write: cost.cacheWrite,
    },
  };
  return {
    npm: `@ai-sdk/${PACKAGES[protocol]}`,
    options: { baseURL: url, apiKey: "scripted" },
    models: { [id]: entry },
  };
}

function projectConfig({ models, plugins, settings, ...wishes }: Setup) {
  const model = `${models[0].provider}/${models[0].id}`;
  const config = {
    model,
    small_model: model,
    enabled_providers: models.map(({ provider }) => provider),
    provider: Object.fromEntries(models.map((model) => [model.provider, providerConfig(model)])),
    plugin: plugins.map((plugin) => [plugin.package, plugin.options ?? {}]),
    command: wishes.commands && mapValues(wishes.commands, (template) => ({ template })),
    agent: wishes.agents && mapValues(wishes.agents, (prompt) => ({ mode: "primary", prompt })),
    mcp: wishes.mcpServers && mapValues(wishes.mcpServers, localServer),
    lsp:
      wishes.languageServers &&
      mapValues(wishes.languageServers, (command, extension) => ({
        command,
        extensions: [extension],
      })),
    instructions: wishes.instructions,
    compaction: wishes.shortTail ? { tail_turns: 0 } : undefined,
  };
  return toMerged(config, settings);
}

function filePart(path: string) {
  const isDirectory = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const fileType = extname(path) === ".png" ? "image/png" : "text/plain";
  const mime = isDirectory ? "application/x-directory" : fileType;
  return { type: "file", mime, filename: basename(path), url: pathToFileURL(path).href };
}

/** Toasts, text that is never sent, and answers from Cleardesk's in-process provider. */
function noticesIn(events: Event[]): string[] {
  const local = new Set<string>();
  const notices = new Map<unknown, string>();
  for (const event of events) {
    const { info, part, message } = event.properties;
    if (info?.providerID === "cleardesk" && !info.summary) local.add(info.id);
    if (event.type === "tui.toast.show" && message) notices.set(event, message);
    if (part?.type === "text" && part.text && (part.ignored || local.has(part.messageID))) {
      notices.set(part.id, part.text);
    }
  }
  return [...notices.values()];
}

/** Cleardesk's status line travels as the name of a terminal command. */
function statusIn({ properties: { command = "" } }: Event): string[] {
  const { level, text } = JSON.parse(/^cleardesk\.notice (.+)/s.exec(command)?.[1] ?? "{}");
  return level === "status" ? [text] : [];
}

function driveSession(server: OpenCodeServer, setup: Setup, id: string): SessionDriver {
  const { directory, models } = setup;
  const query = `?${new URLSearchParams({ directory })}`;
  const post = <Result>(action: string, body: object = {}) =>
    server.send<Result>("POST", `/session/${id}/${action}${query}`, body);
  const messages = () =>
    server.send<{ info: { id: string; role: string; model?: ModelName } }[]>(
      "GET",
      `/session/${id}/message${query}`,
    );
  // Sent only after setModel, so that a plugin which leaves the session on another model is found
  // out.
  let chosen: ModelName | undefined;
  // On resuming, the terminal takes up the model of the last message, and sends it with the next.
  const resumed: ModelName[] = [];
  let agent: string | undefined;

  async function act(action: string, body: object, options: PromptOptions = {}): Promise<Shown> {
    const { untilNotice, answer = () => "" } = options;
    const { events, refusal } = await server.watch<Event>(
      `/event${query}`,
      async (events) => {
        await post(action, body);
        const deadline = Date.now() + PATIENCE_MS;
        const isDue = () => untilNotice && !noticesIn(events).join().includes(untilNotice);
        while (isDue() && Date.now() < deadline) await setTimeout(20);
      },
      (text) => server.send("POST", `/tui/append-prompt${query}`, { text }),
      async ({ type, properties: { id: request, questions: [asked] = [] } }) => {
        if (type !== "question.asked" || !asked) return;
        const choices = asked.options.map(({ label }) => label);
        const choice = await answer({ text: asked.question, choices });
        if (choice === undefined) return;
        const path = `/question/${request}/${choice ? "reply" : "reject"}${query}`;
        await server.send("POST", path, choice ? { answers: [[choice]] } : undefined);
      },
    );
    const failure = events.find(
      ({ type, properties }) => type === "session.error" && (properties.sessionID ?? id) === id,
    )?.properties.error;
    return {
      notices: noticesIn(events),
      statuses: events.flatMap(statusIn),
      error: failure ? describeError(failure) : refusal,
    };
  }

  return {
    id,
    prompt(text, { files = [], skills: [skill] = [], ...options }) {
      const parts = files.map((file) => filePart(resolve(directory, file)));
      if (skill) return act("command", { command: skill, arguments: text, parts });
      const model = resumed.pop() ?? chosen;
      const message = { model, agent, parts: [{ type: "text", text }, ...parts] };
      return act("message", message, options);
    },
    command(command, text) {
      const model = chosen && `${chosen.providerID}/${chosen.modelID}`;
      return act("command", { command, arguments: text, model });
    },
    steer: (text) => post("message", { noReply: true, parts: [{ type: "text", text }] }),
    async reopen() {
      const last = (await messages()).findLast(({ info }) => info.model)?.info.model;
      chosen = undefined;
      if (last) resumed.push(last);
    },
    compact: () =>
      act("summarize", chosen ?? { providerID: models[0].provider, modelID: models[0].id }),
    shell: (command) => act("shell", { agent: "build", command, model: resumed.pop() }),
    fork: async () => driveSession(server, setup, (await post<{ id: string }>("fork")).id),
    abort: () => post("abort"),
    async undo(userText) {
      const target = (await messages()).findLast(
        (message) => message.info.role === "user" && JSON.stringify(message).includes(userText),
      );
      await post("revert", { messageID: target?.info.id });
    },
    async setModel(model) {
      chosen = { providerID: model.provider, modelID: model.id };
    },
    async setAgent(name) {
      agent = name ?? "build";
      return { notices: [], statuses: [] };
    },
    transcript: async () => JSON.stringify(await messages()),
    native: (path, body) => server.send(body ? "POST" : "GET", path + query, body),
  };
}

/** 1.19.5 downloads its plugin SDK into each config directory unless it seems to be there. */
function preemptInstall(directory: string): void {
  const lock = { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } };
  writeFiles(directory, { "package-lock.json": JSON.stringify(lock) });
  mkdirSync(join(directory, "node_modules"), { recursive: true });
}

const start: HostDriver["start"] = (sandbox) => {
  const configDirectory = join(sandbox.home, ".config", "opencode");
  writeFiles(configDirectory, { "opencode.json": JSON.stringify(GLOBAL_CONFIG) });
  preemptInstall(configDirectory);
  const server = new OpenCodeServer(sandbox);

  return async (setup) => {
    const projectFolder = join(setup.directory, ".opencode");
    if (existsSync(projectFolder)) preemptInstall(projectFolder);
    const query = `?${new URLSearchParams({ directory: setup.directory })}`;
    const close = server.openProject(setup.directory, projectConfig(setup), () =>
      server.send("POST", `/instance/dispose${query}`),
    );
    return {
      async session(titled) {
        const body = titled ? {} : { title: "Scripted" };
        const { id } = await server.send<{ id: string }>("POST", `/session${query}`, body);
        return driveSession(server, setup, id);
      },
      oneShot: (run) => ({
        args: ["run", "--title", "Scripted", ...(Array.isArray(run) ? run : runArguments(run))],
      }),
      restart: () => server.kill(),
      switchOff: () =>
        server.reconfigure(setup.directory, projectConfig({ ...setup, plugins: [] })),
      close,
    };
  };
};

export const opencodeV1: HostDriver = {
  start,
  offline: OFFLINE,
  shortcuts,
  facts: { ...FACTS, promptTokens: 8100 },
  kindOf({ system }) {
    if (TITLE_PROMPT.test(system)) return "title";
    return system.includes("You are a context summarization") ? "summary" : "agent";
  },
  tools: {
    ...SEARCH_TOOLS,
    read: (filePath, range) => ({ name: "read", args: { filePath, ...range } }),
    list: (filePath) => ({ name: "read", args: { filePath } }),
    write: (filePath, content) => ({ name: "write", args: { filePath, content } }),
    edit: (filePath, oldString, newString) => ({
      name: "edit",
      args: { filePath, oldString, newString },
    }),
    shell: (command, { timeoutMs: timeout, workdir } = {}) => ({
      name: "bash",
      args: { command, timeout, workdir },
    }),
    skill: (name) => ({ name: "skill", args: { name } }),
    subagent: (prompt, agent = "general") => ({
      name: "task",
      args: { subagent_type: agent, description: "Delegated work", prompt },
    }),
    patch: (patchText) => ({ name: "apply_patch", args: { patchText } }),
    mcp: (server, tool, args) => ({ name: `${server}_${tool}`, args }),
  },
};
