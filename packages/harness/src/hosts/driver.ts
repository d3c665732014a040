import type { NativeCall, Tools } from "../provider/calls.ts";
import type { ServedModel } from "../provider/model.ts";
import type { Conversation } from "../provider/protocol.ts";
import type { KindOf, RecordedRequest } from "../provider/request.ts";
import type { Files } from "./project.ts";
import type { Sandbox } from "./sandbox.ts";

export interface Plugin {
  /** The absolute path of the package's directory. */
  package: string;
  /** Only OpenCode passes options to a plugin. */
  options?: Record<string, unknown>;
}

/** What a test asks of any host. Each driver writes it in its host's terms, if the host has it. */
export interface Wishes {
  /** The host's own slash commands: each name's template. */
  commands?: Record<string, string>;
  /** The host's own agents, for `Session.setAgent`: each name's prompt. */
  agents?: Record<string, string>;
  /** Local MCP servers: each name's program and arguments. */
  mcpServers?: Record<string, string[]>;
  /** Language servers: for each file extension, such as `.toy`, a program and its arguments. */
  languageServers?: Record<string, string[]>;
  /** The user has yet to trust the project. */
  untrusted?: boolean;
  /** Paths or globs of further files that the host loads as instructions. */
  instructions?: string[];
  /** A file whose text is added to the system prompt. */
  systemFile?: string;
  /** The model can leave a command running, and a command that times out may be left so. */
  background?: boolean;
  /** A failed request is tried again. */
  retry?: boolean;
  /** Compaction keeps as few recent messages as the host allows. Pi does so unless this is false. */
  shortTail?: boolean;
  /** The host's read-only agents stay so, although the harness grants every permission. */
  readOnlyAgents?: boolean;
}

export interface Setup extends Wishes {
  directory: string;
  plugins: Plugin[];
  /** The first is the default. */
  models: [ServedModel, ...ServedModel[]];
  settings: Record<string, unknown>;
  pi: PiOptions;
}

export interface PiOptions {
  args?: string[];
  /** Added to the user's own folder, which is `~/.pi/agent` in daily use. */
  userFiles?: Files;
  /** Whether Pi trusts the project. True by default. */
  trust?: boolean;
  /** False leaves Pi's default tools, without grep, find and ls. */
  searchTools?: boolean;
}

/** One run from the command line. */
export interface PrintRun {
  /** The prompt, or the arguments of `command`. */
  text?: string;
  command?: string;
  files?: string[];
  /** Adds the flags without which the host hides a plugin's warnings. */
  warnings?: boolean;
}

export interface PromptOptions {
  /** Paths, relative to the project or absolute. */
  files?: string[];
  skills?: string[];
  /** For a host that goes idle while a plugin works on: listens until a notice holds this. */
  untilNotice?: string;
  /** Plays the user in each dialog of choices that the host opens. Without it, each is dismissed. */
  answer?: Answer;
}

export interface Dialog {
  text: string;
  choices: string[];
}

/** Gives a choice, or "" to dismiss the dialog, or nothing to leave it open. */
export type Answer = (dialog: Dialog) => string | undefined | Promise<string | undefined>;

/** What the user is shown, and the model is not, while an action runs. */
export interface Shown {
  error?: string | undefined;
  notices: string[];
  /** Each text that the status line was given. */
  statuses: string[];
}

/** Every action resolves once the session is idle again. */
export interface SessionDriver {
  readonly id: string;
  prompt(text: string, options: PromptOptions): Promise<Shown>;
  command(name: string, text: string): Promise<Shown>;
  compact(): Promise<Shown>;
  shell(command: string): Promise<Shown>;
  steer(text: string): Promise<unknown>;
  fork(): Promise<SessionDriver>;
  abort(): Promise<void>;
  setModel(model: ServedModel): Promise<void>;
  transcript(): Promise<string>;
  /** The host's own interface, for whatever the methods above leave out. */
  native(action: string, body?: object): Promise<unknown>;
  /** Takes back the last user message that holds this text, and all that followed it. */
  undo?(userText: string): Promise<unknown>;
  navigate?(userText: string, summarize: boolean): Promise<Shown>;
  setAgent?(name: string | undefined): Promise<Shown>;
  reopen?(): Promise<void>;
  generate?(prompt: string): Promise<Shown>;
}

export interface WorkspaceDriver {
  session(titled: boolean): Promise<SessionDriver>;
  /** The arguments of a one-shot run, and variables for it. */
  oneShot(run: string[] | PrintRun): { args: string[]; env?: Record<string, string> };
  restart(): Promise<void>;
  /** Takes every plugin out of the host's settings, and restarts it. */
  switchOff(): Promise<void>;
  close(): Promise<void>;
}

/** All that the harness knows of one host. */
export interface HostDriver {
  /** The variables that turn off its update checks, telemetry and downloads. */
  offline: Record<string, string>;
  /** Variables that save CPU time and change no request. It may write files in `home` for them. */
  shortcuts?(home: string): Record<string, string>;
  tools: Partial<Tools>;
  /** Hosts do not label their side requests, so their prompts are the only sign. */
  kindOf: KindOf;
  /** For a host in which a call's spelling depends on what the request offers. */
  respell?(call: NativeCall, request: RecordedRequest): NativeCall;
  /** For a host that sends as messages what others have in the system prompt. */
  present?(body: object): Conversation;
  facts: {
    /** The project's folder in which `NAME.md` is a slash command. */
    commandFolder: string;
    /** The name of one command that the host itself has. */
    builtInCommand: string;
    /** Whether the model has a `grep` tool unless the user turns it off. */
    searchesByDefault: boolean;
    /** About how many tokens its prompt and tools take. */
    promptTokens: number;
  };
  /** Prepares the private home, and returns the function that opens a project. */
  start(sandbox: Sandbox): (setup: Setup) => Promise<WorkspaceDriver>;
}
