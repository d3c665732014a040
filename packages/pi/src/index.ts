import { COMMANDS } from "@cleardesk/core";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { Bridge } from "./bridge.ts";
import { registerCompletion } from "./completion.ts";
import { registerGuidance } from "./guidance.ts";
import { registerRequests } from "./requests.ts";
import { registerRoutes } from "./routes.ts";
import { registerSummaries } from "./summaries.ts";
import { registerTools } from "./tools.ts";

/** Pi's entry. If it throws, Pi refuses to start. */
export default function cleardesk(pi: ExtensionAPI): void {
  const bridge = new Bridge();
  registerRequests(pi, bridge);
  registerSummaries(pi, bridge);
  registerTools(pi, bridge);
  registerRoutes(pi, bridge);
  registerCompletion(pi, bridge);
  registerGuidance(pi, bridge);
  // A fork takes its state at once, because Pi can tell of no session but the current one.
  pi.on("session_start", async (_event, context) => {
    if (!context.sessionManager.getHeader()?.parentSession) return;
    const { desk, id } = bridge.enter(context);
    await desk.inspect({ session: id }).catch(() => {});
  });
  for (const { name, description } of COMMANDS)
    pi.registerCommand(name, {
      description,
      async handler(text, context) {
        const { desk, id } = bridge.enter(context);
        bridge.show(await desk.runCommand(id, name, text, { signal: context.signal }));
      },
    });
}
