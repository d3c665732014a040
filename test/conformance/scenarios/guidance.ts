import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { call, type RecordedRequest } from "@cleardesk/harness";
import { expect } from "vitest";
import { block, filler, group } from "../scenario.ts";

export const page = (frontMatter: string, body: string) => `---\n${frontMatter}\n---\n${body}\n`;
export const count = ({ text }: RecordedRequest, word: string) => text.split(word).length - 1;

const at = (name: string) => `.github/instructions/${name}.instructions.md`;
const rule = (name: string, applyTo: string, body: string) => ({
  [at(name)]: page(`applyTo: "${applyTo}"\ndescription: On ${name}`, body),
});
const read = (path: string) => ({ calls: [call.read(path)] });
const fetch = (name: string) => call.tool("read_guide", { name });

function expectPrefixToStand(requests: RecordedRequest[]) {
  for (const [index, request] of requests.slice(1).entries()) {
    const { system, tools, messages } = requests[index];
    expect(request.system).toBe(system);
    expect(request.tools).toEqual(tools);
    expect(request.messages.slice(0, messages.length)).toEqual(messages);
  }
}

export const guidance = group("Instruction files", [
  {
    id: "guidance-apply-to",
    title: "An instruction arrives once, with the first file that it applies to",
    scenarios: {
      async "appended on a read or attachment, and following edits, blocks and markers"({ open }) {
        const { session, project, workspace } = await open({
          ...rule("all", "**", `RULE-ALL\n${block("early", "BLOCK-ALL")}`),
          ...rule("ts", "src/**/*.{ts,tsx}", `RULE-TS\n${block("early", "BLOCK-TS")}`),
          ...rule("team/sql", "*.sql", "RULE-SQL"),
          ...rule("css", "*.css", "RULE-CSS"),
          [at("bad")]: page("applyTo: {a: b}", "RULE-BAD"),
          [at("huge")]: page('applyTo: "**"', filler("RULE-HUGE", 9000)),
          "src/a.ts": "a",
          "src/b.tsx": "b",
          "db/a.sql": "c",
        });
        const first = await session.prompt("go", [read("src/a.ts"), read("src/b.tsx")]);
        expect(first.requests.map((request) => count(request, "RULE-ALL"))).toEqual([1, 1, 1]);
        expect(first.requests.map((request) => count(request, "RULE-TS"))).toEqual([0, 1, 1]);
        expect(first.notices.join()).toMatch(/bad\.instructions\.md:2: "applyTo" is not a list/);
        expect(first.requests[0].text).toMatch(/too long to load.*huge\.instructions\.md/);

        const attached = await session.prompt("look", [], { files: ["db/a.sql"] });
        expect(count(attached.requests[0], "RULE-SQL")).toBe(1);
        expect(attached.notices).toEqual([]);

        project.write(rule("ts", "src/**/*.{ts,tsx}", `RULE-NEW\n${block("early", "BLOCK-TS")}`));
        const [edited] = (await session.prompt("again")).requests;
        expect(edited.messages.at(-1).text).toMatch(/replace its earlier text:\nRULE-NEW/);
        rmSync(join(project.directory, at("ts")));
        const [removed] = (await session.prompt("once more")).requests;
        expect(removed.messages.at(-1).text).toContain("ts.instructions.md no longer apply");
        expectPrefixToStand(workspace.requests);
        expect(removed.system).toContain("BLOCK-ALL");
        expect(removed.text).toContain("BLOCK-TS");
        expect(removed.text).not.toMatch(/RULE-(CSS|BAD|HUGE)/);

        await session.command("context-discard", "early");
        project.write({ ".github/instructions/team/.agent-no-read.md": "" });
        const [last] = (await session.prompt("last", [read("db/a.sql")])).requests.slice(-1);
        expect(last.text).not.toMatch(/BLOCK-|RULE-SQL|On team\/sql/);
        expect(last.system).toMatch(/RULE-ALL[\s\S]*On css/);
      },
      async "an instruction and a fetched guide outlive the results that carried them"({ open }) {
        const { session } = await open(
          {
            ...rule("ts", "*.ts", "RULE-TS"),
            ...rule("sql", "*.sql", "RULE-SQL"),
            "a.ts": filler("CARRIER", 300),
          },
          { model: { cost: { input: 1, output: 1, cacheRead: 1, cacheWrite: 1 } } },
        );
        const { requests } = await session.prompt("go", [
          { calls: [fetch("sql"), call.read("a.ts")] },
          { calls: [call.write("b.txt", "done")] },
        ]);
        const [next] = (await session.prompt("on")).requests;
        const counts = ["CARRIER line 9 ", "RULE-TS", "RULE-SQL"].map((word) => [
          count(requests[1], word),
          count(next, word),
        ]);
        expect(counts).toEqual([
          [1, 0],
          [1, 1],
          [1, 1],
        ]);
      },
      async "kept through compaction only while its files are in use"({ open }) {
        const { session } = await open({
          ...rule("ts", "*.ts", "RULE-TS"),
          ...rule("sql", "*.sql", "RULE-SQL"),
          "a.ts": "a",
          "a.sql": "b",
          "notes.txt": "c",
        });
        const others = Array.from({ length: 11 }, (_, line) => ({
          calls: [call.read("notes.txt", { limit: line + 1 })],
        }));
        await session.prompt("go", [read("a.sql"), ...others, read("a.ts")]);
        await session.prompt(filler("pause", 3));
        await session.compact();
        const { requests } = await session.prompt("on", [read("a.sql")]);
        expect(requests[0].text).toContain("Cleardesk receipt");
        expect(requests.map((request) => count(request, "RULE-TS"))).toEqual([1, 1]);
        expect(requests.map((request) => count(request, "RULE-SQL"))).toEqual([0, 1]);
      },
    },
  },
  {
    id: "guidance-first-write",
    title: "A first write waits until the model has seen its rules",
    scenarios: {
      async "parallel writes and edits land on the retry"({ open }) {
        const { session, project } = await open({
          ...rule("ts", "*.ts", "RULE-TS"),
          "old.ts": "before\n",
        });
        const has = (file: string) => existsSync(join(project.directory, file));
        const old = () => readFileSync(join(project.directory, "old.ts"), "utf8");
        const calls = [call.write("new.ts", "x"), call.edit("old.ts", "before", "after")];
        const seen: unknown[] = [];
        const look = (reply: object) => () => {
          seen.push([has("new.ts"), old(), has("free.txt")]);
          return reply;
        };
        const { requests } = await session.prompt("go", [
          { calls: [call.read("old.ts"), ...calls, call.write("free.txt", "x")] },
          look({ calls }),
          look({ text: "done" }),
        ]);
        expect(requests.map((request) => count(request, "RULE-TS"))).toEqual([0, 1, 1]);
        expect(count(requests[2], "Not written yet")).toBe(2);
        expect(seen).toEqual([
          [false, "before\n", true],
          [true, "after\n", true],
        ]);
      },
    },
  },
  {
    id: "guidance-first-patch",
    title: "A first patch waits until the model has seen its rules",
    scenarios: {
      async "and it lands on the retry"({ open }) {
        const { session, project } = await open(rule("sql", "*.sql", "RULE-SQL"), {
          model: { id: "gpt-5" },
        });
        const seen: boolean[] = [];
        const look = (reply: object) => () => {
          seen.push(existsSync(join(project.directory, "a.sql")));
          return reply;
        };
        const patch = {
          calls: [call.patch("*** Begin Patch\n*** Add File: a.sql\n+x\n*** End Patch")],
        };
        const patched = await session.prompt("patch", [patch, look(patch), look({ text: "done" })]);
        expect(patched.requests.map((request) => count(request, "RULE-SQL"))).toEqual([0, 1, 1]);
        expect(seen).toEqual([false, true]);
      },
    },
  },
  {
    id: "guidance-subagent",
    title: "A subagent gets the instructions for its own files",
    scenarios: {
      async "whatever its parent has seen"({ open }) {
        const { session } = await open({
          ...rule("all", "**", "RULE-ALL"),
          ...rule("ts", "*.ts", "RULE-TS"),
          ...rule("sql", "*.sql", "RULE-SQL"),
          "a.ts": "a",
          "a.sql": "b",
        });
        const { requests } = await session.prompt("go", [
          read("a.ts"),
          { calls: [call.subagent("look")] },
          { calls: [call.read("a.ts"), call.read("a.sql")] },
          { text: "seen" },
        ]);
        const counts = (word: string) => requests.map((request) => count(request, word));
        expect(counts("RULE-ALL")).toEqual([1, 1, 1, 1, 1]);
        expect(counts("RULE-TS")).toEqual([0, 1, 0, 1, 1]);
        expect(counts("RULE-SQL")).toEqual([0, 0, 0, 1, 0]);
      },
    },
  },
  {
    id: "guidance-catalogue",
    title: "A bounded catalogue lists guides, and `read_guide` fetches them",
    scenarios: {
      async "ranked by the task, and the same after new files and a restart"({ open }) {
        const topic = (name: string, description: string, body = "Other.") => [
          at(name),
          page(`description: ${description}`, body),
        ];
        const files = Object.fromEntries([
          ...Array.from({ length: 205 }, (_, n) => topic(`t${n}`, `How team ${n} names its parts`)),
          topic(
            "zebra",
            "Database migrations",
            `GUIDE-DB\n${block("db", "BLOCK-DB")}${filler("db")}`,
          ),
          topic("zoo", "Releasing packages"),
        ]);
        const { session, workspace, project } = await open(files);
        const { requests } = await session.prompt("Add a migration", [
          { calls: [fetch("release")] },
          { calls: [fetch("zebra")] },
          { calls: [fetch("zebra")] },
        ]);
        const [listed] = /Project guides\.[\s\S]*instead of a name\./.exec(requests[0].system);
        expect(Buffer.byteLength(listed)).toBeLessThan(4096);
        expect(listed).toContain("- zebra: Database migrations");
        expect(listed).not.toContain("zoo");
        expect(requests[1].results[0]).toContain("- zoo: Releasing packages");
        expect(requests.map((request) => count(request, "GUIDE-DB"))).toEqual([0, 0, 1, 1]);

        project.write(Object.fromEntries([topic("added", "More migrations", "GUIDE-ADDED")]));
        const added = await session.prompt("More", [{ calls: [fetch("added")] }]);
        expect(count(added.requests[1], "GUIDE-ADDED")).toBe(1);
        await workspace.restart();
        await session.prompt("Now release it");
        expectPrefixToStand(workspace.requests);

        await session.compact();
        const [compacted] = (await session.prompt("on")).requests;
        expect([count(compacted, "GUIDE-DB"), count(compacted, "BLOCK-DB")]).toEqual([1, 1]);
        await session.command("context-discard", "db");
        const [last] = (await session.prompt("last")).requests;
        expect([count(last, "GUIDE-DB"), count(last, "BLOCK-DB")]).toEqual([1, 0]);
      },
    },
  },
  {
    id: "guidance-skills",
    title: "Skills load through the host, and nothing loads twice",
    scenarios: {
      async "beside the host's own skills and instructions"({ open }) {
        const skill = (folder: string, name: string, word: string) => ({
          [`${folder}/${name}/SKILL.md`]: page(
            `name: ${name}\ndescription: ABOUT-${word}`,
            `BODY-${word}`,
          ),
        });
        const { session, project } = await open(
          {
            ...skill(".github/skills", "deploy", "DEPLOY"),
            ...skill(".github/skills", "twin", "SHADOWED"),
            ...skill(".agents/skills", "twin", "TWIN"),
            ...skill("team/skills", "audit", "AUDIT"),
            ...skill("team/closed", "hush", "CANARY"),
            "team/closed/.agent-no-read.md": "",
            "AGENTS.md": "RULE-COPIED",
            ".github/copilot-instructions.md": "RULE-COPIED",
            ...rule("all", "**", "RULE-ALL"),
            "a.ts": "a",
          },
          {
            config: { guidance: { folders: ["team", ".agents"] } },
            instructions: [".github/instructions/*.md"],
          },
        );
        const use = call.skill("deploy", ".github/skills");
        const { requests } = await session.prompt("go", [{ calls: [use, call.read("a.ts")] }]);
        for (const word of ["ABOUT-DEPLOY", "ABOUT-TWIN", "ABOUT-AUDIT", "RULE-COPIED", "RULE-ALL"])
          expect(count(requests[0], word), word).toBe(1);
        expect(requests[0].text).not.toMatch(/BODY-|SHADOWED|CANARY|read_guide/);
        expect(count(requests[1], "BODY-DEPLOY")).toBe(1);

        project.write({ ".github/skills/.agent-no-read.md": "" });
        expect((await session.prompt("on")).requests[0].text).not.toMatch(/(ABOUT|BODY)-DEPLOY/);
      },
    },
  },
  {
    id: "guidance-host-instructions",
    title: "An instruction file that the host is configured to load is not sent again",
    scenarios: {
      async "when its file is read, or in the catalogue"({ open }) {
        const { session } = await open(
          { ...rule("ts", "*.ts", "RULE-TS"), "a.ts": "a" },
          { instructions: [".github/instructions/*.md"] },
        );
        const { requests } = await session.prompt("go", [read("a.ts")]);
        expect(requests.map((request) => count(request, "RULE-TS"))).toEqual([1, 1]);
        expect(requests[0].text).not.toContain("read_guide");
      },
    },
  },
]);
