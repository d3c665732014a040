import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { page, project } from "./fixtures/project.ts";
import { promptAgent } from "./prompt-agent.ts";

const RULE = ".github/instructions/a.instructions.md";
const AGENT = ".github/agents/a.agent.md";
const ids = (guides) => guides.map(({ id }) => id);

test("finds each kind in the standard and configured folders, and no skill's resources", async () => {
  const { load } = project(
    {
      ".github/copilot-instructions.md": "Be brief.",
      ".github/instructions/deep/ts.instructions.md": page("applyTo: '*.ts'"),
      ".github/agents/plain.md": page("name: Plain One"),
      ".github/agents/README.md": "About.",
      ".github/skills/pdf/SKILL.md": page("name: pdf\ndescription: >\n  Reads\n  PDFs."),
      ".github/skills/pdf/templates/x.prompt.md": "A template.",
      "team/fix.prompt.md": page("name: Fix It\nargument-hint: [file]"),
      "other/no.prompt.md": "Not configured.",
    },
    { folders: ["team"] },
  );
  expect(await load()).toMatchObject({
    instructions: [
      { id: "copilot-instructions", always: true },
      { id: "ts", always: false },
    ],
    agents: [{ id: "plain", name: "Plain One", tools: undefined }],
    prompts: [{ id: "fix-it", argumentHint: "[file]" }],
    skills: [{ id: "pdf", description: "Reads PDFs." }],
    problems: [],
  });
});

test("loads nothing from behind a marker or outside the project, and nothing twice", async () => {
  const outside = project({ "out.instructions.md": "Outside." });
  const { root, load } = project(
    {
      [RULE]: "Open.",
      ".github/instructions/gen/.agent-no-read.md": "",
      ".github/instructions/gen/b.instructions.md": "Closed.",
      "closed/.agent-no-read.md": "",
      "closed/sub/c.instructions.md": "Closed.",
    },
    { folders: ["closed/sub", ".github"] },
  );
  const link = (target, name) =>
    symlinkSync(target, join(root, ".github/instructions", name), "junction");
  link(join(root, "closed/sub"), "inward");
  link(join(root, ".github/instructions"), "loop");
  link(outside.root, "outward");
  const { instructions, problems } = await load();
  expect(ids(instructions)).toEqual(["a"]);
  expect(problems).toMatchObject([{ file: ".github/instructions/outward", rule: "unreadable" }]);
});

test("libraries load with the first guidance file, and not before", () => {
  const script = `
    import { registerHooks } from "node:module";
    registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });
    const { guidanceLoader } = await import(${JSON.stringify(new URL("load.ts", import.meta.url))});
    await guidanceLoader()({ root: process.cwd(), over() {} }, { folders: [] });`;
  const loaded = (files) =>
    execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      cwd: project(files).root,
      encoding: "utf8",
    });
  expect(loaded({})).not.toContain("node_modules");
  expect(loaded({ [RULE]: "Text." })).toContain("js-yaml");
});

test("follows edits, removals and new markers, and is otherwise the same object", async () => {
  const { root, load, write } = project({ [RULE]: "One.", [AGENT]: "Agent." });
  // A file that has only just been written is parsed again each time.
  await delay(120);
  const first = await load();
  expect(await load()).toBe(first);
  write({ [RULE]: "One, two." });
  const second = await load();
  expect(second.instructions[0].body).toBe("One, two.");
  expect(second.agents[0]).toBe(first.agents[0]);
  write({ ".github/agents/.agent-no-read.md": "" });
  expect((await load()).agents).toEqual([]);
  rmSync(join(root, RULE));
  expect((await load()).instructions).toEqual([]);
});

test("a rule names its files with `paths`, and without any applies from the start", async () => {
  const files = {
    "rules/all.md": page("applyTo: '*.c'"),
    "rules/web/list.md": page("paths:\n  - **/*.ts\n  - {src,lib}/*.js\n  - a.c, b.c"),
    "rules/words.md": page("globs: *.go\npaths: **/*.go, *.{c,h}"),
    "rules/notes.txt": "Text.",
  };
  expect((await project(files).load()).instructions).toEqual([]);
  expect((await project(files, { ruleFolders: ["rules"] }).load()).instructions).toMatchObject([
    { id: "all", always: true },
    { id: "list", always: false, applyTo: ["**/*.ts", "{src,lib}/*.js", "a.c", "b.c"] },
    { id: "words", always: false, applyTo: ["**/*.go", "*.{c,h}"] },
  ]);
});

test.each([
  ["name: a\ndescription: >\n  Two\n  lines\ndisable-model-invocation: true", true],
  ["name: 2024\ndescription: d", false],
  ["name: a\ndescription: 2024-01-01", false],
  ["name: a\ndescription: d\ndisable-model-invocation: yes", false],
  ["name: a\ndescription: d\nargument-hint: [a] [b]", false],
])("knows whether a host reads the skill %j as it does", async (frontMatter, isStandard) => {
  const { skills } = await project({ ".github/skills/a/SKILL.md": page(frontMatter) }).load();
  expect(skills).toMatchObject([{ isStandard }]);
});

