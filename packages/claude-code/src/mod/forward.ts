import {
  type Data,
  type Errand,
  type EventName,
  messageOf,
  type Origin,
  type Outcome,
} from "../link/protocol.ts";
import { childOf, send } from "./child.ts";
import type { Engine } from "./engine.ts";

/** What the mod has noticed of its host. It goes with every event. */
export const noticed: Pick<Origin, "isInteractive" | "hearsAll" | "fork"> = {
  isInteractive: false,
  hearsAll: false,
};

interface Options {
  readonly agent?: string | undefined;
  readonly signal?: AbortSignal;
  readonly call?: string;
}

/** By its text: what closes each dialog of ours that is open. */
export const dialogs = new Map<string, () => void>();

/** Our tools that have no work here, where no edit of a request can leave them out. */
export const hiddenTools = new Set<string>();

let calls = 0;
export const newCall = (): string => String(++calls);

async function runErrand($: Engine, errand: Errand, agentId: string | undefined): Promise<unknown> {
  switch (errand.name) {
    case "log":
      return $.ui.log(errand.args);
    case "status":
      return $.ui.status(errand.args || undefined);
    case "ask":
      return $.ui.ask(errand.args.text, { options: errand.args.choices, header: "Cleardesk" });
    case "closeDialog":
      return dialogs.get(errand.args)?.();
    case "check":
      return Promise.all(errand.args.map((call) => $.tool.check(call)));
    case "registerTools":
      return Promise.all(errand.args.map((tool) => $.tool.register(tool)));
    case "hideTools":
      hiddenTools.clear();
      for (const name of errand.args) hiddenTools.add(name);
      return $.ui.invalidate("tool.offer");
    case "registerCommand":
      return $.command.register(errand.args);
    case "registerAgent":
      return $.agent.register(errand.args);
    case "commands":
      return $.command.list();
    case "agents":
      return $.agent.list();
    case "hideFromShell":
      return $.env.set("CLEARDESK_SECRETS", errand.args.join(" "));
    case "transcript":
      return (await $.session.info()).transcriptPath;
    case "lastRows":
      return $.session.messages({ last: 1 });
    case "holds":
      return JSON.stringify(await $.session.messages({ as: "api" })).includes(
        JSON.stringify(errand.args).slice(1, -1),
      );
    case "messages":
      return $.session.messages({ as: "api", ...(agentId && { agentId }) });
  }
}

/** Hands an event to the child, and runs its errands until it has an outcome. Throws its fault. */
export async function forward<Name extends EventName>(
  $: Engine,
  event: Name,
  data: Data<Name>,
  { agent, signal, call = newCall() }: Options = {},
): Promise<Outcome<Name>> {
  const [child, session, root, cwd] = await Promise.all([
    childOf($),
    $.session.id(),
    $.session.root(),
    $.session.cwd(),
  ]);
  const cancel = () => void send($, child, { type: "cancel", call }).catch(() => {});
  signal?.addEventListener("abort", cancel);
  try {
    const origin = { session, agent, root, cwd, ...noticed };
    let reply = await send($, child, { type: "open", call, event, data, origin });
    for (;;) {
      for (const errand of reply.errands) {
        const result = runErrand($, errand, agent).then(
          (value) => ({ value }),
          (error) => ({ error: messageOf(error) }),
        );
        // The child may stop waiting for an answer, as it does when the user leaves a dialog open.
        if (errand.id === undefined) await result;
        else {
          const done = { type: "done", call, errand: errand.id } as const;
          result.then((given) => send($, child, { ...done, ...given })).catch(() => {});
        }
      }
      if (reply.end && "error" in reply.end) throw new Error(reply.end.error);
      if (reply.end) return reply.end.outcome as Outcome<Name>;
      reply = await send($, child, { type: "wait", call });
    }
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
