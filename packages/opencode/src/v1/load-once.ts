import type { Hooks, PluginInput } from "@opencode-ai/plugin";

/** Copies share no module, but they get the same client. */
const LATEST = Symbol.for("cleardesk.latest");

/**
 * OpenCode 1.19.5 loads a copy that the user's config lists, and then another that the project's
 * does. The later one is to work alone, so the earlier hides its hooks.
 */
export function loadOnce({ client }: PluginInput, hooks: Hooks): Hooks {
  Reflect.set(client, LATEST, hooks);
  return new Proxy(hooks, {
    get: (target, name) =>
      Reflect.get(client, LATEST) === hooks ? Reflect.get(target, name) : undefined,
  });
}
