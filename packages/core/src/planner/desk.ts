import { digest } from "../base/text/digest.ts";
import { explain, UserError } from "../base/user-error.ts";
import { render } from "../context/layout/render.ts";
import { type Compaction, summarize } from "../context/receipts/summarize.ts";
import type { Host, Notice } from "../contract/host.ts";
import type { Call, Input, Plan, Request, Usage } from "../contract/item.ts";
import { admit, foreignTools, isStrict } from "../guard/admit.ts";
import { type Finder, type Search, searchAround } from "../guard/search.ts";
import { followMarkers, followPolicy } from "../guard/watch.ts";
import { withhold } from "../guard/withhold.ts";
import { actionOf } from "../history/action.ts";
import { Ledger } from "../history/ledger.ts";
import type { CommandDefinition, Run, ToolDefinition, ToolResult } from "../session/feature.ts";
import { Project } from "../session/project.ts";
import { perSession, type Session } from "../session/session.ts";
import { afterStop, mayContinue } from "../workflow/completion/after-stop.ts";
import { findOffers, type IsTaken, NO_OFFERS, type Offers } from "../workflow/guidance/offers.ts";
import { chooseAgent, isLimited } from "../workflow/guidance/role.ts";
import { type PromptCall, runPrompt } from "../workflow/guidance/run-prompt.ts";
import { FEATURES } from "./features.ts";
import { plan } from "./plan.ts";
import { showStatus, withProgress } from "./status.ts";

const tools = FEATURES.flatMap((feature) => feature.tools ?? []);
const commands = FEATURES.flatMap((feature) => feature.commands ?? []);

/** Adapters register all of these. A plan says which tools to leave out of a request. */
export const TOOLS: readonly ToolDefinition[] = tools;
export const COMMANDS: readonly CommandDefinition[] = commands;

export type ToolCall = Omit<Call, "kind"> & {
  /** Another plugin has put its own tool under this native name. */
  readonly foreign?: boolean;
};

const queues = perSession((): { last: Promise<unknown> } => ({ last: Promise.resolve() }));
const systemLedgers = perSession(
  ({ project }) => new Ledger(project.host.dialect, project.directory),
);

/**
 * The adapters' front door: one for each directory that a host serves. Making one touches nothing
 * and cannot fail. Unless a method says otherwise, it rejects with a message for the user, and the
 * adapter must then stop the request or call.
 */
export class Desk {
  readonly #open: () => Project;
  #project: Project | undefined;

  constructor(host: Host, directory: string, options: object = {}) {
    this.#open = () => new Project(host, directory, options);
  }

