import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { toMerged } from "es-toolkit/object";
import type { ServedModel } from "../provider/model.ts";
import type { HostDriver, SessionDriver, Setup, Shown } from "./driver.ts";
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
  data: { sessionID?: string; text?: string; error?: HostError };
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

function projectConfig({ models, plugins, settings }: Setup) {
  const config = {
    model: `${models[0].provider}/${models[0].id}`,
    providers: Object.fromEntries(models.map((model) => [model.provider, providerConfig(model)])),
    plugins,
  };
  return toMerged(config, settings);
}

function driveSession(server: OpenCodeServer, directory: string, id: string): SessionDriver {
  const post = <Result>(action: string, body: object = {}) =>
    server.send<Result>("POST", `/api/session/${id}/${action}`, body);

  async function act(action: string, body: object): Promise<Shown> {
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
    prompt: (text, { files = [], skills = [] }) =>
      act("prompt", {
        text,
        files: files.map((file) => ({ uri: pathToFileURL(resolve(directory, file)).href })),
        skills: skills.map((skill) => ({ id: skill })),
      }),
    command: (name, text) => act("command", { name, text }),
    compact: () => act("compact", {}),
    shell: (command) => act("shell", { command }),
    generate: (prompt) => act("generate", { prompt }),
    fork: async () => driveSession(server, directory, (await post<Created>("fork")).data.id),
    abort: () => post("interrupt"),
    setModel: (model) => post("model", { model: { providerID: model.provider, id: model.id } }),
    setAgent: (agent) => post("agent", { agent }),
    transcript: async () =>
      JSON.stringify(await server.send("GET", `/api/experimental/session/${id}/export`)),
    native: (path, body) => server.send(body ? "POST" : "GET", path, body),
  };
}

interface Created {
  data: { id: string };
}

export const opencodeV2: HostDriver = (sandbox) => {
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
      oneShot: (args) => ({ args: ["run", "--standalone", "--title", "Scripted", ...args] }),
      restart: () => server.kill(),
      close,
    };
  };
};
