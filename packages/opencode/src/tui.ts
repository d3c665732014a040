import type { Plugin } from "@opencode/plugin/tui";
import type { TuiPluginModule } from "@opencode-ai/plugin/tui";
import { tui } from "./tui/v1.ts";
import { setup } from "./tui/v2.ts";

/** The part that runs in the terminal. OpenCode V2 calls `setup`, and OpenCode 1.x calls `tui`. */
const plugin: Plugin.Definition & TuiPluginModule = { id: "cleardesk", setup, tui };

export default plugin;
