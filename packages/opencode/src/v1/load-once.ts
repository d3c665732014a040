import type { Config, Hooks, PluginInput } from "@opencode-ai/plugin";
import { LOCAL } from "./local-model.ts";

/** Copies share no module, but they get the same client. */
const LATEST = Symbol.for("cleardesk.latest");

/**
 * OpenCode 1.19.5 loads a copy that the user's config lists, and then another that the project's
 * does. The later one is to work alone, so the earlier hides its hooks.
 */
export function loadOnce({ client }: PluginInput, hooks: Hooks): Hooks {
  Reflect.set(client, LATEST, hooks);
  let isReplaced = () => false;
  async function config(shared: Config): Promise<void> {
    await hooks.config?.(shared);
    // The first release leaves no mark on the client, but it too puts its provider in the place of ours.
    const ours = shared.provider?.[LOCAL.providerID];
    isReplaced = () => shared.provider?.[LOCAL.providerID] !== ours;
  }
  return new Proxy(hooks, {
    get(target, name) {
      if (Reflect.get(client, LATEST) !== hooks || isReplaced()) return undefined;
      return name === "config" ? config : Reflect.get(target, name);
    },
  });
}
