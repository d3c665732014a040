// Turns a recording of any host into prompts and replies that every host can play.
import { basename, posix } from "node:path";
import { codex } from "../../apps/cli/src/replay/codex.ts";
import type { Call, Item, Result } from "../../packages/core/src/contract/item.ts";
import { actionOf } from "../../packages/core/src/history/action.ts";
import { stringsIn } from "../../packages/core/src/history/placeholder.ts";
import { copiedBy } from "../../packages/core/src/offline/replay/losses.ts";
import {
  type Recording,
  readRecording,
} from "../../packages/core/src/offline/replay/read-recording.ts";
import { ALL_HOSTS, setupOf } from "../support/hosts.ts";

/** In characters. This much stays clear of compaction in a window of a million tokens. */
const HISTORY_LIMIT = 900_000;

export type Work = { failed: boolean } & (
  | { kind: "read"; path: string; from: number; text: string }
  | { kind: "write"; path: string; text: string }
  | { kind: "edit"; path: string; old: string; text: string }
  | { kind: "shell"; command: string; text: string }
);

export interface Step {
  /** When its request was sent, in milliseconds. */
  at: number;
  text: string;
  thinkingTokens: number;
  work: Work[];
  copied: string[];
}

export interface Turn {
  prompt: string;
  steps: Step[];
}

const adapters = await Promise.all(ALL_HOSTS.map((id) => setupOf(id).recordings?.()));
const FORMATS = [...adapters, codex].flatMap((reader) => reader?.format ?? []);

/** A path inside the scratch project, which no host takes for its settings or instructions. */
function localPath(path: string, directory: string): string {
  const [file, root] = [path, directory].map((name) => name.replaceAll("\\", "/"));
  const within = posix.normalize(file.split(`${root}/`).at(-1) ?? "");
  return (/^(?:[/~]|\.\.|\w:)/.test(within) ? `outside/${basename(within)}` : within)
    .replace(/(?<=^|\/)\./g, "dot-")
    .replace(/(?:AGENTS|CLAUDE|SKILL)\.md$|(?:opencode|cleardesk)\.jsonc?$/i, "$&.txt");
}

function patchWork(patch: string, local: (path: string) => string, failed: boolean): Work[] {
  const sections = patch.matchAll(/^\*\*\* (Add|Update) File: (.*)\n((?:(?!\*\*\* ).*\n)*)/gm);
  return [...sections].flatMap(([, verb, file, body]): Work[] => {
    const path = local(file);
    const without = (hunk: string, sign: string) =>
      hunk
        .split("\n")
        .flatMap((line) => (line && line[0] !== sign ? line.slice(1) : []))
        .join("\n");
    if (verb === "Add") return [{ kind: "write", path, text: without(body, "-"), failed }];
    const hunks = body.split(/^@@.*\n/m).filter(Boolean);
    return hunks.map((hunk) => ({
      kind: "edit",
      path,
      old: without(hunk, "+"),
      text: without(hunk, "-"),
      failed,
    }));
  });
}

function workOf({ dialect, directory }: Recording, call: Call, result?: Result): Work[] {
  const { kind, paths, command, bulk, from } = actionOf(call, dialect, directory);
  const { text = "", failed = false } = result ?? {};
  const local = (name: string) => localPath(name, directory);
  const path = local(paths[0] ?? "");
  const content = String(call.input[bulk[0]] ?? "");
  if (kind === "patch") return patchWork(content, local, failed);
  if (kind === "write") return [{ kind, path, text: content, failed }];
  if (kind === "read") {
    const own = text.replace(/<system-reminder>[\s\S]*?<\/system-reminder>/g, "").split("\n");
    const lines = own.map((line) => line.replace(dialect.gutter ?? "", ""));
    return [{ kind, path, from, text: lines.join("\n"), failed }];
  }
  if (kind === "edit")
    return [call.input.edits ?? call.input].flat().map((edit) => {
      const side = (name: RegExp) =>
        String(Object.entries(Object(edit)).find(([key]) => name.test(key))?.[1] ?? "");
      return { kind, path, old: side(/^old/), text: side(/^new/), failed };
    });
  const program = kind === "search" ? "rg" : call.tool.toLowerCase();
  const words = stringsIn(call.input).map((word) => JSON.stringify(word));
  return [{ kind: "shell", command: command || [program, ...words].join(" "), text, failed }];
}

const textsOf = (items: readonly Item[], kind: Item["kind"]) =>
  items.flatMap((item) => (item.kind === kind && "text" in item ? item.text : [])).join("\n");

/** The session up to its first compaction, or the limit. */
export function readScript(file: string): Turn[] {
  const recording = readRecording(file, FORMATS);
  if (!recording) throw new Error(`${file} is not a recorded session.`);
  const all = recording.messages.flatMap(({ items }) => items);
  const results = new Map(all.flatMap((item) => (item.kind === "result" ? [[item.id, item]] : [])));
  const script: Turn[] = [];
  let history = 0;
  for (const { items, answers } of recording.messages) {
    history += JSON.stringify(items.filter(({ kind }) => kind !== "media")).length;
    if (history > HISTORY_LIMIT) break;
    if (script.length > 0 && items.some(({ kind }) => kind === "summary")) break;
    const said = textsOf(items, "user");
    // A prompt that began with a slash would be taken for a command.
    if (said && script.at(-1)?.steps.length === 0) script[script.length - 1].prompt += `\n${said}`;
    else if (said) script.push({ prompt: `User: ${said}`, steps: [] });
    if (!answers) continue;
    // A reply without calls has ended its turn.
    if (script.length === 0 || script.at(-1)?.steps.at(-1)?.work.length === 0)
      script.push({ prompt: "Go on.", steps: [] });

    const calls = items.filter((item) => item.kind === "call");
    const text = textsOf(items, "prose");
    const work = calls.flatMap((call) => workOf(recording, call, results.get(call.id)));
    const shown = (text + JSON.stringify(calls.map(({ input }) => input))).length / 4;
    const hidden = Math.max(
      (answers.usage?.output ?? 0) - shown,
      textsOf(items, "thinking").length / 4,
    );
    const thinks = items.some(({ kind }) => kind === "thinking");
    const inputs = work.map((each) =>
      each.kind === "shell"
        ? each.command
        : each.kind === "read"
          ? each.path
          : { ...each, kind: "" },
    );
    script.at(-1)?.steps.push({
      at: answers.at,
      text,
      thinkingTokens: thinks ? Math.max(25, Math.round(hidden)) : 0,
      work,
      copied: copiedBy({ prose: text, inputs }),
    });
  }
  return script.filter(({ steps }) => steps.length > 0);
}
