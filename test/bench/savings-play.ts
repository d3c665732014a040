// Plays one recorded session in a real host, and adds up what the provider bills.
import {
  type Charge,
  createProject,
  type Host,
  type Model,
  type RecordedRequest,
  type Reply,
} from "@cleardesk/harness";
import { stringsIn } from "../../packages/core/src/history/placeholder.ts";
import { Losses } from "../../packages/core/src/offline/replay/losses.ts";
import { cleardeskPlugin } from "../support/hosts.ts";
import { clearOldResults } from "./savings-peer.ts";
import type { Step, Turn, Work } from "./savings-script.ts";
import type { Stage } from "./savings-stage.ts";

export interface Setting {
  policy: "bare" | "peer" | "cleardesk";
  model: Partial<Model>;
}

export interface Played {
  charge: Charge;
  replies: number;
  losses: number;
  /** The tokens of the longest request. */
  peak: number;
  /** For each reply, the texts that it copies and that its request held. */
  held: string[][];
}

const textsOf = ({ system, messages }: RecordedRequest): string[] => [
  system,
  ...messages.flatMap(({ text, calls = [] }) => [
    text,
    ...stringsIn(calls.map(({ args }) => args)),
  ]),
];

/** An edit is not made twice: its text is read from the file. */
export function repeated(work: Work): Work {
  if (work.kind === "shell" || work.kind === "read") return work;
  const text = work.kind === "edit" ? `${work.old}\n${work.text}` : work.text;
  return { kind: "read", path: work.path, from: 1, text, failed: false };
}

/** `needed` is what the bare run held. A reply that lacks some of it is preceded by a fetch. */
export async function play(
  { host, stage }: { host: Host; stage: Stage },
  { policy, model }: Setting,
  script: Turn[],
  needed: string[][] = [],
): Promise<Played & { results: string[] }> {
  using project = createProject();
  const charge = { plain: 0, read: 0, written: 0, writtenForHour: 0 };
  const played = {
    charge,
    replies: 0,
    losses: 0,
    peak: 0,
    held: [] as string[][],
    results: [] as string[],
  };
  const search = new Losses();
  const done: { work: Work; texts: string[] }[] = [];
  let promptTokens = 0;

  await using workspace = await host.open({
    directory: project.directory,
    plugin: stage.clock,
    extraPlugins: policy === "cleardesk" ? [cleardeskPlugin(host.id)] : [],
    model: { ...model, context: 1_000_000, output: 32_000, reasoning: true },
    settings: stage.settingsFor(host.id),
    pi: { searchTools: false },
    keepRequests: false,
    now: () => stage.ahead,
    editBody: policy === "peer" ? clearOldResults(() => promptTokens) : undefined,
    onRequest(request) {
      promptTokens = Object.values(request.charge).reduce((sum, tokens) => sum + tokens);
      for (const key of Object.keys(charge) as (keyof Charge)[]) charge[key] += request.charge[key];
      played.peak = Math.max(played.peak, promptTokens);
      played.results = request.results;
    },
  });
  const session = await workspace.session();

  const steps = script.flatMap((turn) => turn.steps);
  const pauseBefore = (at: number) => stage.pause(steps[at]?.at - steps[at - 1]?.at);
  let hasFetched = false;

  function answer(request: RecordedRequest, last: Step | undefined) {
    const step = steps[played.replies];
    if (steps[played.replies - 1] === last) return { text: "done" };
    const patches = !request.tools.some((name) => /^edit$/i.test(name));
    const wanted = policy === "bare" ? step.copied : hasFetched ? [] : needed[played.replies];
    const missing = search.missing(wanted ?? [], textsOf(request));
    const again = policy === "bare" ? [] : search.sources(missing, done);
    hasFetched = again.length > 0;
    if (hasFetched) {
      played.losses++;
      return {
        calls: stage.calls(
          project,
          again.map(({ work }) => repeated(work)),
        ),
      };
    }
    if (policy === "bare") played.held.push(wanted.filter((text) => !missing.includes(text)));
    done.push(...step.work.map((work) => ({ work, texts: stringsIn(work) })));
    played.replies++;
    if (step !== last) pauseBefore(played.replies);
    const { text, thinkingTokens, work } = step;
    return {
      text: text || (work.length > 0 ? "" : "Done."),
      ...(thinkingTokens > 0 && { thinking: "Thinking.", thinkingTokens }),
      calls: stage.calls(project, work, patches),
    };
  }

  for (const turn of script) {
    pauseBefore(played.replies);
    const last = turn.steps.at(-1);
    const reply: Reply = (request) => answer(request, last);
    const { error } = await session.prompt(turn.prompt, Array(turn.steps.length * 2).fill(reply));
    if (error || steps[played.replies - 1] !== last)
      throw new Error(`${host.id} ended a turn early: ${error}`);
  }
  return played;
}

/** Recorded commands must never run, so this proves that the host uses the stand-in shell. */
export async function checkShell(where: Parameters<typeof play>[0], setting: Setting) {
  const work: Work[] = [{ kind: "shell", command: "echo ran", text: "stood in", failed: false }];
  const step = { at: 0, text: "", thinkingTokens: 0, work, copied: [] };
  const { results } = await play(where, setting, [{ prompt: "Start", steps: [step] }]);
  if (!results[0]?.includes("stood in"))
    throw new Error(`${where.host.id} did not use the stand-in shell: ${results}`);
}
