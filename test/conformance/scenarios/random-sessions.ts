import { expect } from "vitest";
import { play } from "../random/play.ts";
import { scriptFor } from "../random/script.ts";
import { group, type Scenario } from "../scenario.ts";

/** For a longer search, as in `CLEARDESK_SEEDS=100-150`. */
const [FIRST, LAST = FIRST] = (process.env.CLEARDESK_SEEDS ?? "1").split("-").map(Number);
const TURNS = process.env.CLEARDESK_SEEDS ? 8 : 4;

const withSeed =
  (seed: number): Scenario =>
  async (stage) => {
    const script = await scriptFor(seed, TURNS);
    const ours = await play(stage, script, false);
    const bare = await play(stage, script, true);
    for (const [at, { isComplete, blind }] of bare.turns.entries())
      if (isComplete)
        expect(ours.turns[at], `turn ${at}: ${ours.turns[at]?.error}`).toMatchObject({
          isComplete,
          extra: 0,
          // A host may itself cut the end off a long output.
          blind: ours.turns[at]?.blind.filter((request) => blind.includes(request)),
        });
      else expect(ours.turns[at]?.extra ?? 0).toBe(0);
    const both = bare.turns.filter(({ isComplete }) => isComplete).map(({ files }) => files);
    expect(ours.turns.slice(0, both.length).map(({ files }) => files)).toEqual(both);
  };

export const randomSessions = group("Faults", [
  {
    id: "random-sessions",
    title: "What the host completes by itself, it completes with Cleardesk, in random sessions",
    scenarios: Object.fromEntries(
      Array.from({ length: LAST - FIRST + 1 }, (_, at) => [
        `seed ${FIRST + at}`,
        withSeed(FIRST + at),
      ]),
    ),
  },
]);
