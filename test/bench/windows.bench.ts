// What the model lacks in small windows, beside dropping the oldest exchanges, on recorded sessions.
// apps/docs/pages/benchmarks.md gives the method.
//
//   node windows.bench.ts RECORDINGS [--only REGEX] [--windows 16000,32000]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { memoize } from "es-toolkit";
import { countTokens } from "gpt-tokenizer";
import { stringsIn } from "../../packages/core/src/history/placeholder.ts";
import type { Item } from "../../packages/core/src/index.ts";
import { Losses } from "../../packages/core/src/offline/replay/losses.ts";
import { Conversation, lines, type Step } from "../../packages/core/test/conversation.ts";
import { repeated } from "./savings-play.ts";
import { readScript, type Turn, type Work } from "./savings-script.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    windows: { type: "string", default: "16000,32000,64000" },
  },
});
const [directory] = positionals;
if (!directory) throw new Error("Give the directory that holds the recorded sessions.");
const scripts = readdirSync(directory)
  .filter((name) => /\.jsonl?(\.gz)?$/.test(name) && name.match(flags.only))
  .map((name) => readScript(join(directory, name)));

const NOTHING = { replies: 0, losses: 0, lines: 0, over: 0, stops: 0, cost: 0 };
const PRICE = { read: 0.1, write: 1.25 };
const OUTPUT = 2000;
/** About 2,000 tokens, as Pi's prompt and tools take. */
const SYSTEM = lines("rule", 200);
/** Hosts cut a tool's output here. */
const LONGEST_RESULT = 50_000;

const textOf = memoize(
  (item: Item) =>
    item.kind === "call" ? stringsIn(item.input).join("\n") : "text" in item ? item.text : "",
  { cache: new WeakMap() },
);
const count = memoize((text: string) => countTokens(text, { allowedSpecial: "all" }) + 4);
const tokensOf = (items: Item[]) => items.reduce((sum, item) => sum + count(textOf(item)), 0);

function stepOf(work: Work): Step {
  const { failed } = work;
  const text = work.text.slice(0, LONGEST_RESULT);
  if (work.kind === "shell")
    return { tool: "bash", input: { command: work.command }, text, failed };
  const { kind: tool, path } = work;
  if (tool === "read") return { tool, input: { path, offset: work.from }, text, failed };
  const input =
    tool === "edit" ? { path, old: work.old, new: work.text } : { path, content: work.text };
  return { tool, input, text: "Done.", failed };
}

/** Keeps as many of the latest exchanges as fit, by the provider's exact count, and always the last. */
function dropOldest({ items: [system, ...history], model }: Conversation): Item[] {
  let room = model.context - model.output - tokensOf([system]);
  let from = history.length;
  for (let at = history.length - 1; at >= 0; at--) {
    room -= tokensOf([history[at]]);
    if (room < 0 && from < history.length) break;
    if (history[at].kind === "user" || history[at].kind === "reply") from = at;
  }
  return [system, ...history.slice(from)];
}

async function withCleardesk(talk: Conversation): Promise<Item[]> {
  const sent = await talk.send();
  const usage = { input: tokensOf(sent), output: 0, cacheRead: 0, cacheWrite: 0 };
  await talk.desk.reportUsage(talk.id, usage);
  return sent;
}

async function play(
  script: Turn[],
  context: number,
  send: (talk: Conversation) => Promise<Item[]> | Item[],
) {
  using talk = new Conversation({ model: { context, output: OUTPUT } });
  talk.items = [{ kind: "system", text: SYSTEM }];
  talk.compactsWhenAsked = true;
  const totals = { ...NOTHING };
  const search = new Losses();
  const done: { work: Work; texts: string[] }[] = [];
  const said: string[] = [];
  let previous: string[] = [];
  async function request(): Promise<string[]> {
    const sent = await Promise.resolve(send(talk)).catch(() => void totals.stops++);
    const texts = sent?.map(textOf) ?? [];
    const changed = texts.findIndex((text, at) => text !== previous[at]);
    const cached = tokensOf(sent?.slice(0, changed < 0 ? undefined : changed) ?? []);
    totals.cost += cached * PRICE.read + (tokensOf(sent ?? []) - cached) * PRICE.write;
    previous = texts;
    totals.over += Number(tokensOf(sent ?? []) > context);
    return texts;
  }
  for (const { prompt, steps } of script) {
    talk.say(prompt);
    said.push(prompt);
    for (const { copied, text, work } of steps) {
      const absent = search.missing(copied, await request());
      // What no earlier message held is the model's own invention.
      const invented = search.missing(absent, said);
      const gone = absent.filter((wanted) => !invented.includes(wanted));
      const again = search.sources(gone, done).map(({ work }) => stepOf(repeated(work)));
      totals.replies++;
      totals.losses += Number(gone.length > 0);
      totals.lines += Number(gone.some((wanted) => wanted.includes(" ")));
      if (again.length > 0) {
        talk.reply(again);
        await request();
      }
      const before = talk.items.length;
      talk.reply(work.map(stepOf), { prose: text });
      said.push(...talk.items.slice(before).map(textOf));
      done.push(...work.map((each) => ({ work: each, texts: stringsIn(each) })));
    }
  }
  return totals;
}

for (const context of flags.windows.split(",").map(Number))
  for (const send of [dropOldest, withCleardesk]) {
    const sum = { ...NOTHING };
    for (const script of scripts)
      for (const [key, value] of Object.entries(await play(script, context, send)))
        sum[key] += value;
    const { replies, losses, lines, over, stops, cost } = sum;
    const share = (some: number) => `${((100 * some) / replies).toFixed(1)}%`;
    console.log(
      `${context} ${send.name}: of ${replies} replies, ${share(losses)} needed something gone and ${share(lines)} lines to edit;`,
      `${over} requests over the window, ${stops} stops, cost ${Math.round(cost / replies)} tokens a reply`,
    );
  }