  /** Call before every provider request, of any kind. */
  plan(id: string, request: Request): Promise<Plan> {
    return this.#inTurn(id, async (session) => {
      await refresh(session);
      const planned = await plan(session, request, FEATURES);
      if (!request.aside) showStatus(session, request.model.context);
      return planned;
    });
  }

  /** Filters a system prompt that the host assembles after the plan was made. */
  filterSystem(id: string, texts: readonly string[]): Promise<string[]> {
    return this.#inTurn(id, async (session) => {
      if (session.ledger.entries.length === 0) await refresh(session);
      const entries = systemLedgers(session).update(
        texts.map((text) => ({ kind: "system", text })),
      );
      await withhold(session, entries);
      return entries.map((entry) => render(session, entry, true).text);
    });
  }

  /** The receipt for a compaction that the host started. */
  summarize(id: string, compaction: Compaction): Promise<string> {
    return this.#inTurn(id, async (session) => {
      await refresh(session);
      return summarize(session, compaction);
    });
  }

  /** What the config, the markers and any `tools` list mean for a session just now. */
  mode(id: string): Promise<Readonly<Record<"strict" | "limited" | "receipts", boolean>>> {
    return this.#inTurn(id, async (session) => {
      await refresh(session);
      return {
        strict: isStrict(session),
        limited: isLimited(session),
        receipts: session.config.compaction === "receipt",
      };
    });
  }

  /** For a host that fixes its compactor at start. Never rejects: a request reports faults. */
  async usesReceipts(): Promise<boolean> {
    try {
      return (await this.#load().savedConfig()).compaction === "receipt";
    } catch {
      return true;
    }
  }

  /** For what a host loads apart from any session. Never rejects: a request reports faults. */
  async isClosed(path: string): Promise<boolean> {
    try {
      const project = this.#load();
      const { markers: configured } = await project.savedConfig();
      return project.markers.view({ configured }).over(path) !== undefined;
    } catch {
      return true;
    }
  }

  /** Call before every tool call. A string is the refusal that the model gets instead. */
  admit(id: string, call: ToolCall): Promise<string | undefined> {
    return this.#with(id, async (session) => {
      await followPolicy(session);
      if (call.foreign) foreignTools(session).add(call.tool);
      const { host, directory } = session.project;
      return admit(session, actionOf(call, host.dialect, directory), call.input, FEATURES);
    });
  }

  /** Call after a tool call that ran. */
  finish(id: string, call: ToolCall, failed: boolean): Promise<void> {
    return this.#with(id, async (session) => {
      const action = actionOf(call, session.project.host.dialect, session.project.directory);
      for (const feature of FEATURES) await feature.finish?.(session, action, failed);
    });
  }

  /** A stand-in for a search that reaches a closed directory. Nothing if the host's is safe. */
  search(id: string, search: Search): Promise<Finder | undefined> {
    return this.#with(id, (session) => searchAround(session, search));
  }

  /** Runs one of `TOOLS`. Never rejects. */
  async runTool(id: string, name: string, input: Input, run: Run = {}): Promise<ToolResult> {
    try {
      const session = await this.#refreshed(id);
      const tool = tools.find((candidate) => candidate.name === name);
      if (!tool || !(await tool.offered(session)))
        throw new UserError(`${name} has no work in this project.`);
      const result = await withProgress(session, run, (shown) => tool.run(session, input, shown));
      return typeof result === "string" ? { text: result } : result;
    } catch (error) {
      return { text: explain(error), failed: true };
    }
  }

  /** Runs one of `COMMANDS`, and says what to show the user. Never rejects. */
  runCommand(id: string, name: string, text: string, run: Run = {}): Promise<Notice> {
    return this.#forUser<Notice>(id, async (session) => {
      const command = commands.find((candidate) => candidate.name === name);
      if (!command) throw new UserError(`There is no command /${name}.`);
      return { level: "info", text: await command.run(session, text.trim(), run) };
    });
  }

  /** The project's agents, prompts and skills. Never rejects: the first request reports faults. */
  async offers(isTaken: IsTaken): Promise<Offers> {
    const isOurs = (name: string) => commands.some((command) => command.name === name);
    try {
      return await findOffers(
        this.#load(),
        (kind, name) => (kind === "prompt" && isOurs(name)) || isTaken(kind, name),
      );
    } catch {
      return NO_OFFERS;
    }
  }

  /** The user message for one of the offered prompts, or what to show instead. Never rejects. */
  runPrompt(id: string, call: PromptCall): Promise<string | Notice> {
    return this.#forUser(id, (session) => runPrompt(session, call));
  }

  /** Lists or changes the agent, for a host that has none of its own. Never rejects. */
  chooseAgent(id: string, name: string): Promise<Notice> {
    return this.#forUser<Notice>(id, async (session) => ({
      level: "info",
      text: chooseAgent(session, name.trim()),
    }));
  }

  /** Whether `afterStop` could have anything to do if the model stopped with this text. */
  mayContinue(id: string, text: string): Promise<boolean> {
    return this.#with(id, async (session) => mayContinue(session, text));
  }

  /**
   * Call when the model has ended its turn of its own accord, with its last words. A string is a
   * message with which the run must go on. A rejection says why the run has failed.
   */
  afterStop(id: string, text: string, run: Run = {}): Promise<string | undefined> {
    return this.#with(id, async (session) => {
      if (!mayContinue(session, text)) return undefined;
      await refresh(session);
      return withProgress(session, run, (shown) => afterStop(session, text, shown));
    });
  }

  /** Says that a user message came from a command template, so that it is screened. */
  markTemplated(id: string, text: string, path?: string): Promise<void> {
    return this.#with(id, async (session) =>
      session.record({ type: "templated", digest: digest(text), path }),
    );
  }

  /** Records what the provider reported for the last request. Never rejects: it only calibrates. */
  async reportUsage(id: string, { input, output, cacheRead, cacheWrite }: Usage): Promise<void> {
    await this.#with(id, async (session) =>
      session.record({ type: "usage", input, output, cacheRead, cacheWrite }),
    ).catch(() => {});
  }

  /** Lets go of a session that the host has closed. */
  forget(id: string): void {
    this.#project?.forget(id);
  }

  #load(): Project {
    this.#project ??= this.#open();
    return this.#project;
  }

  async #refreshed(id: string): Promise<Session> {
    const session = await this.#load().session(id);
    await refresh(session);
    return session;
  }

  async #with<Result>(id: string, work: (session: Session) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.#load().session(id));
    } catch (cause) {
      throw new UserError(`Cleardesk: ${explain(cause)}`, { cause });
    }
  }

  async #forUser<Result>(
    id: string,
    work: (session: Session) => Promise<Result | Notice>,
  ): Promise<Result | Notice> {
    try {
      return await work(await this.#refreshed(id));
    } catch (error) {
      return { level: "error", text: explain(error) };
    }
  }

  /** A title request can race with the main one, and both use the session's ledger. */
  #inTurn<Result>(id: string, work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.#with(id, (session) => {
      const queue = queues(session);
      const result = queue.last.then(() => work(session));
      queue.last = result.catch(() => {});
      return result;
    });
  }
}

/** Brings a session up to date with the disk: policy, markers, and the blocks to hide. */
async function refresh(session: Session): Promise<void> {
  await followPolicy(session);
  await followMarkers(session);
  for (const feature of FEATURES) await feature.refresh?.(session);
  const hidden = new Set<string>();
  for (const feature of FEATURES)
    for (const name of (await feature.hides?.(session)) ?? []) hidden.add(name);
  // What depends on the set is worked out again only when this is a new one.
  if ([...hidden].sort().join() !== [...session.hidden].join())
    session.hidden = new Set([...hidden].sort());
}
