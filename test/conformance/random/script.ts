import { crc32 } from "node:zlib";
import type { Model } from "@cleardesk/harness";
import * as fc from "fast-check";

/** A text's kind and its number of lines. */
export type Text = { dense: boolean; lines: number };

export type Work = { kind: "print" | "read" | "write" | "append"; text: Text };

export interface Step {
  prose: number;
  /** Parallel calls, or one call to a subagent. */
  work: Work[] | "subagent";
  /** The user sends another message while the model writes this step. */
  isSteered: boolean;
}

export interface Turn {
  paste: Text;
  steps: Step[];
  answer: number;
  ending: "answer" | "abort" | "kill";
  /** What the user does before their next message. */
  after: "nothing" | "undo" | "compact";
}

export interface Script {
  /** The tokens that the window has beyond the host's prompt. */
  room: number;
  model: Pick<Model, "protocol" | "reasoning">;
  turns: Turn[];
}

const mostly = <Value>(usual: Value, ...rare: Value[]) =>
  fc.constantFrom(...Array(6).fill(usual), ...rare);

const lines = fc.oneof(fc.nat(3), fc.nat(3), fc.nat(150), fc.integer({ min: 100, max: 800 }));
const text = fc.record({ dense: mostly(false, true), lines });
const work = fc.record({ kind: fc.constantFrom("print", "read", "write", "append"), text });
const step = fc.record({
  prose: fc.oneof(fc.constant(0), fc.nat(10)),
  work: fc.oneof(
    { weight: 9, arbitrary: fc.array(work, { minLength: 1, maxLength: 3 }) },
    { weight: 1, arbitrary: fc.constant("subagent") },
  ),
  isSteered: mostly(false, true),
});
const turn = fc.record({
  paste: text,
  steps: fc.array(step, { maxLength: 5 }),
  answer: fc.nat(60),
  ending: mostly("answer", "answer", "answer", "abort", "abort", "kill"),
  after: mostly("nothing", "undo", "compact"),
});

export async function scriptFor(seed: number, turns: number): Promise<Script> {
  const script = fc.record({
    room: fc.constantFrom(4000, 10_000, 26_000, 58_000),
    model: fc.record({
      protocol: fc.constantFrom("openai-chat", "anthropic", "openai-responses", "gemini"),
      reasoning: fc.boolean(),
    }),
    turns: fc.array(turn, { minLength: turns, maxLength: turns }),
  });
  // Seeds that are close to each other give much the same first choices.
  const [sample] = await fc.sample(script, {
    seed: crc32(String(seed)),
    numRuns: 1,
    unbiased: true,
  });
  return sample as Script;
}
