export type HostId = "opencode-v2" | "opencode-v1" | "pi";

/** A tool call as one host spells it. */
export interface NativeCall {
  name: string;
  args: Record<string, unknown>;
}

/** A tool call for any host. */
export type Call = (host: HostId) => NativeCall;

type Spelling = [name: string, args: Record<string, unknown>];

/** Spellings in the order OpenCode V2, OpenCode 1.x, Pi; null where the host has no such tool. */
function spelled(what: string, v2: Spelling, v1: Spelling, pi: Spelling | null): Call {
  return (host) => {
    const spelling = { "opencode-v2": v2, "opencode-v1": v1, pi }[host];
    if (!spelling) throw new Error(`${host} has no ${what} tool`);
    return { name: spelling[0], args: spelling[1] };
  };
}

export const call = {
  read: (path: string, range: { offset?: number; limit?: number } = {}) =>
    spelled(
      "read",
      ["read", { path, ...range }],
      ["read", { filePath: path, ...range }],
      ["read", { path, ...range }],
    ),
  list: (path: string) =>
    spelled("list", ["read", { path }], ["read", { filePath: path }], ["ls", { path }]),
  grep: (pattern: string, { path, include }: { path?: string; include?: string } = {}) =>
    spelled(
      "grep",
      ["grep", { pattern, path, include }],
      ["grep", { pattern, path, include }],
      ["grep", { pattern, path, glob: include }],
    ),
  glob: (pattern: string, { path }: { path?: string } = {}) =>
    spelled(
      "glob",
      ["glob", { pattern, path }],
      ["glob", { pattern, path }],
      ["find", { pattern, path }],
    ),
  write: (path: string, content: string) =>
    spelled(
      "write",
      ["write", { path, content }],
      ["write", { filePath: path, content }],
      ["write", { path, content }],
    ),
  edit: (path: string, oldString: string, newString: string) =>
    spelled(
      "edit",
      ["edit", { path, oldString, newString }],
      ["edit", { filePath: path, oldString, newString }],
      ["edit", { path, edits: [{ oldText: oldString, newText: newString }] }],
    ),
  shell: (command: string) =>
    spelled("shell", ["shell", { command }], ["bash", { command }], ["bash", { command }]),
  /** Pi has no skill tool: its model reads the file, which is expected in `.agents/skills`. */
  skill: (name: string) =>
    spelled(
      "skill",
      ["skill", { id: name }],
      ["skill", { name }],
      ["read", { path: `.agents/skills/${name}/SKILL.md` }],
    ),
  subagent: (prompt: string) =>
    spelled(
      "subagent",
      ["subagent", { agent: "general", description: "Delegated work", prompt }],
      ["task", { subagent_type: "general", description: "Delegated work", prompt }],
      null,
    ),
  /** Both OpenCodes offer this, in place of edit and write, only to model ids such as `gpt-5`. */
  patch: (patchText: string) =>
    spelled("patch", ["patch", { patchText }], ["apply_patch", { patchText }], null),
  tool:
    (name: string, args: Record<string, unknown> = {}): Call =>
    () => ({ name, args }),
};
