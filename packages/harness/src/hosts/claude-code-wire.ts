import { toMessages } from "../provider/anthropic.ts";
import { type Body, blocksOf } from "../provider/anthropic-body.ts";
import type { NativeCall, Tools } from "../provider/calls.ts";
import { type Conversation, type Message, mergeRuns } from "../provider/protocol.ts";
import type { RecordedRequest } from "../provider/request.ts";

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
  shell: (line, { timeoutMs: timeout, background, workdir } = {}) => {
    const command = workdir ? `(cd ${quote(workdir)} && ${line})` : line;
    return { name: "Bash", args: { command, timeout, run_in_background: background } };
  },
  move: (path) => ({ name: "EnterWorktree", args: { path } }),
  schedule: (command) => ({
    name: "Monitor",
    args: { command, description: "A watch", timeout_ms: 10_000 },
  }),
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

export function respell({ name, args }: NativeCall, request: RecordedRequest): NativeCall {
  if (name === "Agent") {
    // The host's own have a capital, and a plugin's have its name in front.
    const listed = new RegExp(`^- ((?:cleardesk:)?${args.subagent_type}): `, "im").exec(
      request.text,
    );
    return { name, args: { ...args, subagent_type: listed?.[1] ?? args.subagent_type } };
  }
  const command = request.tools.includes(name) ? undefined : BY_SHELL[name]?.(args as never);
  if (command) return { name: "Bash", args: { command } };
  return /^[a-z_]+$/.test(name) && !name.startsWith("mcp__")
    ? { name: OWN + name, args }
    : { name, args };
}

/** What other hosts have in their system prompt. */
const STANDING =
  /^<system-reminder>\n(?:Codebase and user instructions|As you answer the user's|Attribution for git)|(?:^|\n)# Environment\n|prompt\.submit hook additional context/;
const ERROR = /^<tool_use_error>(.*)<\/tool_use_error>/s;
const TOKEN_COUNT =
  /\n*(?:<system-reminder>\n)?<total_tokens>.*<\/total_tokens>(?:\n<\/system-reminder>)?/g;

function partsOf({ role, content }: Body["messages"][number]): Message[] {
  const parts = blocksOf(content).flatMap((block) => toMessages({ role, content: [block] }));
  if (role === "assistant") return mergeRuns(parts);
  return parts.flatMap((part) => {
    const text = part.text.replace(TOKEN_COUNT, "");
    if (part.role === "tool") return { ...part, text: text.replace(ERROR, "$1") };
    return text.trim() ? { ...part, text: text.replace(/\n$/, "") } : [];
  });
}

/**
 * Reads a request as the other hosts' are read. The standing notes count as the system prompt, each
 * text with the notes on it is a message, a system entry stands before what it follows, results are in the order of their
 * calls, and tools have no prefix. A request's `text` and `raw` stay as they came.
 */
export function present(given: object): Conversation {
  const body = given as Body;
  const system = blocksOf(body.system).flatMap(({ text = "" }) =>
    text.startsWith("x-anthropic-billing-header") ? [] : text,
  );
  const messages: Message[] = [];
  for (const part of body.messages.flatMap(partsOf)) {
    const reply = messages.findLastIndex(({ role }) => role === "assistant");
    const rank = ({ role, callId }: Message) =>
      role === "system" ? -1 : (messages[reply]?.calls?.findIndex(({ id }) => id === callId) ?? 0);
    const last = messages.at(-1);
    if (last?.role === "user" && part.role === "user" && part.text.startsWith("<cleardesk>"))
      last.text += `\n\n${part.text}`;
    else if (part.role !== "tool" && part.role !== "assistant" && STANDING.test(part.text))
      system.push(part.text);
    else if (part.role === "user" || part.role === "assistant") messages.push(part);
    else {
      const isAfter = (other: Message, at: number) =>
        at > reply && (other.role === "user" || rank(other) > rank(part));
      const place = messages.findIndex(isAfter);
      messages.splice(place < 0 ? messages.length : place, 0, part);
    }
  }
  const tools = (body.tools ?? []).filter(
    (tool) => !tool.defer_loading && tool.name !== "ToolSearch",
  );
  return {
    system: system.join("\n"),
    tools: tools.map(({ name }) => name.replace(OWN, "")),
    messages,
  };
}
