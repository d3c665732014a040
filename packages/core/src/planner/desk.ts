import { cached } from "../base/cache/cached.ts";
import { explain, UserError } from "../base/user-error.ts";
import type { CommandResult, Host, Observation } from "../contract/host.ts";
import type { Compaction, Input, Plan, Request, Usage } from "../contract/item.ts";
import type {
  CommandDefinition,
  Completion,
  Run,
  ToolCall,
  ToolDefinition,
  ToolResult,
} from "../contract/tool.ts";
import { followMarkers, isStrict } from "../guard/follow-markers.ts";
import { followConfig } from "../guard/follow-policy.ts";
import { type Finder, type Search, searchAround } from "../guard/search-around.ts";
import { checkUserMessage } from "../guard/user-messages.ts";
import { checkArguments } from "../session/check-arguments.ts";
import { type Disk, Project } from "../session/project.ts";
import type { Session } from "../session/session.ts";
import { Sessions } from "../session/sessions.ts";
import { afterStop, mayContinue } from "../workflow/completion/after-stop.ts";
import { expireGuidanceCache } from "../workflow/guidance/library.ts";
import { findOffers, NO_OFFERS, type Offers } from "../workflow/guidance/offers.ts";
import {
  agentCommand,
  forbiddenMessage,
  hasToolList,
  isForbidden,
} from "../workflow/guidance/role.ts";
import { runPrompt } from "../workflow/guidance/run-prompt.ts";
import { commands, tools } from "./features.ts";
import { Planner } from "./planner.ts";
import { AFTER_INTERRUPTION, INSPECT, SESSION_NOTES, UNSEEN_TURN } from "./steps.ts";

/** Adapters register all of these. A plan says which tools to leave out of a request. */
export const TOOLS: readonly ToolDefinition[] = tools;
export const COMMANDS: readonly CommandDefinition[] = commands;
/** Only a host without agents of its own registers this one. */
export const AGENT_COMMAND: CommandDefinition = agentCommand;

export interface Question {
  /** Without a session, the answer goes by the config and the markers on disk. */
  readonly session?: string;
  /** Absolute paths of files that the host loads by itself. */
  readonly paths?: readonly string[];
  /** The text with which the model is about to stop. */
  readonly lastWords?: string;
  /** Asks for the project's agents, prompts and skills. */
  readonly offers?: boolean;
  /** Asks for what the model must be told of the session, where no request will be planned. */
  readonly notes?: boolean;
}

export interface Answer {
  /** Whether the host's compactions are to be answered by `summarize`. */
  readonly receipts: boolean;
  /** The model cannot count on its shell, so it needs the host's tools for listing and searching. */
  readonly needsFileTools: boolean;
  /** Those of `paths` that lie behind a marker. */
  readonly excluded: readonly string[];
  /** Whether `afterStop` could have anything to do after `lastWords`. */
  readonly mayContinue: boolean;
  readonly offers: Offers;
  readonly notes: readonly string[];
}

const plannerOf = cached((session: Session) => new Planner(session));

/**
 * The adapters' front door: one for each directory that a host serves. Making one touches nothing
 * and cannot fail. A method rejects with a message for the user, and the adapter must then stop the
 * request or call. Only `runTool`, `runCommand`, `complete` and `reportUsage` never reject.
 */
export class Desk {
  readonly #open: () => Sessions;
  #sessions: Sessions | undefined;

  constructor(host: Host, directory: string, options: object = {}, disk?: Disk) {
    this.#open = () => new Sessions(new Project(host, directory, options, disk));
  }

  /** Call before every provider request, of any kind. */
  plan(id: string, request: Request): Promise<Plan> {
    return this.#with(id, (planner) => planner.plan(request));
  }

  /** Filters a system prompt that the host assembles after the plan was made. */
  filterSystem(id: string, texts: readonly string[]): Promise<string[]> {
    return this.#with(id, (planner) => planner.filterSystem(texts));
  }

  /**
   * The first item that an automatic compaction should keep, or nothing if it should keep all. Do not
   * ask for one that the user started, since they want the room.
   */
  tailStart(id: string, items: Request["items"]): Promise<number | undefined> {
    return this.#with(id, (planner) => planner.tailStart(items));
  }

  /** The receipt for a compaction that the host started. */
  summarize(id: string, compaction: Compaction): Promise<string> {
    return this.#with(id, (planner) => planner.summarize(compaction));
  }

  /** Call before every tool call. A string is the refusal that the model gets instead. */
  admit(id: string, call: ToolCall): Promise<string | undefined> {
    return this.#with(id, (planner) => planner.admit(call));
  }

  /** A stand-in for a search that reaches an excluded directory. Nothing if the host's is safe. */
  search(id: string, search: Search): Promise<Finder | undefined> {
    return this.#with(id, async (planner) => searchAround(await planner.viewAfter([]), search));
  }

  /** Call after a tool call that ran. */
  finish(id: string, call: ToolCall, failed: boolean): Promise<void> {
    return this.#with(id, (planner) => planner.finish(call, failed));
  }

