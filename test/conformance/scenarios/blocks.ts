import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { block, filler, group, handleIn } from "../scenario.ts";

const AGENTS = `# Rules\nAlways rule\n## Modeling\n${block("modeling", "Modeling rule")}## Coding\n${block("coding", "Coding rule")}`;
const SKILL_PATH = ".agents/skills/tidy/SKILL.md";
const SKILL = {
  [SKILL_PATH]: `---\nname: tidy\ndescription: Tidies\n---\nSkill opening\n${block("steps", "Skill steps")}Skill ending\n`,
};

export const blocks = group("Lifetimes", [
  {
    id: "blocks",
    title: "Named blocks: discard and restore",
    scenarios: {
      async "a command removes a block in place, and another brings it back"({ open }) {
        const { session } = await open({ "AGENTS.md": AGENTS });
        const [first] = (await session.prompt("one")).requests;
        expect(first.system).toContain(AGENTS.trim());
        const discard = await session.command("context-discard", "modeling");
        expect([discard.requests, discard.error]).toEqual([[], undefined]);
        expect(discard.notices.join()).toContain("Discarded modeling");
        expect((await session.command("context-discard", "modeling")).notices.join()).toContain(
          "already",
        );
        const [second] = (await session.prompt("two")).requests;
        expect(second.system).toContain(
          "## Modeling\n## Coding\n<!--BLOCK_ID:coding-->\nCoding rule",
        );
        expect(second.text).not.toMatch(/Modeling rule|context-discard|Discarded/);
        await session.command("context-restore", "modeling");
        expect((await session.prompt("three")).requests[0].system).toBe(first.system);
      },
      async "a command works before the first request, on a file with CRLF, a BOM and blanks"({
        open,
      }) {
        const saved = `\uFEFF${block("modeling", "Modeling rule")}Always rule\n`.replaceAll(
          "\n",
          " \r\n",
        );
        const { session } = await open({ "AGENTS.md": saved }, { titled: true });
        const unknown = await session.command("context-discard", "modelling");
        expect(unknown.notices.join()).toContain("Known blocks: modeling");
        expect(unknown.requests).toEqual([]);
        await session.command("context-discard", "modeling");
        const request = (await session.prompt("one")).requests.find(({ kind }) => kind === "agent");
        expect(request?.system).toContain("Always rule");
        expect(request?.system).not.toContain("Modeling rule");
      },
      async "a command leaves the user's choice of model alone"({ open }) {
        const { session } = await open({}, { otherModels: [{ id: "chosen" }] });
        await session.setModel("chosen");
        await session.command("context-status");
        await session.reopen();
        await session.shell("echo sum-$((6 * 7))");
        const [request] = (await session.prompt("one")).requests;
        expect(request.body.model).toBe("chosen");
        expect(request.text).toContain("sum-42");
      },
      async "a discard tag from the model, a tool, the user's text or a marker does nothing"({
        open,
      }) {
        const tag = "<!--DISCARD_BLOCK:modeling-->\n";
        const { session } = await open({
          "AGENTS.md": AGENTS,
          "notes.txt": tag,
          "gen/.agent-no-read.md": tag,
        });
        await session.prompt(tag, [
          { text: tag, calls: [call.read("notes.txt"), call.read("gen/a")] },
        ]);
        expect((await session.prompt("two")).requests[0].system).toContain("Modeling rule");
      },
      async "a read of the source is whole once, also when partial"({ open }) {
        const { session } = await open({
          "AGENTS.md": `${block("modeling", filler("modeling", 6))}Always rule\n`,
        });
        await session.command("context-discard", "modeling");
        const { requests } = await session.prompt("go", [
          { calls: [call.read("AGENTS.md"), call.read("AGENTS.md", { offset: 3, limit: 2 })] },
          { calls: [call.list(".")] },
          (request) => ({ calls: [call.tool("recall", { handle: handleIn(request.results[0]) })] }),
        ]);
        expect(requests[1].results[0]).toContain("modeling line 6");
        expect(requests[1].results[1]).toContain("modeling line 2");
        expect(requests[2].text).not.toContain("modeling line");
        expect(requests[2].results[0]).toContain("Always rule");
        expect(requests[3].results[3]).toBe(requests[1].results[0]);
      },
    },
  },
  {
    id: "blocks-skills",
    title: "Blocks in skills, however loaded",
    scenarios: {
      async "loaded by the model and by the user"({ open }) {
        const { session } = await open(SKILL, { config: { expiry: { enabled: false } } });
        await session.prompt("one", [{ calls: [call.skill("tidy"), call.read(SKILL_PATH)] }]);
        const [loaded] = (await session.prompt("two", [], { skills: ["tidy"] })).requests;
        expect(loaded.text.match(/Skill steps/g)).toHaveLength(3);
        await session.command("context-discard", "steps");
        const [after] = (await session.prompt("three")).requests;
        expect(after.text).not.toContain("Skill steps");
        expect(after.text.match(/Skill ending/g)).toHaveLength(3);
      },
      async "attached as a file"({ open }) {
        const { session } = await open(SKILL);
        expect(
          (await session.prompt("one", [], { files: [SKILL_PATH] })).requests[0].text,
        ).toContain("Skill steps");
        await session.command("context-discard", "steps");
        const [after] = (await session.prompt("two")).requests;
        expect(after.text).not.toContain("Skill steps");
        expect(after.text).toContain("Skill ending");
      },
    },
  },
  {
    id: "blocks-followed",
    title: "A source edited mid-session",
    scenarios: {
      async "an edit is followed, and no diff revives a discarded block"({ open }) {
        const text = (word: string) =>
          `${filler("always", 30)}${block("modeling", `${filler("modeling", 9)}${word} step\n${filler("more", 9)}`)}${word} ending\n`;
        const { session, project } = await open({ "AGENTS.md": text("Old") });
        await session.prompt("one");
        await session.command("context-discard", "modeling");
        project.write({ "AGENTS.md": text("New") });
        await expect
          .poll(async () => (await session.prompt("again")).requests[0].text, { timeout: 20_000 })
          .toContain("New ending");
        // OpenCode V2 reports the edit once its watcher has seen it.
        await new Promise((resolve) => setTimeout(resolve, 400));
        const [after] = (await session.prompt("two")).requests;
        expect(after.text).not.toMatch(/modeling line|(New|Old) step|Old ending/);
        await session.command("context-restore", "modeling");
        expect((await session.prompt("three")).requests[0].text).toContain("New step");
      },
    },
  },
  {
    id: "lifecycle-file",
    title: "The lifecycle file's blocks and discards",
    scenarios: {
      async "its blocks are sent, and its discard tags act"({ open }) {
        const own = `# Project\n${block("setup", "Setup rule")}`;
        const { session, project } = await open(
          { "AGENTS.md": AGENTS, "life.md": own },
          { config: { lifecycleFile: "life.md" } },
        );
        expect((await session.prompt("one")).requests[0].system).toContain("Setup rule");
        project.write({
          "life.md": `${own}<!--DISCARD_BLOCK:setup-->\n<!--DISCARD_BLOCK:modeling-->\n`,
        });
        const [second] = (await session.prompt("two")).requests;
        expect(second.text).not.toMatch(/Setup rule|Modeling rule|DISCARD/);
        expect(second.system).toContain("Coding rule");
        await session.command("context-restore", "setup");
        expect((await session.prompt("three")).requests[0].system).toContain("Setup rule");
      },
    },
  },
  {
    id: "tag-warnings",
    title: "Near misses and malformed blocks are reported once",
    scenarios: {
      async "they stay as text, and the user hears of the file, line and spelling"({ open }) {
        const text = `# Rules\n<!-- BLOCK_ID: x -->\nKept\n<!--BLOCK_ID:open-->\n\`\`\`\n${block("quoted", "Example")}\`\`\``;
        const { session } = await open({ "AGENTS.md": text });
        const first = await session.prompt("one");
        // A host may strip comments from instructions by itself.
        expect(first.requests[0].system).toMatch(
          /Kept\n(<!--BLOCK_ID:open-->\n)?```\n<!--BLOCK_ID:quoted-->\nExample/,
        );
        expect(first.notices.join()).toMatch(
          /AGENTS\.md:2: .*<!--BLOCK_ID:x-->[\s\S]*AGENTS\.md:4: .*never closed/,
        );
        expect((await session.prompt("two")).notices).toEqual([]);
        expect((await session.command("context-discard", "quoted")).notices.join()).toContain(
          "No block is named",
        );
      },
    },
  },
]);
