import type { Errands, Verdict } from "../link/protocol.ts";

/* The part of the mod API of Claude Code 2.1.358 that Cleardesk uses. Its own types are not ours to ship. */

export interface Engine {
  plugin: { root: string };
  ui: {
    log(text: string): void;
    status(text: string | undefined): void;
    invalidate(event: string): void;
    ask(text: string, options: object): Promise<string>;
  };
  session: {
    id(): Promise<string>;
    root(): Promise<string>;
    cwd(): Promise<string>;
    info(): Promise<{ transcriptPath: string }>;
    usage(): Promise<{ context: { window: number } }>;
    compact(): Promise<unknown>;
    messages(options: object): Promise<unknown>;
  };
  tool: { register(spec: object): Promise<unknown>; check(call: object): Promise<Verdict> };
  command: { register(spec: object): Promise<unknown>; list(): Promise<Errands["commands"][1]> };
  agent: { register(spec: object): Promise<unknown>; list(): Promise<Errands["agents"][1]> };
  prompt: { submit(prompt: object): Promise<unknown>; compose(): Promise<unknown> };
  turn: { abort(turn: { turnId: string }): Promise<void> };
  clock: { after(ms: number, run: () => unknown): unknown };
  fs: { exists(path: string): Promise<boolean> };
  env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string): Promise<unknown>;
  };
  http: { fetch(url: string, init: object): Promise<{ status: number; text: string }> };
  process: {
    hookEnv(): Promise<Record<string, string>>;
    open(options: object): Promise<{ token: unknown }>;
    read(child: { token: unknown }): Promise<Output>;
    signal(child: { token: unknown; signal: string }): Promise<void>;
  };
}

interface Output {
  stream?: "stdout" | "stderr";
  text?: string;
  exit?: { code: number | null; signal: string | null };
}

interface InAgent {
  agentId?: string;
}

interface Sent {
  origin: { kind: string; asUser?: true };
}

export interface Part {
  type: string;
  text?: string | undefined;
}

export type StepEvent = InAgent & { turnId: string };

export type ToolEvent = InAgent & { tool: string; tool_use_id: string };

interface Stored {
  role: string;
  text: string;
  toolUses: { tool_use_id: string }[];
}

interface Step {
  answer: string;
  stopReason: string | null;
  usage: Record<
    `${"input" | "output" | "cache_read_input" | "cache_creation_input"}_tokens`,
    number
  > | null;
}

/** Each event, and what `next` gives for it. */
interface Hooks {
  "session.start": [{ isInteractive: boolean }, object];
  "session.compact": [
    InAgent & { trigger: string; instructions?: string; messages: Stored[] },
    object,
  ];
  "classic.SessionStart": [{ source: string; session_id: string }, object];
  "classic.Stop": [{ last_assistant_message?: string }, { block?: string }];
  "http.fetch": [
    { url: string; init?: { headers?: Record<string, string>; body?: unknown } },
    { value?: { status: number } },
  ];
  "turn.complete": [InAgent & { isAborted: boolean }, object];
  "session.append": [InAgent & { message: { role?: string; content: Part[] } }, object];
  "prompt.submit": [Sent & { text: string; context?: string[]; turnId?: string }, object];
  "prompt.compose": [object, object];
  "prompt.mention": [InAgent & { path: string }, object];
  "skill.prompt": [{ path?: string }, { text: string }];
  "agent.offer": [{ agent: string; source: string }, object];
  "tool.offer": [{ tool: string }, { isOffered: boolean }];
  "tool.call": [
    ToolEvent & { questions?: { question: string }[] },
    { deny?: string; isError?: true; text?: string },
  ];
  "tool.check": [InAgent & { tool: string; input: Record<string, unknown> }, Verdict];
  "tool.run": [ToolEvent, object];
  "command.run": [Sent & { command: string; args: string }, object];
}

interface Next<Event, Result> {
  (event: Event): Result;
  signal: AbortSignal;
  origin: { plugin: string };
  /** In a `catch` handler: whether the hook had called `next`, and why it failed. */
  called: boolean;
  error: { kind: string; message?: string };
}

type Hook<Name extends keyof Hooks> = (
  $: Engine,
  event: Hooks[Name][0],
  next: Next<Hooks[Name][0], Promise<Hooks[Name][1]>>,
) => unknown;

export interface On {
  <Name extends keyof Hooks>(
    name: Name,
    ...rest: [Hook<Name>] | [matcher: object, Hook<Name>]
  ): { catch(handler: Hook<Name>): void };
  (
    name: "turn.step",
    hook: (
      $: Engine,
      event: StepEvent,
      next: Next<StepEvent, AsyncGenerator<unknown, Step>>,
    ) => AsyncGenerator<unknown, Step>,
  ): void;
}
