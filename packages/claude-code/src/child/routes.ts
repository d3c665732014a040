import type { Item } from "@cleardesk/core";
import { decoded, isTyped, withoutGlue } from "../wire/texts.ts";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { planAlone } from "./limited.ts";
import type { Handlers } from "./server.ts";

/** The ways in which text reaches the model without a tool call. */
export function routeHandlers(
  bridge: Bridge,
): Handlers<"mention" | "row" | "skill" | "agentOffer"> {
  async function isExcluded(call: HostCall, path: string | undefined): Promise<boolean> {
    const { desk, id } = bridge.enter(call);
    if (path === undefined) return false;
    return (await desk.inspect({ session: id, paths: [path] })).excluded.length > 0;
  }

  return {
    // Where requests are edited, the model gets a note in the file's place.
    async mention(call, { path }) {
      if (bridge.madePrompt) return { deny: "A prompt file attaches nothing." };
      if (bridge.editsRequests(call) || !(await isExcluded(call, path))) return null;
      const deny = `${path} is excluded, so it was not attached.`;
      call.tell("log", deny);
      return { deny };
    },

    async row(call, { texts }) {
      if (bridge.editsRequests(call)) return null;
      // What the user typed, as a command or after `!`, stays as it is.
      const notes = texts.map(decoded);
      const items = notes.map(
        ([text]): Item => ({ kind: isTyped(text) ? "user" : "injected", text }),
      );
      const { changes } = await planAlone(bridge, call, items);
      if (!changes.some(Boolean)) return null;
      return notes.map(([text, encode], at) => encode(changes[at]?.text ?? text));
    },

    // On the wire, what a command's template made looks like typed text.
    async skill(call, { text: whole, path, typed }) {
      const { desk, id } = bridge.enter(call);
      const text = withoutGlue(whole);
      await desk.observe(id, { type: "message", origin: "template", text, path, typed });
      // The host repeats this text after a compaction, and there it has no path.
      if (bridge.editsRequests(call) && !(await isExcluded(call, path))) return null;
      const [change] = (await planAlone(bridge, call, [{ kind: "user", text }])).changes;
      return change ? { text: change.text } : null;
    },

    // An agent's file becomes a system prompt that does not say where it came from.
    async agentOffer(call, { name }) {
      const path = bridge.enter(call).definitions.agent(name);
      return (await isExcluded(call, path)) ? { isOffered: false } : null;
    },
  };
}
