import { randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { mapKeys, mapValues, toMerged } from "es-toolkit/object";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import type { ServedModel } from "../provider/model.ts";
import { ClaudeCodeProcess } from "./claude-code-process.ts";
import { present, respell, tools } from "./claude-code-wire.ts";
import type {
  Answer,
  HostDriver,
  PrintRun,
  PromptOptions,
  SessionDriver,
  Setup,
} from "./driver.ts";
import { writeFiles } from "./project.ts";

const COMMAND_FOLDER = ".claude/commands";
const STREAMS = ["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"];
const GRANTED = ["Bash", "Read", "Edit", "Write", "Skill", "Agent", "mcp__cleardesk"];

function variablesOf(
  { retry, background }: Setup,
  model: ServedModel,
  folder: string,
): Record<string, string> {
  const { cost } = model;
  return {
    CLAUDE_CONFIG_DIR: folder,
    // It speaks one protocol, whatever the model.
    ANTHROPIC_BASE_URL: new URL("anthropic", model.url).href,
    ANTHROPIC_API_KEY: "scripted",
    CLAUDE_CODE_MAX_RETRIES: retry ? "2" : "0",
    CLAUDE_CODE_MAX_CONTEXT_TOKENS: String(model.context),
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(model.output),
    CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: "1",
    // Otherwise the host's own skills can crowd the descriptions of a project's out of the list.
    SLASH_COMMAND_TOOL_CHAR_BUDGET: "100000",
    // It takes no prices. To a model behind a gateway whose cache saves nothing, it can send no marks.
    ...(cost && cost.cacheRead >= cost.input && { DISABLE_PROMPT_CACHING: "1" }),
    // A hint that it adds to one request alone, which the scripted provider takes for a changed prefix.
    CLAUDE_CODE_TOASTY_THIMBLE: "0",
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: background ? "0" : "1",
    CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: "1",
  };
}

/** Only a plugin can bring a language server. The host loads those among the user's skills. */
const languagePlugin = (servers: Record<string, string[]>) => ({
  "skills/languages/.claude-plugin/plugin.json": JSON.stringify({
    name: "languages",
    lspServers: mapValues(servers, ([command, ...args], extension) => ({
      command,
      args,
      extensionToLanguage: { [extension]: extension.slice(1) },
    })),
  }),
});

function prepare(setup: Setup, folder: string): void {
  const { directory, commands = {}, mcpServers = {}, languageServers, plugins, settings } = setup;
  const imports = globSync(setup.instructions ?? [], { cwd: directory, absolute: true, dot: true });
  if (plugins.some(({ options = {} }) => Object.keys(options).length > 0))
    throw new Error("Claude Code passes Cleardesk no options. Put them in the config file.");
  const allow = [...GRANTED, ...Object.keys(mcpServers).map((name) => `mcp__${name}`)];
  const server = ([command, ...args]: string[]) => ({ command, args, alwaysLoad: true });
  writeFiles(folder, {
    "settings.json": JSON.stringify(
      toMerged(
        { permissions: { allow, defaultMode: "default" }, useAutoModeDuringPlan: false },
        settings,
      ),
    ),
    ".claude.json": JSON.stringify({
      mcpServers: mapValues(mcpServers, server),
      projects: { [directory]: { hasTrustDialogAccepted: !setup.untrusted } },
    }),
    ...(imports.length > 0 && { "CLAUDE.md": imports.map((file) => `@${file}\n`).join("") }),
    ...(languageServers && languagePlugin(languageServers)),
  });
  writeFiles(
    directory,
    mapKeys(commands, (_, name) => `${COMMAND_FOLDER}/${name}.md`),
  );
  // The host reads only its own folder of skills, so those who share skills link to them.
  const own = join(directory, ".claude", "skills");
  if (existsSync(join(directory, ".agents", "skills")) && !existsSync(own)) {
    mkdirSync(join(directory, ".claude"), { recursive: true });
    symlinkSync(join("..", ".agents", "skills"), own);
  }
}

const escapeXml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const messageOf = (text: string, { files = [], skills = [] }: PromptOptions): string =>
  [...skills.map((name) => `/${name}`), text, ...files.map((file) => `@${file}`)].join(" ");

const printArguments = ({ text = "", command, files = [] }: PrintRun): string[] => [
  messageOf(text, { files, skills: command ? [command] : [] }).trimEnd(),
];

const start: HostDriver["start"] = (sandbox) => async (setup) => {
  const { directory, plugins, models, systemFile } = setup;
  const folder = mkdtempSync(join(sandbox.home, "claude-"));
  prepare(setup, folder);
  const bare = ["--print", ...(systemFile ? ["--append-system-prompt-file", systemFile] : [])];
  let common = [...bare, ...plugins.flatMap((plugin) => ["--plugin-dir", plugin.package])];
  const processes = new Map<string, ClaudeCodeProcess>();

  function transcriptOf(id: string): string {
    const projects = join(folder, "projects");
    const files = (existsSync(projects) ? readdirSync(projects) : []).map((name) =>
      join(projects, name, `${id}.jsonl`),
    );
    const file = files.find((path) => existsSync(path));
    return file ? readFileSync(file, "utf8") : "";
  }

  function driveSession(id: string, model: ServedModel, source?: string): SessionDriver {
    const said: { text: string; uuid: string }[] = [];

    function running(): ClaudeCodeProcess {
      const known = processes.get(id);
      if (known) return known;
      const fresh = ["--session-id", id, ...(source ? ["--resume", source, "--fork-session"] : [])];
      const which = transcriptOf(id) ? ["--resume", id] : fresh;
      const args = [
        ...common,
        ...STREAMS,
        "--permission-prompt-tool",
        "stdio",
        "--model",
        model.id,
      ];
      const env = variablesOf(setup, model, folder);
      const process = new ClaudeCodeProcess(sandbox.start([...args, ...which], directory, env));
      processes.set(id, process);
      return process;
    }

    async function quit(): Promise<void> {
      await processes.get(id)?.quit();
      processes.delete(id);
    }

    function say(text: string, answer?: Answer) {
      const uuid = randomUUID();
      said.push({ text, uuid });
      return running().act(text, { uuid }, answer);
    }

    /** An MCP server's prompt is `server:prompt` elsewhere. */
    const command = (name: string, text: string) =>
      say(`/${name.replace(/^(\w+):/, "mcp__$1__")} ${text}`.trimEnd());

    return {
      id,
      prompt: (text, options) => say(messageOf(text, options), options.answer),
      command,
      compact: () => command("compact", ""),
      // Only the terminal has `!`. This adds what it adds, and likewise asks for no reply.
      async shell(line) {
        const { stdout, stderr } = await execa(line, {
          shell: true,
          cwd: directory,
          reject: false,
        });
        await running().act(`<bash-input>${line}</bash-input>`, { shouldQuery: false });
        const output = `<bash-stdout>${escapeXml(stdout)}</bash-stdout><bash-stderr>${escapeXml(stderr)}</bash-stderr>`;
        return running().act(output, { shouldQuery: false });
      },
      // The round trip shows that the host has queued the message.
      async steer(text) {
        running().say(text);
        await running().control("mcp_status");
      },
      abort: async () => void (await running().control("interrupt")),
      // In a running session the host would first try the model out, with a request of its own.
      async setModel(chosen) {
        model = chosen;
        await quit();
      },
      // Plan is a mode of the host. It cannot change agents in a session: this command is Cleardesk's.
      async setAgent(name = "none") {
        if (name !== "plan") return command("context-agent", name);
        await running().control("set_permission_mode", { mode: "plan" });
        return { notices: [], statuses: [] };
      },
      native: (subtype, fields) => running().control(subtype, fields),
      async generate(question) {
        await running().control("side_question", { question });
        return { notices: [], statuses: [] };
      },
      async navigate(userText) {
        const target = said.findLastIndex(({ text }) => text.includes(userText));
        if (target < 0) throw new Error(`No user message holds "${userText}"`);
        // This interface goes back one message at a time.
        for (const { uuid } of said.splice(target).reverse())
          await running().control("rewind_conversation", { target_message_uuid: uuid });
        return { notices: [], statuses: [] };
      },
      async fork() {
        await quit();
        const fork = driveSession(randomUUID(), model, id);
        // The host writes a fork down with its first message.
        await fork.command("cost", "");
        return fork;
      },
      async transcript() {
        await settled();
        // Beside the conversation, the file has a log of what each request sent.
        return transcriptOf(id).replace(/^\{"type":"api-request.*\n/gm, "");
      },
    };
  }

  /** The host writes its transcript up to a tenth of a second late. */
  const settled = () => new Promise((resolve) => setTimeout(resolve, 300));

  async function killAll() {
    const all = [...processes.values()];
    processes.clear();
    await Promise.all(all.map((process) => process.kill()));
  }

  return {
    async session(titled) {
      const session = driveSession(randomUUID(), models[0]);
      if (!titled) return session;
      // Only the terminal asks for a title by itself. This asks for one from the whole conversation.
      const prompt: SessionDriver["prompt"] = async (...args) => {
        const shown = await session.prompt(...args);
        await session.command("rename", "");
        return shown;
      };
      return { ...session, prompt };
    },
    oneShot: (run) => ({
      // `claude plugin` is a command of its own, and takes none of these.
      args:
        Array.isArray(run) && run[0] === "plugin"
          ? run
          : [
              ...common,
              "--model",
              models[0].id,
              ...(Array.isArray(run) ? run : printArguments(run)),
            ],
      env: variablesOf(setup, models[0], folder),
    }),
    restart: () => settled().then(killAll),
    switchOff() {
      common = bare;
      return settled().then(killAll);
    },
    close: killAll,
  };
};

export const claudeCode: HostDriver = {
  start,
  offline: {
    DISABLE_TELEMETRY: "1",
    DISABLE_AUTOUPDATER: "1",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
  },
  facts: {
    commandFolder: COMMAND_FOLDER,
    builtInCommand: "model",
    searchesByDefault: false,
    promptTokens: 11_000,
  },
  kindOf({ system, messages }) {
    if (/Generate a short kebab-case name|You are naming a coding session/.test(system))
      return "title";
    return messages.at(-1)?.text.includes("create a detailed summary of") ? "summary" : "agent";
  },
  tools,
  respell,
  present,
};
