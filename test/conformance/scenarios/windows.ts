import { call, type RecordedRequest } from "@cleardesk/harness";
import { expect } from "vitest";
import { filler, group, numbers, PIXEL } from "../scenario.ts";
import { counting, tokensIn } from "../tokenizer.ts";

const lastWordsIn = ({ messages }: RecordedRequest) =>
  messages.findLast(({ role }) => role === "user")?.text;

const kindsOf = (requests: RecordedRequest[]) => requests.map(({ kind }) => kind);

export const windows = group("Expiry and compaction", [
  {
    id: "small-windows",
    title: "A session goes on in a small window, as a real tokenizer counts it",
    scenarios: {
      async "each pasted log and long answer is followed by the next question"({ open, host }) {
        // Room for about five of these messages.
        const context = host.facts.promptTokens + 9000;
        const { session } = await open({}, { model: { context, output: 1000 } });
        await session.prompt("Find the leak in the pool");
        let last = "";
        for (let turn = 0; turn < 12; turn++) {
          const words = `${filler(`log${turn}`, 70)}Why is that, number ${turn}?`;
          const answer = { text: filler(`answer${turn}`, 50) };
          const { requests, error } = await session.prompt(words, counting(context, [answer]));
          expect([error, kindsOf(requests)]).toEqual([undefined, ["agent"]]);
          expect(lastWordsIn(requests[0])).toContain(words);
          last = requests[0].text;
        }
        expect(last).toMatch(
          /Cleardesk receipt[\s\S]*Find the leak in the pool[\s\S]*answer10 line 50/,
        );
      },
      async "a first hello is sent where the host's prompt nearly fills the window"({
        open,
        host,
      }) {
        const context = host.facts.promptTokens + 1200;
        const { session } = await open({}, { model: { context, output: 1000 } });
        const { requests, error } = await session.prompt("hello", counting(context, []));
        expect([error, kindsOf(requests)]).toEqual([undefined, ["agent"]]);
        expect(lastWordsIn(requests[0])).toContain("hello");
      },
      async "dense text is cut to fit, and an overflow is made good in the same turn"({
        open,
        host,
      }) {
        const context = host.facts.promptTokens + 14_000;
        const files = { "wide.csv": numbers(1700), "notes.txt": filler("note", 550) };
        const { session, workspace } = await open(files, {
          model: { context, output: 1000 },
          shortTail: false,
        });
        const read = (name: string) => [{ calls: [call.shell(`cat ${name}`)] }];
        const dense = await session.prompt("Sum it", counting(context, read("wide.csv")));
        expect([dense.error, kindsOf(dense.requests)]).toEqual([undefined, ["agent", "agent"]]);
        expect(dense.requests[1].text).toMatch(/shown in part[\s\S]*\n1699,/);

        // The server's window is smaller than the host was told.
        const actual = (await tokensIn(dense.requests[0])) + 6500;
        const short = await session.prompt("Now the notes", counting(actual, read("notes.txt")));
        const sizes = (await Promise.all(short.requests.map(tokensIn))).map(
          (size) => size > actual,
        );
        expect(sizes.filter(Boolean)).toHaveLength(1);
        expect([sizes.at(-1), new Set(kindsOf(short.requests))]).toEqual([
          false,
          new Set(["agent"]),
        ]);
        expect(short.requests.at(-1)?.text).toMatch(/Now the notes/);
        expect(short.requests.at(-1)?.text).toMatch(/note line 550/);

        const script = [...read("notes.txt"), ...read("./notes.txt"), { text: "The answer" }];
        const printed = await workspace.print({ text: "Twice" }, counting(context, script));
        expect(printed.requests.at(-1)?.text).toContain("Cleardesk receipt");
        expect([printed.exitCode, printed.stdout.trim()]).toEqual([0, "The answer"]);
      },
    },
  },
  {
    id: "switching-off",
    title: "The host's stored history fits the window, so that Cleardesk can be switched off",
    scenarios: {
      async "after a long turn, whose latest work stayed as it was throughout"({ open, host }) {
        const context = host.facts.promptTokens + 24_000;
        const files = { "big.txt": filler("big", 200), "dot.png": PIXEL };
        const { session, workspace } = await open(files, {
          model: { context, output: 2000, images: true, protocol: "anthropic", reasoning: true },
        });
        const steps = Array.from({ length: 20 }, (_, at) => ({
          thinking: `Thought ${at}`,
          calls: [
            call.shell(`cat big.txt; echo end ${at}0${at}`),
            ...(at % 4 === 1 ? [call.read("dot.png")] : []),
          ],
        }));
        const { requests, error } = await session.prompt("Go through it all", steps);
        expect([error, kindsOf(requests)]).toEqual([undefined, Array(21).fill("agent")]);
        for (const [at, { results, text }] of requests.slice(2).entries()) {
          expect(results.join()).toContain(`matter\nend ${at + 1}0${at + 1}`);
          expect(text).toContain(`matter\nend ${at}0${at}`);
          expect(text).toContain("Go through it all");
        }

        await workspace.switchOff();
        const bare = await session.prompt("Without it", counting(context, []));
        expect(bare.error).toBeUndefined();
        for (const request of bare.requests) expect(await tokensIn(request)).toBeLessThan(context);
        expect(bare.requests[0].text).toMatch(/Cleardesk receipt[\s\S]*Go through it all/);
        expect(bare.requests[0].text.match(/This is a record/g)).toHaveLength(1);
        // A host may go on listing the tools of a plugin that has gone.
        const recall = { calls: [call.tool("recall", { search: "end 101" })] };
        const [, unanswered] = (await session.prompt("Recall", [recall])).requests;
        expect(unanswered.results.at(-1)).not.toContain(": end 101");
      },
    },
  },
]);
