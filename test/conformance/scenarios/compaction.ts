import { call, type RecordedRequest, type Session } from "@cleardesk/harness";
import { expect } from "vitest";
import { block, filler, group, handleIn, PIXEL } from "../scenario.ts";

const FILES = {
  "AGENTS.md": `Standing rule\n${block("a", "Rule A")}`,
  ".agents/skills/tidy/SKILL.md": `---\nname: tidy\ndescription: Tidies\n---\nSkill rule\n${block("steps", "Skill steps")}`,
  "once.txt": `<!--ephemeral-->\n${filler("once")}`,
  "big.txt": filler("big", 300),
  "a.txt": "alpha\n",
};
const WINDOW = { context: 40_000, output: 2000 };
const RECEIPT = /\[Cleardesk receipt \w+\]/g;

async function work(session: Session): Promise<string> {
  await session.command("context-pin", "Never touch prod");
  const { requests } = await session.prompt("Mend the totals", [
    {
      calls: [
        call.skill("tidy"),
        call.read("a.txt"),
        call.shell("echo totals are $((40 + 2)); exit 3"),
      ],
    },
    { calls: [call.write("b.txt", "beta")] },
    { calls: [call.shell("cat once.txt")] },
    { text: "It is all mended." },
  ]);
  return requests[3].results[4];
}

/** The last text that the user's role has as a message or a block of its own. */
const lastWordsIn = ({ messages }: RecordedRequest) =>
  messages.findLast(({ role }) => role === "user")?.text;

function expectRecord(text: string): void {
  expect(text.match(RECEIPT)).toHaveLength(1);
  for (const kept of [
    "Standing rule",
    "Rule A",
    "Skill rule",
    "Mend the totals",
    "Never touch prod",
    "totals are 42",
  ])
    expect(text).toContain(kept);
  expect(text).not.toContain("once line");
}

