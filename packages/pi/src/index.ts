import { COMMANDS } from "@cleardesk/core";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { Bridge } from "./bridge.ts";
import { registerCompletion } from "./completion.ts";
import { registerGuidance } from "./guidance.ts";
import { loadOnce } from "./load-once.ts";
import { registerRequests } from "./requests.ts";
import { registerRoutes } from "./routes.ts";
import { registerSummaries } from "./summaries.ts";
import { registerTools } from "./tools.ts";

/** Pi's entry. If it throws, Pi refuses to start. */
export default function cleardesk(pi: ExtensionAPI): void {
  loadOnce(pi, register);
}

function register(pi: ExtensionAPI): void {
  const bridge = new Bridge();
  registerRequests(pi, bridge);
  registerSummaries(pi, bridge);
  registerTools(pi, bridge);
  registerRoutes(pi, bridge);
  registerCompletion(pi, bridge);
  registerGuidance(pi, bridge);
  /** Pi gives completion no context. */
  let current: ReturnType<Bridge["enter"]> | undefined;
  // A fork takes its state at once, because Pi can tell of no session but the current one.
  pi.on("session_start", async (_event, context) => {
    current = bridge.enter(context);
    if (!context.sessionManager.getHeader()?.parentSession) return;
    const { desk, id } = current;
    await desk.inspect({ session: id }).catch(() => {});
  });
  for (const { name, description } of COMMANDS)
    pi.registerCommand(name, {
      description,
      async getArgumentCompletions(typed) {
        const found = (await current?.desk.complete(current.id, name, typed)) ?? [];
        // With a list still open, Enter would choose from it and not run the command.
        if (found.some(({ value }) => value === typed.trim())) return null;
        return found.map((each) => ({ ...each, label: each.value }));
      },
      async handler(text, context) {
        const { desk, id } = bridge.enter(context);
        bridge.show(await desk.runCommand(id, name, text, { signal: context.signal }));
      },
    });
}
