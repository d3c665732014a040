/** A tool call as one host spells it. */
export interface NativeCall {
  name: string;
  args: Record<string, unknown>;
}

interface Search {
  path?: string;
  include?: string;
}

/** How one host spells each kind of call. Its driver leaves out the tools that it lacks. */
export interface Tools {
  read(path: string, range?: { offset?: number; limit?: number }): NativeCall;
  list(path: string): NativeCall;
  grep(pattern: string, where?: Search): NativeCall;
  glob(pattern: string, where?: Pick<Search, "path">): NativeCall;
  write(path: string, content: string): NativeCall;
  edit(path: string, oldString: string, newString: string): NativeCall;
  shell(
    command: string,
    options?: { timeoutMs?: number; workdir?: string; background?: boolean },
  ): NativeCall;
  /** A host without a skill tool reads the file, from `folder` or else `.agents/skills`. */
  skill(name: string, folder?: string): NativeCall;
  subagent(prompt: string, agent?: string): NativeCall;
  /** Hosts offer this, in place of edit and write, only to model ids such as `gpt-5`. */
  patch(patchText: string): NativeCall;
  /** A program that calls other tools, in the host's Code Mode. */
  script(code: string): NativeCall;
  /** Moves the session to another directory. */
  move(directory: string): NativeCall;
  /** Has the host run a command in the background, and wake the model with what it prints. */
  schedule(command: string): NativeCall;
  mcp(server: string, tool: string, args: Record<string, unknown>): NativeCall;
}

/** A tool call for any host. */
export type Call = (tools: Partial<Tools>) => NativeCall;

const calling =
  <Kind extends keyof Tools>(kind: Kind) =>
  (...args: Parameters<Tools[Kind]>): Call =>
  (tools) => {
    const spell = tools[kind] as ((...given: typeof args) => NativeCall) | undefined;
    if (!spell) throw new Error(`This host has no ${kind} tool`);
    return spell(...args);
  };

export const call = {
  read: calling("read"),
  list: calling("list"),
  grep: calling("grep"),
  glob: calling("glob"),
  write: calling("write"),
  edit: calling("edit"),
  shell: calling("shell"),
  skill: calling("skill"),
  subagent: calling("subagent"),
  patch: calling("patch"),
  script: calling("script"),
  move: calling("move"),
  schedule: calling("schedule"),
  mcp: calling("mcp"),
  tool:
    (name: string, args: Record<string, unknown> = {}): Call =>
    () => ({ name, args }),
};