  /**
   * Call when the model has ended its turn of its own accord, with its last words. A string is a
   * message with which the run must go on. A rejection says why the run has failed.
   */
  afterStop(id: string, text: string, run: Run = {}): Promise<string | undefined> {
    return this.#with(id, async (planner) =>
      mayContinue(await planner.viewAfter([]), text)
        ? planner.runJob(run, (view, job) => afterStop(view, text, job))
        : undefined,
    );
  }

  /** Runs one of `TOOLS`. A failure is a result, which the model gets. */
  async runTool(id: string, name: string, input: Input, run: Run = {}): Promise<ToolResult> {
    try {
      const result = await (await this.#planner(id)).runJob(run, async (view, job) => {
        const { prefix = "" } = view.project.host.dialect;
        const tool = tools.find((each) => each.name === name || prefix + each.name === name);
        if (!tool?.offered(view)) throw new UserError(`${name} has no work in this project.`);
        if (isForbidden(view, prefix + tool.name)) throw new UserError(forbiddenMessage(name));
        checkArguments(tool, input);
        return tool.run(view, input, job);
      });
      return typeof result === "string" ? { text: result } : result;
    } catch (error) {
      return { text: explain(error), failed: true };
    }
  }

  /**
   * Runs one of `COMMANDS`, `AGENT_COMMAND` or an offered prompt, which may take the `file` that the
   * user attached. A failure is a notice, which the user gets.
   */
  async runCommand(
    id: string,
    name: string,
    text: string,
    { file, ...run }: Run & { readonly file?: string | undefined } = {},
  ): Promise<CommandResult> {
    try {
      expireGuidanceCache(this.#load().project);
      return await (await this.#planner(id)).runJob<CommandResult>(run, async (view, job) => {
        const command = [...commands, agentCommand].find((each) => each.name === name);
        if (command) return { level: "info", text: await command.run(view, text.trim(), job) };
        return {
          level: "info",
          text: "",
          send: await runPrompt(view, { name, args: text, file }, job),
        };
      });
    } catch (error) {
      return { level: "error", text: explain(error) };
    }
  }

  /** The arguments of one of `COMMANDS` that hold what the user has typed so far. */
  async complete(id: string, name: string, typed: string): Promise<Completion[]> {
    const { completions } = commands.find((each) => each.name === name) ?? {};
    if (!completions) return [];
    const all = this.#with(id, async (planner) => completions(await planner.viewAfter([])));
    const sought = typed.trim().toLowerCase();
    // The command itself will name any fault.
    return (await all.catch(() => [])).filter(({ value, description = "" }) =>
      `${value} ${description}`.toLowerCase().includes(sought),
    );
  }

  /** Records what the provider reported for the last request. Estimates and savings go by it. */
  async reportUsage(id: string, usage: Usage): Promise<void> {
    await this.#with(id, (planner) => planner.recordUsage(usage)).catch(() => {});
  }

  /** Reports what no request or call shows. A rejection means that a message must not be sent. */
  async observe(id: string, observation: Observation): Promise<void> {
    if (observation.type === "deleted") return explained(async () => this.#load().markDeleted(id));
    await this.#with(id, (planner) => {
      if (observation.type === "interrupted") return planner.viewAfter(AFTER_INTERRUPTION);
      if (observation.type === "prompted") return planner.viewAfter(UNSEEN_TURN, { entries: [] });
      if (observation.type === "overflowed") return planner.viewAfter([() => [observation]]);
      const steps = [followConfig, followMarkers, checkUserMessage];
      return planner.viewAfter(steps, { message: observation });
    });
  }

  /** Answers what an adapter must know to set its host up, or before it takes a costly step. */
  inspect({ session, paths = [], lastWords, offers, notes }: Question): Promise<Answer> {
    return explained(async () => {
      const { project } = this.#load();
      // A check of the last words runs after each piece of text, and so must not touch the disk.
      const steps = lastWords === undefined ? INSPECT : [];
      const view =
        session === undefined ? undefined : await (await this.#planner(session)).viewAfter(steps);
      const { config, exclusions } = view ?? (await project.saved());
      const due = view && notes ? await Promise.all(SESSION_NOTES.map((of) => of(view))) : [];
      return {
        receipts: config.compaction === "receipt",
        needsFileTools: view !== undefined && (isStrict(view) || hasToolList(view)),
        excluded: paths.filter((path) => exclusions.over(path)),
        mayContinue: view !== undefined && mayContinue(view, lastWords ?? ""),
        offers: offers ? await findOffers(project) : NO_OFFERS,
        notes: due.flat().map(({ text }) => text),
      };
    });
  }

  /** The names of variables to keep from the host's shell, which in strict mode gets what a task gets. */
  shellSecrets(session: string): Promise<RegExp | undefined> {
    return this.#with(session, async (planner) => {
      const view = await planner.viewAfter([]);
      return isStrict(view) ? view.project.host.profile?.secretVariables : undefined;
    });
  }

  #load(): Sessions {
    this.#sessions ??= this.#open();
    return this.#sessions;
  }

  async #planner(id: string): Promise<Planner> {
    return plannerOf(await this.#load().get(id));
  }

  #with<Result>(id: string, work: (planner: Planner) => Promise<Result>): Promise<Result> {
    return explained(async () => work(await this.#planner(id)));
  }
}

const explained = <Result>(work: () => Promise<Result>): Promise<Result> =>
  work().catch((cause) => {
    throw new UserError(`Cleardesk: ${explain(cause)}`, { cause });
  });
