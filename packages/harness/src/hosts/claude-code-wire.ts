import type { NativeCall, Tools } from "../provider/calls.ts";
import { type Conversation, type Message, mergeRuns } from "../provider/protocol.ts";

/* How Claude Code 2.1.358 spells calls and lays out a request, in the terms that all hosts share. */

const OWN = "mcp__cleardesk__";

const quote = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

export const tools: Partial<Tools> = {
  read: (file_path, range) => ({ name: "Read", args: { file_path, ...range } }),
  list: (path) => ({ name: "ls", args: { path } }),
  grep: (pattern, { path, include } = {}) => ({
    name: "grep",
    args: { pattern, path, glob: include },
  }),
  glob: (pattern, where) => ({ name: "find", args: { pattern, ...where } }),
  write: (file_path, content) => ({ name: "Write", args: { file_path, content } }),
  edit: (file_path, old_string, new_string) => ({
    name: "Edit",
    args: { file_path, old_string, new_string },
  }),
  shell: (command, { timeoutMs: timeout } = {}) => ({ name: "Bash", args: { command, timeout } }),
  skill: (skill, folder) =>
    folder
      ? { name: "Read", args: { file_path: `${folder}/${skill}/SKILL.md` } }
      : { name: "Skill", args: { skill } },
  subagent: (prompt, agent = "general-purpose") => ({
    name: "Agent",
    args: { description: "A task", prompt, subagent_type: agent, run_in_background: false },
  }),
  mcp: (server, tool, args) => ({ name: `mcp__${server}__${tool}`, args }),
};

/** The host has no tools for these, so its model uses the shell unless a plugin brings some. */
const BY_SHELL: Record<string, (args: Record<string, string | undefined>) => string> = {
  ls: ({ path = "." }) => `ls -p ${quote(path)}`,
  grep: ({ pattern = "", path = ".", glob = "*" }) =>
    `grep -rnE --exclude-dir=.git --include=${quote(glob)} ${quote(pattern)} ${quote(path)}`,
  find: ({ pattern = "", path = "." }) =>
    `find ${quote(path)} -name ${quote(pattern.replace("**/", ""))}`,
};

export function respell({ name, args }: NativeCall, offered: readonly string[]): NativeCall {
  const command = offered.includes(name) ? undefined : BY_SHELL[name]?.(args as never);
  if (command) return { name: "Bash", args: { command } };
  return /^[a-z_]+$/.test(name) && !name.startsWith("mcp__")
    ? { name: OWN + name, args }
    : { name, args };
}

/** What other hosts have in their system prompt. */
const STANDING =
  /<system-reminder>\n(?:Codebase and user instructions|As you answer the user's|Attribution for git|# Environment\n)[\s\S]*?<\/system-reminder>\n*/g;

/**
 * Moves the host's standing notes into the system prompt, puts results in the order of their calls
 * and leaves out the prefix of Cleardesk's tools. A request's `text` and `raw` stay as they came.
 */
export function present({ system, tools, messages }: Conversation): Conversation {
  const standing = [system.replace(/^x-anthropic-billing-header:.*\n/, "")];
  const rest = messages.flatMap((message): Message[] => {
    if (message.role === "system") {
      if (message.text.includes("# Environment\n")) standing.push(message.text);
      else if (message.text) return [message];
      return [];
    }
    if (message.role !== "user") return [message];
    standing.push(...(message.text.match(STANDING) ?? []));
    const text = message.text.replace(STANDING, "");
    return text ? [{ ...message, text }] : [];
  });
  const calls = rest.flatMap(({ calls = [] }) => calls.map(({ id }) => id));
  const results = rest
    .filter(({ role }) => role === "tool")
    .sort((a, b) => calls.indexOf(a.callId ?? "") - calls.indexOf(b.callId ?? ""));
  return {
    system: standing.join("\n"),
    tools: tools.map((name) => name.replace(OWN, "")),
    messages: mergeRuns(rest.map((each) => (each.role === "tool" && results.shift()) || each)),
  };
}
