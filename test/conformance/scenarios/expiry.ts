import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call, type RecordedRequest, type Reply } from "@cleardesk/harness";
import { expect } from "vitest";
import { BINDS_THINKING } from "../../support/models.ts";
import { block, filler, group, handleIn, PIXEL } from "../scenario.ts";

const idle = (requests: number, thinking?: string): Reply[] =>
  Array.from({ length: requests }, (_, at) => ({
    calls: [call.shell(`echo step ${at}`)],
    ...(thinking && { thinking: `${thinking} ${at}` }),
  }));

const NO_CACHE = { input: 3, output: 15, cacheRead: 0, cacheWrite: 0 };

const breaksIn = (requests: RecordedRequest[]) =>
  requests
    .slice(1)
    .filter(({ messages }, at) =>
      requests[at].messages.some(
        (message, index) => JSON.stringify(message) !== JSON.stringify(messages[index]),
      ),
    ).length;

const SIGNED_FILES = {
  "AGENTS.md": block("a", "Rule A"),
  "old.txt": filler("old", 300),
  "once.txt": `<!--ephemeral-->\n${filler("once")}`,
};
const signedWork: Reply[] = [
  {
    thinking: "First thought",
    calls: [call.shell("cat old.txt"), call.write("new.txt", filler("written", 100))],
  },
  ...idle(5, "Middle thought"),
];

export const expiry = group("Expiry and compaction", [
  {
    id: "expiry",
    title: "Old output and edit arguments leave in batches",
    scenarios: {
      async "they leave with few cache breaks, come back by recall, and the failure stays"({
        open,
      }) {
        const { session, project } = await open({ "old.txt": filler("old", 300) });
        const { requests } = await session.prompt("go", [
          {
            text: "Starting.",
            calls: [
              call.shell("cat old.txt"),
              call.write("new.txt", filler("written", 100)),
              call.shell("head -c 900 old.txt | tr a-z A-Z; exit 3"),
            ],
          },
          { calls: [call.edit("new.txt", filler("written", 50), filler("edited", 50))] },
          ...idle(10),
          ({ results }) => ({
            calls: [
              call.tool("recall", { handle: handleIn(results[0]) }),
              call.write("copy.txt", `a\n${results[0]}\n`),
            ],
          }),
        ]);
        const late = requests[12];
        expect(requests[1].text).toMatch(/written line 100[\s\S]*old line 300/);
        expect(late.text).not.toMatch(/(old|written|edited) line/);
        expect(late.results[0]).toMatch(/^\[filed 30\d lines; recall \w{8}\]$/);
        expect(late.results[2]).toContain("OLD LINE 9");
        expect(late.messages.find(({ calls }) => calls?.length)?.text).toBe("Starting.");
        expect(breaksIn(requests)).toBeLessThanOrEqual(3);
        expect(new Set(requests.map(({ system }) => system)).size).toBe(1);
        const [recalled, refused] = requests[13].results.slice(-2);
        expect(recalled).toBe(requests[1].results[0]);
        expect(refused).toContain("holds a placeholder");
        expect(() => readFileSync(join(project.directory, "copy.txt"))).toThrow();
        expect(await session.transcript()).toContain("edited line 50");
      },
      async "an old image leaves, and recall brings it back"({ open }) {
        const { session } = await open(
          { "dot.png": PIXEL },
          { model: { images: true, cost: NO_CACHE } },
        );
        const { requests } = await session.prompt("go", [
          { calls: [call.read("dot.png")] },
          ...idle(4),
          ({ results }) => ({ calls: [call.tool("recall", { handle: handleIn(results[0]) })] }),
        ]);
        expect([1, 5, 6].map((at) => requests[at].raw.includes("data:image/png"))).toEqual([
          true,
          false,
          true,
        ]);
      },
    },
  },
  {
    id: "expiry-prices",
    title: "Batches follow the model's own prices",
    scenarios: {
      async "a small buried result stays with a cache, and goes without one"({ open }) {
        const lastRequest = async (cost: typeof NO_CACHE) => {
          const { session } = await open({ "old.txt": filler("old", 8) }, { model: { cost } });
          const { requests } = await session.prompt("go", [
            { calls: [call.shell("cat old.txt")] },
            { text: filler("prose", 400), calls: [call.shell("true")] },
            ...idle(3),
          ]);
          return requests.at(-1)?.text;
        };
        expect(await lastRequest({ ...NO_CACHE, cacheRead: 0.3, cacheWrite: 3.75 })).toContain(
          "old line 8",
        );
        expect(await lastRequest(NO_CACHE)).not.toContain("old line 8");
      },
    },
  },
  {
    id: "bound-thinking",
    title: "No edit voids thinking that is still sent (Anthropic)",
    scenarios: {
      async "through a batch, consume-once, a discard, a restart and a compaction"({ open }) {
        const model = BINDS_THINKING;
        const { session, workspace } = await open(SIGNED_FILES, { model });
        const first = await session.prompt("one", [
          ...signedWork,
          { thinking: "Closing thought", text: "Done" },
        ]);
        expect(breaksIn(first.requests)).toBe(0);
        expect(first.requests.at(-1)?.text).toMatch(
          /First thought[\s\S]*old line 300[\s\S]*Middle thought 4/,
        );

        const second = await session.prompt("two", [
          { thinking: "Kept thought", calls: [call.shell("cat once.txt")] },
          ...idle(2, "Later thought"),
        ]);
        expect(second.requests[0].text).not.toMatch(/old line|Middle thought/);
        expect(second.requests[3].text).not.toMatch(/once line|Later thought 0/);
        expect(second.requests[3].text).toMatch(
          /First thought[\s\S]*Kept thought[\s\S]*Later thought 1/,
        );

        await workspace.restart();
        expect((await session.prompt("three", idle(1, "Third"))).requests[0].text).toContain(
          "Later thought 1",
        );
        await session.command("context-discard", "a");
        const fourth = await session.prompt("four", idle(2, "Fourth"));
        expect(fourth.requests[2].text).not.toContain("Rule A");
        expect(fourth.requests[2].text).toContain("Fourth 0");
        await session.command("context-restore", "a");
        await session.prompt("five", idle(1, "Fifth"));
        await session.compact();
        const last = await session.prompt("six", idle(2, "Sixth"));
        expect([last.error, last.requests.length]).toEqual([undefined, 3]);
      },
    },
  },
  {
    id: "signed-reasoning",
    title: "OpenAI reasoning items and Gemini signatures stay valid",
    scenarios: Object.fromEntries(
      (
        [
          ["openai-responses", "gpt-4.9"],
          ["gemini", "gemini-3-pro"],
        ] as const
      ).map(([protocol, id]) => [
        protocol,
        async ({ open }) => {
          const { session } = await open(SIGNED_FILES, {
            model: { id, protocol, reasoning: true },
          });
          const { requests, error } = await session.prompt("one", signedWork);
          expect([error, requests.length]).toEqual([undefined, 7]);
          expect(requests[6].text).not.toMatch(/(old|written) line/);
          expect(
            requests[6].raw.match(/encrypted_content":|thoughtSignature/g)?.length,
          ).toBeGreaterThanOrEqual(6);
        },
      ]),
    ),
  },
]);
