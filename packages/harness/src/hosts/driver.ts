import type { ServedModel } from "../provider/model.ts";
import type { Files } from "./project.ts";
import type { Sandbox } from "./sandbox.ts";

export interface Plugin {
  /** The absolute path of the package's directory. */
  package: string;
  /** Only OpenCode passes options to a plugin. */
  options?: Record<string, unknown>;
}

export interface Setup {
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

export interface Attachments {
  /** Paths, relative to the project or absolute. */
  files?: string[];
  skills?: string[];
}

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
  prompt(text: string, attachments: Attachments): Promise<Shown>;
  command(name: string, text: string): Promise<Shown>;
  compact(): Promise<Shown>;
  shell(command: string): Promise<Shown>;
  fork(): Promise<SessionDriver>;
  abort(): Promise<void>;
  setModel(model: ServedModel): Promise<void>;
  transcript(): Promise<string>;
  /** The host's own interface, for whatever the methods above leave out. */
  native(action: string, body?: object): Promise<unknown>;
  navigate?(userText: string, summarize: boolean): Promise<Shown>;
  setAgent?(name: string): Promise<void>;
  generate?(prompt: string): Promise<Shown>;
}

export interface WorkspaceDriver {
  session(titled: boolean): Promise<SessionDriver>;
  /** The arguments of a one-shot run, and variables for it. */
  oneShot(args: string[]): { args: string[]; env?: Record<string, string> };
  restart(): Promise<void>;
  close(): Promise<void>;
}

export type HostDriver = (sandbox: Sandbox) => (setup: Setup) => Promise<WorkspaceDriver>;
