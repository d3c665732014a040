import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { mapKeys, mapValues, toMerged } from "es-toolkit/object";
import type { ServedModel } from "../provider/model.ts";
import type { HostDriver, PrintRun, PromptOptions, SessionDriver, Setup } from "./driver.ts";
import { PiProcess } from "./pi-process.ts";
import { writeFiles } from "./project.ts";

const APIS = {
  "openai-chat": "openai-completions",
  anthropic: "anthropic-messages",
  "openai-responses": "openai-responses",
  gemini: "google-generative-ai",
};

// What the catalogue of Pi 1.11.0 says of Claude from 5.1 on. It sends `drop_block` with the effort
// flag.
const BUILT_IN_CLAUDE = {
  forceAdaptiveThinking: true,
  supportsMidConvoEffort: true,
  supportsMidConvoSystemMessages: true,
  supportsMidConvoToolChanges: true,
};

// Pi 1.11.0 has no RPC command for tree navigation. And Node saves its compile cache on exit, which
// a killed process never reaches.
const HARNESS_EXTENSION = `export default (pi) => {
  pi.registerCommand("harness-navigate", {
    async handler(args, ctx) {
      const { id, summarize } = JSON.parse(args);
      await ctx.navigateTree(id, { summarize });
    },
  });
  pi.on("agent_end", () => process.getBuiltinModule("node:module").flushCompileCache?.());
};
`;

interface State {
  sessionId: string;
  sessionFile: string;
}

function providerConfig(model: ServedModel) {
  const { id, url, protocol, context, output, cost, images, reasoning } = model;
  const input = images ? ["text", "image"] : ["text"];
  const compat = model.prefixMismatch === "drop_block" ? BUILT_IN_CLAUDE : undefined;
  return {
    baseUrl: url,
    api: APIS[protocol],
    apiKey: "scripted",
    models: [{ id, contextWindow: context, maxTokens: output, cost, reasoning, input, compat }],
  };
}

function agentFiles({ models, plugins, settings, retry = false, shortTail = true }: Setup) {
  if (plugins.some(({ options = {} }) => Object.keys(options).length > 0)) {
    throw new Error("Pi passes no options to a package. Put them in the project's config file.");
  }
  const defaults = {
    defaultProvider: models[0].provider,
    defaultModel: models[0].id,
    packages: plugins.map((plugin) => plugin.package),
    cacheWarming: "off",
    retry: { enabled: retry, baseDelayMs: 1 },
    // With the usual 20,000, a short session has nothing to compact.
    compaction: shortTail ? { keepRecentTokens: 10 } : {},
  };
  const providers = Object.fromEntries(
    models.map((model) => [model.provider, providerConfig(model)]),
  );
  return {
    "settings.json": JSON.stringify(toMerged(defaults, settings)),
    "models.json": JSON.stringify({ providers }),
  };
}

const COMMAND_FOLDER = ".pi/prompts";

function projectFiles({ commands = {}, mcpServers }: Setup) {
  const server = ([command, ...args]: string[]) => ({ command, args, exposure: "direct" });
  return {
    ...mapKeys(commands, (_, name) => `${COMMAND_FOLDER}/${name}.md`),
    ...(mcpServers && {
      ".pi/mcp.json": JSON.stringify({ mcpServers: mapValues(mcpServers, server) }),
    }),
  };
}

const printArguments = ({ text = "", command, files = [] }: PrintRun): string[] => [
  ...files.map((file) => `@${file}`),
  command ? `/${command} ${text}`.trimEnd() : text,
];

/** RPC mode takes no `@file`, so files are inlined the way Pi's command line does it. */
function promptFields(directory: string, text: string, { files = [], skills = [] }: PromptOptions) {
  const paths = files.map((file) => resolve(directory, file));
  const isImage = (path: string) => extname(path) === ".png";
  const inlined = paths.map((path) => {
    const content = isImage(path) ? "" : `\n${readFileSync(path, "utf8")}\n`;
    return `<file name="${path}">${content}</file>\n`;
  });
  const images = paths
    .filter(isImage)
    .map((path) => ({ type: "image", mimeType: "image/png", data: readFileSync(path, "base64") }));
  return {
    message: [...skills.map((skill) => `/skill:${skill} `), ...inlined, text].join(""),
    images,
  };
}

