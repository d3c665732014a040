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

/** A rewrite costs nothing at these prices, so whatever may leave does. */
const NO_CACHE = { input: 3, output: 15, cacheRead: 3, cacheWrite: 3 };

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
  ...idle(9, "Middle thought"),
];

const handleOf = (line: string, text: string) =>
  handleIn(text.slice(text.search(new RegExp(`- ${line}`, "i"))));

export const expiry = group("Expiry and compaction", [
  {
    id: "expiry",
    title: "Finished work is folded into a record, at a turn's start or a milestone",
    scenarios: {
      async "it stays through its turn, and comes back by recall"({ open }) {
        const { session, project } = await open(
          { "lib/old.txt": filler("old", 300), "lib/AGENTS.md": "Nested rule" },
          { model: { cost: NO_CACHE } },
        );
        const first = await session.prompt("go", [
          { text: "Starting.", calls: [call.read("lib/old.txt")] },
          { calls: [call.write("new.txt", filler("written", 100))] },
          { calls: [call.shell("cut -c 1-30 lib/old.txt | head -20 | tr a-z A-Z; exit 3")] },
          ...idle(3),
          { text: "Finished." },
        ]);
        expect(breaksIn(first.requests)).toBe(0);
        project.write({ "lib/old.txt": "changed" });
        const { requests } = await session.prompt("on", [
          ({ text }) => ({
            calls: [
              call.tool("recall", { handle: handleOf("read lib", text) }),
              call.tool("recall", { handle: handleOf("write new.txt", text) }),
              call.write("copy.txt", /^- write new.*/im.exec(text)?.[0] ?? ""),
            ],
          }),
        ]);
        const [{ text, messages, results }, next] = requests;
        expect(text).not.toMatch(/(old|written) line/);
        expect(results[0]).toContain("OLD LINE 9");
        expect(text.includes("Nested rule")).toBe(first.requests[1].text.includes("Nested rule"));
        const said = (role: string) =>
          messages.flatMap((each) => (each.role === role ? each.text : [])).join("");
        expect(said("user")).toMatch(/go\n\n<cleardesk>[\s\S]*Starting\.\n- read lib\/old.txt: /i);
        expect(said("assistant")).toBe("Finished.");
        const [read, written, refused] = next.results.slice(-3);
        expect(read).toMatch(/^\[lib\/old.txt has changed[\s\S]*old line 300/);
        expect(written.trim()).toBe(filler("written", 100).trim());
        expect(refused).toContain("holds a placeholder");
        expect(() => readFileSync(join(project.directory, "copy.txt"))).toThrow();
        expect(await session.transcript()).toContain("written line 50");
      },
      async "a passed check ends a piece of one long turn"({ open }) {
        const { session } = await open(SIGNED_FILES, {
          model: { ...BINDS_THINKING, cost: NO_CACHE },
        });
        const { requests, error } = await session.prompt("go", [
          ...signedWork,
          { thinking: "Now check", calls: [call.shell("true make check")] },
          ...idle(2, "Later thought"),
        ]);
        expect([error, breaksIn(requests)]).toEqual([undefined, 1]);
        expect(requests.at(-1)?.text).not.toMatch(/(old|written) line/);
        expect(requests.at(-1)?.text).toContain("Later thought 1");
      },
      async "an old image leaves, and recall brings it back"({ open }) {
        const { session } = await open(
          { "dot.png": PIXEL },
          { model: { images: true, cost: NO_CACHE } },
        );
        const first = await session.prompt("go", [
          { calls: [call.read("dot.png")] },
          { calls: [call.write("seen.txt", "a dot")] },
        ]);
        const { requests } = await session.prompt("on", [
          ({ text }) => ({
            calls: [call.tool("recall", { handle: handleOf("read dot.png", text) })],
          }),
        ]);
        const hasImage = ({ raw }: RecordedRequest) => raw.includes("iVBORw0KGgo");
        expect([first.requests[2], ...requests].map(hasImage)).toEqual([true, false, true]);
      },
    },
  },
  {
    id: "expiry-prices",
    title: "Batches follow the model's prices, and unstated prices mean caution",
    scenarios: {
      async "a small buried result goes only where a rewrite is cheap"({ open }) {
        const nextTurn = async (cost: typeof NO_CACHE) => {
          const { session } = await open({ "old.txt": filler("old", 8) }, { model: { cost } });
          await session.prompt("go", [
            { calls: [call.shell("sort old.txt")] },
            { text: filler("prose", 400), calls: [call.shell("true")] },
          ]);
          return (await session.prompt("on")).requests[0].text;
        };
        expect(await nextTurn({ ...NO_CACHE, cacheRead: 0, cacheWrite: 0 })).toContain(
          "old line 8",
        );
        expect(await nextTurn(NO_CACHE)).not.toContain("old line 8");
      },
    },
  },
  {
    id: "cache-mark",
    title: "A spare cache mark keeps the folded history cached through the next edit",
    scenarios: {
      async "within Anthropic's limit of four"({ open, applies }) {
        // Where no prices can be stated, a change of model and more output make the folds pay.
        const isPriced = applies("expiry-prices");
        const { session } = await open(SIGNED_FILES, {
          model: { ...BINDS_THINKING, ...(isPriced && { cost: NO_CACHE }) },
          otherModels: isPriced ? [] : [{ ...BINDS_THINKING, id: "claude-opus-5-5" }],
        });
        const more = { calls: [280, 270].map((lines) => call.shell(`tail -n ${lines} old.txt`)) };
        const work = isPriced ? signedWork : [more, ...signedWork];
        const turn = async (text: string) => (await session.prompt(text, work)).requests[0];
        await turn(filler("task", 200));
        if (!isPriced) await session.setModel("claude-opus-5-5");
        const [second, third] = [await turn("two"), await turn("three")];
        expect(second.charge.writtenForHour, "a one-hour mark").toBeGreaterThan(0);
        expect(third.charge.read).toBe(second.charge.writtenForHour);
        expect(third.raw.match(/cache_control/g)).toHaveLength(4);
      },
    },
  },
  {
    id: "bound-thinking",
    title: "No edit voids thinking that is still sent (Anthropic)",
    scenarios: {
      async "through a batch, consume-once, a discard, a restart and a compaction"({ open }) {
        const model = { ...BINDS_THINKING, cost: NO_CACHE };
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
        expect(second.requests[3].text).toMatch(/Kept thought[\s\S]*Later thought 1/);

        await workspace.restart();
        expect((await session.prompt("three", idle(2, "Third"))).requests[2].text).toContain(
          "Third 0",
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
          await session.prompt("one", signedWork);
          const { requests, error } = await session.prompt("two", idle(3, "Later thought"));
          expect([error, requests.length]).toEqual([undefined, 4]);
          expect(requests[3].text).not.toMatch(/(old|written) line/);
          expect(
            requests[3].raw.match(/encrypted_content":|thoughtSignature/g)?.length,
          ).toBeGreaterThanOrEqual(3);
        },
      ]),
    ),
  },
]);
