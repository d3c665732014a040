import { messageOf } from "@cleardesk/core";
import type { Bridge } from "./bridge.ts";
import type { Handlers } from "./server.ts";

export function turnHandlers(bridge: Bridge): Handlers<"stop" | "turnEnd"> {
  return {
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
      // Without requests, nothing else tells core that the programs of a turn have ended.
      if (isAborted || !bridge.editsRequests(call)) await desk.observe(id, { type: "interrupted" });
      // The host compacts for a mod only between turns.
      return bridge.compactionDue.delete(id) ? "compact" : null;
    },
  };
}
