import { messageOf } from "@cleardesk/core";
import type { Message } from "../wire/body.ts";
import { translate } from "../wire/translate.ts";
import type { Bridge } from "./bridge.ts";
import { sourceOfFork } from "./lineage.ts";
import type { Handlers } from "./server.ts";

export function turnHandlers(bridge: Bridge): Handlers<"fork" | "stop" | "turnEnd" | "compact"> {
  return {
    // A fork takes its state at once, before its source moves on.
    async fork(call, { transcript }) {
      const { desk, id } = bridge.enter(call);
      const row = (await call.ask("lastRows", null)).at(-1)?.uuid;
      bridge.forks.set(id, { forkOf: row && sourceOfFork(transcript, row), transcript });
      await desk.inspect({ session: id });
      return null;
    },

    async stop(call, { lastWords }) {
      const { desk, id } = bridge.enter(call);
      try {
        const block = await desk.afterStop(id, lastWords, { signal: call.signal });
        return block ? { block } : null;
      } catch (error) {
        call.tell("log", messageOf(error));
        if (call.origin.isInteractive || call.signal.aborted || !bridge.editsRequests(call))
          return null;
        // A mod can make `claude -p` fail only by refusing a request, so this asks for one more.
        bridge.failure = messageOf(error);
        return { block: "[Cleardesk] The run ends here: its checks have not passed." };
      }
    },

    async turnEnd(call, { isAborted }) {
      const { desk, id } = bridge.enter(call);
      if (isAborted) await desk.observe(id, { type: "interrupted" });
      return null;
    },

    async compact(call, { trigger, instructions }) {
      const { desk, id } = bridge.enter(call);
      if (!bridge.editsRequests(call) || !(await desk.inspect({ session: id })).receipts)
        return null;
      if (trigger === "precompute") return { skip: "A receipt takes no time to write." };
      const messages = (await call.ask("messages", null)) as Message[];
      const { items } = translate({ messages }, { ownCommands: bridge.ownCommands });
      const text = await desk.summarize(id, { items, instructions });
      return { messages: [{ role: "user", text, toolUses: [] }] };
    },
  };
}
