import { join } from "node:path";
import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { block, group } from "../scenario.ts";
import { count, page } from "./guidance.ts";

const utf16 = (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
/** What a wrong decoding leaves in a request, as itself or escaped in JSON. */
const GARBAGE = /\0|\\u0000|\uFFFD/;

/** Each way in which our parser is more lenient than YAML, or than some host. */
const FORMS: Record<string, (name: string, about: string, body: string) => string | Buffer> = {
  colon: (name, about, body) => page(`name: ${name}\ndescription: Use when: ${about}`, body),
  quote: (name, about, body) => page(`name: ${name}\ndescription: '${about} it\\'s'`, body),
  fence: (...parts) => `\`\`\`\`skill\n${FORMS.plain(...parts)}\`\`\`\`\n`,
  comment: (...parts) => `\n<!-- note -->\n${FORMS.plain(...parts)}`,
  windows: (...parts) => `\uFEFF${`${FORMS.plain(...parts)}`.replaceAll("\n", "\r\n")}`,
  wide: (...parts) => utf16(`${FORMS.plain(...parts)}`),
  misspelt: (name, about, body) => page(`Name: ${name}\nDescription: ${about}`, body),
  nameless: (_, about, body) => page(`description: ${about}`, body),
  terse: (name, about, body) => page(`name: ${name}`, `# ${about}\n${body}`),
  bare: (_, about, body) => `# ${about}\n${body}\n`,
  long: (name, about, body) => FORMS.plain(name, about + " and more".repeat(130), body),
  plain: (name, about, body) => page(`name: ${name}\ndescription: ${about}`, body),
};

/** One file in each form. Its name is the prefix and the form, and its words end in that name. */
function inEveryForm(prefix: string, pathOf: (name: string) => string) {
  const names = Object.keys(FORMS).map((form) => `${prefix}-${form}`);
  const files = Object.values(FORMS).map((write, at) => {
    const name = names[at];
    const body = `BODY-${name}.\n${block(name, `BLOCK-${name}.`)}`;
    return [pathOf(name), write(name, `ABOUT-${name}.`, body)];
  });
  return { names, files: Object.fromEntries(files) };
}

export const guidanceFormats = group("Instruction files", [
  {
    id: "text-encodings",
    title: "UTF-16 files are read rightly, and other encodings are named",
    scenarios: {
      async "in markers, the config, the lifecycle file and instructions"({ open }) {
        const { session, project, workspace } = await open({
          "cleardesk.json": utf16('{ "lifecycleFile": "phases.md" }'),
          "phases.md": utf16(block("first", "Phase café")),
          "AGENTS.md": utf16(`Agents café\n${block("early", "Early café")}`),
          ".github/copilot-instructions.md": utf16("Rule café").swap16(),
          "wide/.agent-no-read.md": utf16("Marker café"),
          "wide/a.txt": "CANARY",
          "wide/cart.py": utf16(
            "class Cart:\n    def total(self) -> int:\n        return CANARY\n",
          ),
          "old/.agent-no-read.md": Buffer.from("Old café", "latin1"),
          "old/a.txt": "CANARY",
        });
        const { requests, notices } = await session.prompt("go", [
          {
            calls: [
              call.read("wide/a.txt"),
              call.read("old/a.txt"),
              call.tool("assist", { symbol: "Cart.total" }),
            ],
          },
        ]);
        for (const word of ["Phase", "Agents", "Early", "Rule", "Marker"])
          expect(count(requests[1], `${word} café`), word).toBe(1);
        expect(requests[1].results[1]).toContain("old/ is excluded");
        expect(requests[1].results[2]).toContain("def total(self) -> int");
        expect(notices.join()).toMatch(/old.\.agent-no-read\.md seems to be Windows-1252/);

        await session.command("context-discard", "early");
        expect((await session.prompt("on")).requests[0].text).not.toContain("Early café");

        project.write({ "phases.md": Buffer.from("Phase", "utf16le") });
        const stopped = await session.prompt("again");
        expect(stopped.requests).toEqual([]);
        expect([stopped.error, ...stopped.notices].join()).toContain(
          "phases.md seems to be UTF-16 without a byte order mark",
        );
        for (const { text } of workspace.requests) {
          expect(text).not.toMatch(GARBAGE);
          expect(text).not.toContain("CANARY");
        }
      },
      async "the host's garbled copy of AGENTS.md is mended, or else left out"({ open }) {
        const marked = await open({ "AGENTS.md": utf16("One\ncafé\n") });
        const [mended] = (await marked.session.prompt("go")).requests;
        expect(mended.system).toMatch(/One\r?\ncafé/);
        expect(mended.text).not.toMatch(GARBAGE);

        const { session } = await open({ "AGENTS.md": Buffer.from("One\nTwo\n", "utf16le") });
        const { requests, notices } = await session.prompt("go");
        expect(requests[0].text).not.toMatch(GARBAGE);
        expect(requests[0].system).toContain("Cleardesk left this out: it seems to be UTF-16");
        expect(notices.join()).toContain("AGENTS.md seems to be UTF-16 without");
      },
    },
  },
  {
    id: "guidance-front-matter",
    title: "Front matter that Cleardesk accepts loads in the host",
    scenarios: {
      async "skills, with their resources, blocks and markers"({ open }) {
        const ours = inEveryForm("ours", (name) => `.github/skills/${name}/SKILL.md`);
        const hosts = inEveryForm("hosts", (name) => `.agents/skills/${name}/SKILL.md`);
        const { session, project } = await open(
          { ...ours.files, ...hosts.files, ".github/skills/ours-wide/notes.txt": "" },
          { config: { expiry: { enabled: false } } },
        );
        const loaded = ["ours-colon", "ours-fence", "ours-wide", "hosts-wide", "hosts-comment"];
        const folderOf = (name: string) =>
          join(project.directory, name.startsWith("ours") ? ".github" : ".agents", "skills", name);
        const { requests } = await session.prompt("go", [
          ({ tools }) => ({
            calls: loaded.map((name) =>
              tools.includes("skill")
                ? call.skill(name)
                : call.read(join(folderOf(name), "SKILL.md")),
            ),
          }),
        ]);
        // OpenCode 1.19.5 parses this one too, and keeps whichever copy it happens to read last.
        const settled = hosts.names.filter((name) => name !== "hosts-terse");
        const unlisted = [...ours.names, ...settled].filter(
          (name) => count(requests[0], `ABOUT-${name}.`) !== 1,
        );
        expect(unlisted).toEqual([]);
        for (const name of loaded) {
          expect(count(requests[1], `BLOCK-${name}.`), name).toBe(1);
          expect(requests[1].text).toContain(folderOf(name));
        }
        expect(requests[1].text).not.toMatch(GARBAGE);
        expect(requests[1].text).not.toMatch(/cleardesk.skills/);

        const [invoked] = (await session.prompt("use it", [], { skills: ["ours-quote"] })).requests;
        expect(JSON.stringify(invoked.messages.slice(-2))).toMatch(/BODY-ours-quote/);
        expect(invoked.text).toContain("use it");
        for (const name of [...loaded, "ours-quote"])
          await session.command("context-discard", name);
        const [discarded] = (await session.prompt("on")).requests;
        expect(discarded.text.match(/BLOCK-[\w-]+/g)).toBeNull();
        expect(count(discarded, "BODY-")).toBe(loaded.length + 1);

        project.write({ ".github/skills/.agent-no-read.md": "" });
        const [closed] = (await session.prompt("last")).requests;
        expect(closed.text.match(/(ABOUT|BODY)-ours[\w-]+/g)).toBeNull();
        expect(closed.text).toContain("BODY-hosts-wide");
      },
      async "prompts and the agents that they name"({ open }) {
        const agents = inEveryForm("agent", (name) => `.github/agents/${name}.agent.md`);
        const prompts = inEveryForm("run", (name) => `.github/prompts/${name}.prompt.md`);
        const callers = agents.names.map((name) => [
          `.github/prompts/as-${name}.prompt.md`,
          page(`agent: ${name}`, "Go."),
        ]);
        const { session } = await open({
          ...agents.files,
          ...prompts.files,
          ...Object.fromEntries(callers),
        });
        for (const name of [...prompts.names, ...agents.names]) {
          const command = name.startsWith("run") ? name : `as-${name}`;
          const [request] = (await session.command(command, "")).requests;
          expect(count(request, `BODY-${name}.`), name).toBe(1);
        }
      },
    },
  },
  {
    id: "guidance-rules",
    title: "`.claude/rules` load as in VS Code",
    scenarios: {
      async "from the start without `paths`, and otherwise with a matching file"({ open }) {
        const { session } = await open({
          ".claude/rules/style.md": "RULE-ALL",
          ".claude/rules/copy.md": "RULE-COPIED",
          ".github/copilot-instructions.md": "RULE-COPIED",
          ".claude/rules/web/api.md": page('paths:\n  - "src/**/*.{ts,tsx}"', "RULE-TS"),
          ".claude/rules/db.md": page("paths: **/*.sql", "RULE-SQL"),
          "src/a.ts": "a",
        });
        const { requests } = await session.prompt("go", [{ calls: [call.read("src/a.ts")] }]);
        const counts = (word: string) => requests.map((request) => count(request, `RULE-${word}`));
        expect(["ALL", "COPIED", "TS", "SQL"].map(counts)).toEqual([
          [1, 1],
          [1, 1],
          [0, 1],
          [0, 0],
        ]);
      },
    },
  },
]);
