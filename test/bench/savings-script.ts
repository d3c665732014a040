// Turns a recorded Pi session into prompts and replies for the harness, with the files each needs.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Call, call, type Project } from "@cleardesk/harness";

const HISTORY_LIMIT = 520_000;

interface Arguments {
  path?: string;
  offset?: number;
  limit?: number;
  content?: string;
  command?: string;
  edits?: { oldText: string; newText: string }[];
}

export interface RecordedCall {
  name: string;
  args: Arguments;
  result: string;
  failed: boolean;
}

export interface Step {
  text: string;
  thinking: string;
  calls: RecordedCall[];
}

export interface Exchange {
  prompt: string;
  steps: Step[];
}

interface Message {
  role: string;
  toolCallId?: string;
  isError?: boolean;
  content: {
    id?: string;
    name?: string;
    arguments?: Arguments;
    text?: string;
    thinking?: string;
  }[];
}

export function readScript(path: string): Exchange[] {
  const bytes = readFileSync(path);
  const lines = String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes).trim();
  const messages: Message[] = lines.split("\n").flatMap((line) => JSON.parse(line).message ?? []);
  const results = new Map(messages.map((message) => [message.toolCallId, message]));
  const joined = (message: Message | undefined, key: "text" | "thinking") =>
    (message?.content ?? []).flatMap((part) => part[key] ?? []).join("\n");

  const script: Exchange[] = [];
  let history = 0;
  for (const message of messages) {
    const text = joined(message, "text");
    const last = script.at(-1);
    if (message.role === "user") {
      history += text.length;
      if (last?.steps.length === 0) last.prompt += `\n${text}`;
      else script.push({ prompt: text, steps: [] });
    }
    if (message.role !== "assistant" || !last) continue;
    const thinking = joined(message, "thinking");
    const calls = message.content.flatMap(({ id, name, arguments: args }) => {
      if (!id || !name || !args) return [];
      const answer = results.get(id);
      return { name, args, result: joined(answer, "text"), failed: answer?.isError === true };
    });
    history += text.length + thinking.length;
    for (const { args, result } of calls) history += JSON.stringify(args).length + result.length;
    if (history > HISTORY_LIMIT) break;
    // A reply without calls ends the turn, so it is sent together with any that follows it.
    const ended = last.steps.at(-1)?.calls.length === 0 ? last.steps.pop() : undefined;
    last.steps.push({
      text: (ended?.text ?? "") + text,
      thinking: (ended?.thinking ?? "") + thinking,
      calls,
    });
  }
  return script.filter(({ steps }) => steps.length > 0);
}

const isFileCall = ({ name }: RecordedCall) => ["read", "edit", "write"].includes(name);

/** Puts the project in the state where the host's own tools give the recorded results. */
export function stage(project: Project, calls: RecordedCall[]): Call[] {
  for (const [path = "", group] of Map.groupBy(calls.filter(isFileCall), ({ args }) => args.path))
    stageFile(project, path, group);
  return calls.map((recorded) => {
    const { path = "", content = "", edits: [edit] = [], ...range } = recorded.args;
    if (recorded.name === "read") return call.read(path, range);
    if (recorded.name === "write") return call.write(path, content);
    if (edit) return call.edit(path, edit.oldText, edit.newText);
    return stageCommand(project, recorded);
  });
}

function stageFile(project: Project, path: string, calls: RecordedCall[]): void {
  const absolute = join(project.directory, path);
  rmSync(absolute, { recursive: true, force: true });
  if (calls.every(({ failed, name }) => failed && name === "read")) return;
  if (calls.every(({ failed, name }) => failed && name === "write")) {
    mkdirSync(absolute, { recursive: true });
    return;
  }
  const passed = calls.filter(({ failed }) => !failed);
  const lines: string[] = [];
  for (const { name, args, result } of passed)
    if (name === "read")
      for (const [at, line] of result.split("\n").entries())
        lines[(args.offset || 1) - 1 + at] = line;
  let text = lines.join("\n");
  const oldTexts = passed.flatMap(({ args }) => args.edits?.[0]?.oldText ?? []);
  for (const old of oldTexts.sort((a, b) => b.length - a.length))
    if (!text.includes(old)) text += `${text && "\n"}${old}`;
  project.write({ [path]: text });
}

function stageCommand(project: Project, { name, args, result, failed }: RecordedCall): Call {
  const recorded = args.command ?? Object.values(args).join(" ");
  const script = `.r/${createHash("sha256").update(`${name} ${recorded}`).digest("hex").slice(0, 6)}`;
  project.write({
    [script]: `cat ${script}.out; exit ${Number(failed)}`,
    [`${script}.out`]: result,
  });
  const start = `sh ${script}`;
  const padding = ` #${recorded.replace(/\s/g, " ")}`;
  return call.shell(start + padding.slice(0, Math.max(0, recorded.length - start.length)));
}