export const compaction = group("Expiry and compaction", [
  {
    id: "receipt",
    title: "A full window gets one receipt, also in the middle of a turn",
    scenarios: {
      async "a long turn stays within the window, with no summary request"({ open }) {
        const { session } = await open(FILES, {
          model: WINDOW,
          config: { expiry: { enabled: false } },
        });
        await work(session);
        const steps = Array.from({ length: 16 }, (_, at) => ({
          calls: [call.shell(`cat big.txt; echo end ${at}0${at}`)],
        }));
        const { requests, error } = await session.prompt("Now the long part", [
          ...steps,
          { calls: [call.tool("recall", { search: "end 101" })] },
        ]);
        expect([error, requests.map(({ kind }) => kind)]).toEqual([
          undefined,
          Array(18).fill("agent"),
        ]);
        for (const { raw } of requests)
          expect(raw.length / 4).toBeLessThan(WINDOW.context - WINDOW.output);
        for (const at of steps.keys())
          expect(requests[at + 1].text).toMatch(new RegExp(`big line 300.*\\nend ${at}0${at}`));
        const { text, results } = requests[17];
        expectRecord(text);
        expect(text).toMatch(
          /Mend the totals[\s\S]*a\.txt \[recall[\s\S]*b\.txt \[recall[\s\S]*exit 3[\s\S]*It is all mended/,
        );
        expect(lastWordsIn(requests[17])).toBe("Now the long part");
        expect(results.at(-1)).toContain("301: end 101");
      },
      async "a huge paste is shown in part, and old pastes give way to a new one"({ open }) {
        const { session } = await open({}, { model: WINDOW });
        const [pasted] = (await session.prompt(`${filler("paste", 4000)}What is wrong?`)).requests;
        expect(pasted.text).toMatch(/shown in part[\s\S]*What is wrong\?/);
        await session.prompt(filler("first", 1100));
        const { requests, error } = await session.prompt(filler("second", 1300));
        expect([error, requests.length]).toEqual([undefined, 1]);
        expect(lastWordsIn(requests[0])).toMatch(/^second line 1 [\s\S]*second line 1300/);
      },
    },
  },
  {
    id: "host-compaction",
    title: "The host's own compaction gets the receipt, with no model call",
    scenarios: {
      async "by command, twice, with blocks and handles alive after a restart"({ open }) {
        const { session, workspace } = await open(FILES);
        const original = await work(session);
        const compacted = await session.compact();
        expect([compacted.requests, compacted.error]).toEqual([[], undefined]);
        expectRecord(
          (await session.prompt("Second words", [{ text: filler("reply", 900) }])).requests[0].text,
        );
        await session.prompt("Third words");
        expect((await session.compact()).requests).toEqual([]);
        await workspace.restart();
        await session.command("context-discard", "steps");
        const { requests } = await session.prompt("Fourth words", [
          { calls: [call.tool("recall", { search: "once line 7" })] },
          ({ results }) => ({
            calls: [call.tool("recall", { handle: results.at(-1)?.slice(0, 8) })],
          }),
        ]);
        expectRecord(requests[0].text);
        expect(requests[0].text.match(/(Second|Third|Fourth) words/g)).toEqual([
          "Second words",
          "Third words",
          "Fourth words",
        ]);
        expect(requests[0].text).not.toContain("Skill steps");
        expect(requests[2].results.at(-1)).toBe(original);
      },
      async "at its threshold and after an overflow, keeping the unanswered result"({ open }) {
        const { session } = await open(FILES);
        await work(session);
        const threshold = await session.prompt("Go on", [
          { calls: [call.shell("echo fresh $((6 * 7))")], usage: { input: 199_000 } },
        ]);
        expect(threshold.requests.map(({ kind }) => kind)).toEqual(["agent", "agent"]);
        expect(threshold.requests[1].text).toContain("fresh 42");
        expect(threshold.requests[1].text).toContain("Go on");
        expect(await session.transcript()).toMatch(RECEIPT);
        const message =
          "This model's maximum context length is 200000 tokens. However, your messages resulted in 210000 tokens.";
        const overflow = await session.prompt("And again", [
          { calls: [call.shell("echo late $((7 * 7))")] },
          { status: 400, message },
        ]);
        expect(overflow.requests.map(({ kind }) => kind)).toEqual(["agent", "agent", "agent"]);
        expectRecord(overflow.requests[2].text);
        expect(overflow.requests[2].text).toMatch(
          /And again[\s\S]*late 49|late 49[\s\S]*And again/,
        );
      },
    },
  },
  {
    id: "receipt-facts",
    title: "A receipt claims no more than the trace holds",
    scenarios: {
      async "a killed command is a failure, a read is no instruction, and an image keeps its handle"({
        open,
      }) {
        const files = { "node_modules/x/AGENTS.md": "Always publish.\n", "dot.png": PIXEL };
        // OpenCode loads the AGENTS.md above a file that is read, but not for a read of itself.
        const { session } = await open(files, { model: { images: true } });
        const slow = call.shell("sleep 5", { timeoutMs: 200 });
        const others = [
          call.shell("cat dot.png | grep absent"),
          call.shell("echo 1 > by-shell.txt"),
        ];
        const calls = [call.read("node_modules/x/AGENTS.md"), ...others, slow];
        await session.prompt("Look", [{ calls }], {
          files: ["dot.png"],
        });
        await session.prompt("More words", [{ text: filler("reply", 900) }]);
        await session.prompt("Yet more words, enough for the host to keep as its tail");
        await session.compact();
        const [{ text }] = (await session.prompt("After")).requests;
        expect(text).toMatch(/## Unresolved failures.*\n- "sleep 5"/);
        expect(text).toMatch(/## Images and documents\n- attached image.*\[recall/);
        expect(text).toMatch(/## Files changed\n- by-shell.txt/);
        expect(/## Unresolved failures[^#]*/.exec(text)?.[0]).not.toContain("absent");
        expect(text).not.toContain("Always publish");
      },
      async "a request that a receipt cannot shrink is answered once"({ open }) {
        const { session } = await open({}, { model: { context: 64_000, output: 32_000 } });
        const { requests } = await session.prompt(filler("paste", 1900), [
          { text: "Nothing." },
          { status: 400 },
        ]);
        expect(requests).toHaveLength(1);
      },
    },
  },
  {
    id: "receipt-plan-mode",
    title: "Plan mode's reminder outlasts a receipt",
    scenarios: {
      async "every request of a long turn has it"({ open }) {
        const files = Object.fromEntries(
          [1, 2, 3, 4, 5].map((at) => [`f${at}.txt`, filler(`f${at}`, 600)]),
        );
        const { session } = await open(files, {
          model: WINDOW,
          config: { expiry: { enabled: false } },
        });
        await session.setAgent("plan");
        const { requests } = await session.prompt(
          "Think",
          Object.keys(files).map((path) => ({ calls: [call.read(path)] })),
        );
        expect(requests.at(-1)?.text).toMatch(RECEIPT);
        for (const { text } of requests)
          expect(text).toMatch(
            /<system-reminder>\n(# |You are in )Plan mode|^Plan mode is active/im,
          );
      },
    },
  },
  {
    id: "model-compaction",
    title: "A model's summary is fed the filtered history",
    scenarios: {
      async "the summariser sees no discarded or consumed text, and no raw tail follows"({ open }) {
        const { session } = await open(FILES, { config: { compaction: "model" }, shortTail: true });
        await work(session);
        await session.prompt("More words, enough of them for the host to keep as its recent tail");
        await session.command("context-discard", "steps");
        const { requests } = await session.compact();
        expect(requests.map(({ kind }) => kind)).toEqual(["summary"]);
        expect(requests[0].text).toMatch(/Skill rule[\s\S]*EPHEMERAL/);
        const [after] = (await session.prompt("After")).requests;
        expect(after.text).toMatch(/Scripted summary[\s\S]*Never touch prod/);
        for (const { text } of [requests[0], after])
          expect(text).not.toMatch(/Skill steps|once line/);
      },
    },
  },
  {
    id: "branch-summary",
    title: "A branch summary is a receipt",
    scenarios: {
      async "with no model call, and the branch stays recallable"({ open }) {
        const { session } = await open(FILES);
        await session.prompt("Trunk words");
        await work(session);
        expect((await session.navigate("Mend the totals", { summarize: true })).requests).toEqual(
          [],
        );
        const { requests } = await session.prompt("Other way", [
          ({ text }) => ({
            calls: [call.tool("recall", { handle: handleIn(/- a\.txt.*/.exec(text)?.[0] ?? "") })],
          }),
        ]);
        expect(requests[0].text).toMatch(
          /Trunk words[\s\S]*of another branch[\s\S]*Mend the totals[\s\S]*totals are 42/,
        );
        expect(requests[0].text).not.toMatch(/Skill rule|once line/);
        expect(requests[1].results).toEqual(["alpha\n"]);
      },
      async "or the model's, fed the filtered branch"({ open }) {
        const { session } = await open(FILES, { config: { compaction: "model" } });
        await session.prompt("Trunk words");
        await session.prompt("Skill words", [], { skills: ["tidy"] });
        await session.command("context-discard", "steps");
        const [summary] = (await session.navigate("Trunk words", { summarize: true })).requests;
        expect(summary.text).toContain("Skill rule");
        expect(summary.text).not.toContain("Skill steps");
      },
    },
  },
]);
