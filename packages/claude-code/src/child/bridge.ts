import { Desk, type Dialog, type Host, NO_OFFERS, type Offers } from "@cleardesk/core";
import { type Definitions, definitionsIn } from "../host/definitions.ts";
import { createDialect } from "../host/dialect.ts";
import { profile } from "../host/profile.ts";
import { isOn } from "../link/credentials.ts";
import { currentCall, type HostCall } from "./call.ts";
import { lineage } from "./lineage.ts";

/** What `$.ui.ask` rejects with where there is no dialog. Otherwise the user has dismissed it. */
const NOBODY_TO_ASK = /no one to ask|not available|no such tool|no tool named/i;

const BUILT_IN_AGENTS = /^(?:plan|explore|general-purpose)$/i;

/** Joins the host's events to a Desk for each directory that the session moves to. */
export class Bridge {
  readonly #places = new Map<string, { desk: Desk; definitions: Definitions }>();
  /** Whether the last request was signed. Before the first, the host's settings tell. */
  isSigned = isOn(process.env.CLAUDE_CODE_USE_BEDROCK);
  /** The host's own commands, and those that Cleardesk has registered. */
  takenCommands: ReadonlySet<string> = new Set();
  readonly ownCommands = new Set<string>();
  readonly compactionDue = new Set<string>();
  /** By conversation: how many more requests must pass before an automatic compaction. */
  readonly compactionPause = new Map<string, number>();
  /** By name: what to list for those of the host's own skills whose front matter it may misread. */
  descriptions: ReadonlyMap<string, string> = new Map();
  /** A prompt file made the message that is being sent, so an `@` in it is only text. */
  madePrompt = false;
  offers: Offers = NO_OFFERS;
  /** A failure for the next request of a run that nobody watches, which then exits with 1. */
  failure: string | undefined;

  /** False where the host keeps requests from the mod, or they would not verify once edited. */
  editsRequests({ origin }: HostCall): boolean {
    return origin.hearsAll && !this.isSigned;
  }

  enter(call: HostCall): { desk: Desk; definitions: Definitions; id: string } {
    const { root } = call.origin;
    let place = this.#places.get(root);
    if (!place) {
      const definitions = definitionsIn(root);
      place = { definitions, desk: new Desk(this.#host(definitions), root) };
      this.#places.set(root, place);
    }
    return { ...place, id: call.id };
  }

  #host(definitions: Definitions): Host {
    return {
      id: "claude-code",
      dialect: createDialect(definitions),
      profile,
      lineage,
      notify(id, { level, text: named }) {
        // The host puts the plugin's name in front.
        const text = named.replace(/^Cleardesk:? (?=added|saved)|^Cleardesk: /, "");
        if (level !== "status") currentCall()?.tell("log", text);
        // There is one status line, and it is the main conversation's.
        else if (!id.includes("/")) currentCall()?.tell("status", text);
      },
      ask: (_id, dialog) => ask(dialog),
      isTaken: (kind, name) =>
        kind === "prompt"
          ? this.takenCommands.has(name)
          : BUILT_IN_AGENTS.test(name) || Boolean(definitions.agent(name)),
      // The host loads no plugin in a folder that the user has yet to trust, and `-p` trusts any.
      trusted: () => true,
    };
  }
}

async function ask({ text, choices, signal }: Dialog): Promise<string | undefined> {
  const call = currentCall();
  signal.addEventListener("abort", () => call?.tell("closeDialog", text));
  return call
    ?.ask("ask", { text, choices })
    .catch(({ message }) => (NOBODY_TO_ASK.test(message) ? undefined : ""));
}
