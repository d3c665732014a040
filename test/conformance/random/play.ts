import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Call, call, type Project, type RecordedRequest } from "@cleardesk/harness";
import { filler, numbers, type Stage } from "../scenario.ts";
import { counting } from "../tokenizer.ts";
import type { Script, Text, Turn, Work } from "./script.ts";

export interface Played {
  /** By turn. Playing stops after one that did not get through all its steps. */
  turns: {
    isComplete: boolean;
    error: string | undefined;
    /** Requests beyond the turn's own, apart from those that were too long. */
    extra: number;
    /** The turn's own requests that lacked its question, or the end of the last output. */
    blind: number[];
    files: Record<string, string>;
  }[];
}

const textOf = (name: string, { dense, lines }: Text) =>
  dense ? numbers(lines) : filler(name, lines);

function callOf(project: Project, name: string, { kind, text }: Work): Call {
  if (kind === "write")
    return call.write(`out/${name}.txt`, textOf(name, { ...text, lines: text.lines % 80 }));
  if (kind === "append")
    return call.shell(`echo ${name} >> out/${name.slice(0, 2)}-${name.at(-1)}.log`);
  project.write({ [`in/${name}.txt`]: `${textOf(name, text)}end of ${name}\n` });
  return kind === "read" ? call.read(`in/${name}.txt`) : call.shell(`cat in/${name}.txt`);
}

/** A turn's replies, each with the texts that the model needs in order to give it. */
function repliesOf(project: Project, turn: Turn, at: number, thinks: boolean, delegates: boolean) {
  const question = `Question number ${at}?`;
  const replies: { needs: string[]; reply: object; steer?: string }[] = [];
  let needs = [question];
  for (const [number, { prose, work, isSteered }] of turn.steps.entries()) {
    const name = `t${at}s${number}`;
    const words = {
      text: filler(`said${name}`, prose),
      thinking: thinks ? `On ${name}` : undefined,
    };
    if (work !== "subagent") {
      const calls = work.map((each, call) => callOf(project, `${name}c${call}`, each));
      const steer = isSteered ? `Mind ${name} too.` : undefined;
      replies.push({ needs, reply: { ...words, calls }, steer });
      const shows = work.flatMap(({ kind }, call) =>
        kind === "print" ? `end of ${name}c${call}` : [],
      );
      needs = [question, ...shows, ...(steer ? [steer] : [])];
    } else if (delegates) {
      replies.push({ needs, reply: { ...words, calls: [call.subagent(`Look into ${name}`)] } });
      replies.push({ needs: [`Look into ${name}`], reply: { text: `Found ${name}` } });
      needs = [question, `Found ${name}`];
    }
  }
  replies.push({ needs, reply: { text: `${filler(`answer${at}`, turn.answer)}That is all.` } });
  return { question, replies };
}

export async function play(
  { open, host, applies }: Stage,
  script: Script,
  bare: boolean,
): Promise<Played> {
  const context = host.facts.promptTokens + script.room;
  const { session, workspace, project } = await open(
    { "out/.keep": "", ".gitignore": "in\n" },
    { bare, commit: true, model: { ...script.model, context, output: 2000 } },
  );
  const out = join(project.directory, "out");
  const played: Played = { turns: [] };
  for (const [at, turn] of script.turns.entries()) {
    const { question, replies } = repliesOf(
      project,
      turn,
      at,
      script.model.reasoning,
      applies("state-subagent"),
    );
    const blind: number[] = [];
    let [given, extra] = [0, 0];
    let stopped: Promise<unknown> | undefined;
    const next = async (request: RecordedRequest) => {
      const { needs, reply, steer } = replies[given] ?? {};
      if (!needs) extra++;
      else given++;
      if (needs?.some((need) => !request.text.includes(need))) blind.push(given);
      if (steer) await session.steer(steer);
      if (!needs || given < replies.length || turn.ending === "answer")
        return reply ?? { text: "done" };
      stopped = turn.ending === "abort" ? session.abort() : workspace.restart();
      return { hang: true };
    };
    const { error, requests = [] } = await session
      .prompt(textOf(`paste${at}`, turn.paste) + question, counting(context, next))
      .catch((fault) => {
        if (turn.ending !== "kill" || !stopped) throw fault;
        return { error: undefined };
      });
    await stopped;
    extra += requests.filter(({ kind }) => kind !== "agent").length;
    const isComplete = given === replies.length;
    if (isComplete && turn.after === "undo") await session.undo(question);
    if (isComplete && turn.after === "compact") await session.compact();
    const files = readdirSync(out).map((name) => [name, readFileSync(join(out, name), "utf8")]);
    played.turns.push({ isComplete, error, extra, blind, files: Object.fromEntries(files) });
    if (!isComplete) break;
  }
  await workspace.close();
  return played;
}