const start: HostDriver["start"] = (sandbox) => async (setup) => {
  const { directory } = setup;
  const { args: extraArgs = [], trust = !setup.untrusted, searchTools = true } = setup.pi;
  const agentDirectory = mkdtempSync(join(sandbox.home, "pi-"));
  writeFiles(agentDirectory, { ...agentFiles(setup), ...setup.pi.userFiles });
  writeFiles(directory, projectFiles(setup));
  const extension = join(sandbox.home, "harness.mjs");
  if (!existsSync(extension)) writeFileSync(extension, HARNESS_EXTENSION);
  const env = { PI_CODING_AGENT_DIR: agentDirectory };
  const common = [
    trust ? "--approve" : "--no-approve",
    ...(searchTools ? ["--tools", "+grep,+find,+ls"] : []),
    ...(setup.systemFile ? ["--append-system-prompt", setup.systemFile] : []),
    ...extraArgs,
  ];
  const processes = new Map<string, PiProcess>();

  function processOf(id: string): PiProcess {
    const args = ["--mode", "rpc", "--session-id", id, "--extension", extension, ...common];
    const process = processes.get(id) ?? new PiProcess(sandbox.start(args, directory, env));
    processes.set(id, process);
    return process;
  }

  function driveSession(id: string): SessionDriver {
    const say = (message: string) => processOf(id).act("prompt", { message });
    return {
      id,
      prompt: (text, attached) =>
        processOf(id).act("prompt", promptFields(directory, text, attached), attached.answer),
      command: (name, text) => say(`/${name} ${text}`.trimEnd()),
      compact: () => processOf(id).act("compact"),
      shell: (command) => processOf(id).act("bash", { command }),
      steer: (message) => processOf(id).ask("steer", { message }),
      // Pi has no agents of its own. This command is Cleardesk's.
      setAgent: (name = "none") => say(`/context-agent ${name}`),
      abort: () => processOf(id).ask("abort"),
      setModel: (model) =>
        processOf(id).ask("set_model", { provider: model.provider, modelId: model.id }),
      native: (type, fields) => processOf(id).ask(type, fields),
      // As for a user, the running process moves on to the copy. The original resumes in a new one.
      async fork() {
        const process = processOf(id);
        await process.ask("clone");
        const { sessionId } = await process.ask<State>("get_state");
        processes.delete(id);
        processes.set(sessionId, process);
        return driveSession(sessionId);
      },
      async transcript() {
        const { sessionFile } = await processOf(id).ask<State>("get_state");
        return existsSync(sessionFile) ? readFileSync(sessionFile, "utf8") : "";
      },
      async navigate(userText, summarize) {
        const { messages } = await processOf(id).ask<{
          messages: { entryId: string; text: string }[];
        }>("get_fork_messages");
        const target = messages.findLast(({ text }) => text.includes(userText));
        if (!target) throw new Error(`No user message holds "${userText}"`);
        return say(`/harness-navigate ${JSON.stringify({ id: target.entryId, summarize })}`);
      },
    };
  }

  async function killAll() {
    const all = [...processes.values()];
    processes.clear();
    await Promise.all(all.map((process) => process.kill()));
  }

  return {
    session: async () => driveSession(randomUUID()),
    oneShot: (run) => ({
      args: ["--print", ...common, ...(Array.isArray(run) ? run : printArguments(run))],
      env,
    }),
    restart: killAll,
    switchOff() {
      writeFiles(agentDirectory, agentFiles({ ...setup, plugins: [] }));
      return killAll();
    },
    close: killAll,
  };
};

export const pi: HostDriver = {
  start,
  offline: { PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1" },
  facts: {
    commandFolder: COMMAND_FOLDER,
    builtInCommand: "model",
    searchesByDefault: false,
    promptTokens: 2100,
  },
  kindOf: ({ system }) =>
    system.includes("You are a context summarization") ? "summary" : "agent",
  tools: {
    read: (path, range) => ({ name: "read", args: { path, ...range } }),
    list: (path) => ({ name: "ls", args: { path } }),
    grep: (pattern, { path, include } = {}) => ({
      name: "grep",
      args: { pattern, path, glob: include },
    }),
    glob: (pattern, where) => ({ name: "find", args: { pattern, ...where } }),
    write: (path, content) => ({ name: "write", args: { path, content } }),
    edit: (path, oldText, newText) => ({
      name: "edit",
      args: { path, edits: [{ oldText, newText }] },
    }),
    shell: (command, { timeoutMs } = {}) => ({
      name: "bash",
      args: { command, timeout: timeoutMs && timeoutMs / 1000 },
    }),
    skill: (name, folder = ".agents/skills") => ({
      name: "read",
      args: { path: `${folder}/${name}/SKILL.md` },
    }),
    script: (code) => ({ name: "codemode", args: { code } }),
    mcp: (server, tool, args) => ({ name: `mcp__${server}__${tool}`, args }),
  },
};