const clean = page("description: It's fine\napplyTo: '**/*.c, *.{h,hpp}'", "One.\nTwo.");
test.each([
  ["CRLF and a BOM", `\uFEFF${clean.replaceAll("\n", "\r\n")}`, 0],
  ["blanks and a comment above", `\n<!-- note -->\n${clean.replaceAll("---", "--- ")}`, 0],
  ["a YAML list", clean.replace(/'\*.*/, "[\n  '**/*.c',\n  '*.{h,hpp}'\n]"), 0],
  ["no-break spaces", clean.replace(": It's ", ":\u00A0It's\u00A0"), 0],
  ["an unquoted glob", clean.replace(/'(\*.*)'/, "$1"), 1],
  ["two quoted globs", clean.replace(", ", "', '"), 1],
  ["an escaped quote", clean.replace("It's fine", "'It\\'s fine'"), 1],
  ["a key in another case", clean.replace("applyTo", "apply_to"), 1],
  ["a fence around it", `\`\`\`\`instructions\n${clean}\`\`\`\``, 1],
])("reads an instruction with %s as meant", async (_, text, warnings) => {
  const { instructions, problems } = await project({ [RULE]: text }).load();
  expect(instructions).toMatchObject([
    { description: "It's fine", applyTo: ["**/*.c", "*.{h,hpp}"], body: "One.\nTwo." },
  ]);
  expect(problems).toHaveLength(warnings);
});

test.each([
  [page("name: a\ntools: [read\nx: y"), 4, "not valid YAML"],
  [page("name: a\ntools:\n  read: true"), 3, "not a list"],
  [page(`tools: ${"a,".repeat(301)}`), 2, "300 entries"],
  ["---\ntools: [read]\nBody.", 1, "not closed"],
  [Buffer.from(page("tools: [read]"), "utf16le"), 1, "UTF-16"],
  ["x".repeat(2 ** 20 + 1), 1, "1 MiB"],
])("a bad file is named and spoils no other (%#)", async (text, line, cause) => {
  const guidance = await project({ [AGENT]: text, [RULE]: "Fine." }).load();
  expect(guidance).toMatchObject({
    agents: [],
    instructions: [{ id: "a" }],
    problems: [{ file: AGENT, line, cause: expect.stringContaining(cause) }],
  });
});

test("any front matter gives a guide or a problem", async () => {
  const { load, write } = project({});
  const piece = fc.constantFrom(
    ..."tools: |name: |applyTo: |\n| |[|]|{|}|'|\"|*a|&a |- |---|,|x|!".split("|"),
  );
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    write({ [AGENT]: page(pieces.join("")), [RULE]: page(pieces.join("")) });
    const { agents, problems } = await load();
    expect(agents.length > 0 || problems.some(({ file }) => file === AGENT)).toBe(true);
    expect(problems.filter(({ rule }) => rule === "unreadable")).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["[read, edit/editFiles]", { kinds: ["read", "write", "edit"], unmapped: [] }],
  ["Grep, Bash", { kinds: ["grep", "shell"], unmapped: [] }],
  [
    "[github/search, execute/runTests, 'Bash(git:*)']",
    { kinds: [], unmapped: ["github/search", "execute/runTests", "Bash(git:*)"] },
  ],
  ["[]", { kinds: [], unmapped: [] }],
  ["", { kinds: [], unmapped: [] }],
  ["['*']", undefined],
])("tools: %s", async (tools, access) => {
  const { agents } = await project({ [AGENT]: page(`tools: ${tools}`) }).load();
  expect(agents[0].tools).toEqual(access);
});

test("a prompt hands off by display name or stem, and never runs without its agent", async () => {
  const fields = ["agent: unit tester", "mode: a\ntools: [todo]", "agent: ask", "agent: gone"];
  const { agents, prompts } = await project({
    [AGENT]: page("name: Unit Tester\ntools: [read]"),
    ...Object.fromEntries(
      fields.map((text, at) => [`.github/prompts/${at}.prompt.md`, page(text)]),
    ),
  }).load();
  expect(promptAgent(prompts[0], agents)).toMatchObject({
    agent: { id: "a" },
    tools: { kinds: ["read"] },
  });
  expect(promptAgent(prompts[1], agents)).toMatchObject({
    agent: { id: "a" },
    tools: { kinds: ["todo"] },
  });
  expect(promptAgent(prompts[2], agents).tools.kinds).not.toContain("write");
  expect(() => promptAgent(prompts[3], agents)).toThrow('"gone"');
});

test("instructions of one name stack, and each match names its pattern", async () => {
  const twin = ".github/instructions/web/a.instructions.md";
  const { root, load } = project({
    [RULE]: page("applyTo: '*.js, *.ts'"),
    [twin]: page("applyTo: src/**"),
  });
  const { matching } = await load();
  expect(matching(join(root, "src/A.TS"))).toMatchObject([
    { instruction: { id: "a" }, pattern: "*.ts" },
    { instruction: { id: twin }, pattern: "src/**" },
  ]);
  expect(matching("../src/a.ts")).toEqual([]);
});
