import type { Plugin } from "@opencode/plugin";
import type { PluginModule } from "@opencode-ai/plugin";
import { server } from "./v1/server.ts";
import { setup } from "./v2/setup.ts";

/** OpenCode V2 calls `setup`, and OpenCode 1.x calls `server`. */
const plugin: Plugin.Plugin & PluginModule = { id: "cleardesk", setup, server };

export default plugin;
