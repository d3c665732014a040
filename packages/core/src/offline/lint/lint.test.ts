import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { page, project } from "../../workflow/guidance/files/fixtures/project.ts";
import { RULES } from "./finding.ts";
import { lint as lintFor } from "./lint.ts";

const profiles = [
  {
    instructionFiles: ["AGENTS.md", "CLAUDE.md"],
    skillFolders: [".agents", ".claude", ".opencode", ".pi"].map((home) => `${home}/skills`),
    ruleFolders: ["rules"],
  },
];
const lint = (root, options = {}) => lintFor(root, { profiles, ...options });

const RULE = ".github/instructions/a.instructions.md";
const SKILL = ".claude/skills/a/SKILL.md";
const CONFIG = "cleardesk.json";
const MARKER = "gen/.agent-no-read.md";
const TOKEN = ["ghp", "a1B2c3D4e5F6".repeat(3)].join("_");
const block = (name, text = "") => `<!--BLOCK_ID:${name}-->\n${text}<!--/BLOCK_ID:${name}-->\n`;
const rule = (body) => page("description: d", body);
const repositoryFile = (file) =>
  readFileSync(join(import.meta.dirname, "../../../../..", file), "utf8");
const found = async (root) =>
  (await lint(root)).findings.map(({ rule, file, line }) => [rule, file, line]);

/** The rule, then the file and line that it must name, that file's text, and any other files. */
const CASES = [
  ["tag-near-miss", RULE, 5, rule("\n<!-- ephemeral -->")],
  ["tag-unclosed", "AGENTS.md", 1, "<!--BLOCK_ID:a-->"],
  ["tag-stray-end", "web/CLAUDE.md", 1, "<!--/BLOCK_ID:a-->"],
  ["tag-nested", ".agent-context-kit.md", 2, block("a", block("b"))],
  ["tag-duplicate", "AGENTS.md", 3, block("a") + block("a")],
  ["idle-discard", "AGENTS.md", 3, `${block("a")}<!--DISCARD_BLOCK:a-->`],
  ["idle-discard", ".agent-context-kit.md", 1, "<!--DISCARD_BLOCK:a-->"],
  [
    "unknown-block",
    CONFIG,
    2,
    '{"phases":[{"name":"p","blocks":["a",\n"b"]}]}',
    { "AGENTS.md": block("a") },
  ],
  ["unreadable", "AGENTS.md", 1, "a".repeat(2 ** 20 + 1)],
  ["empty", ".github/agents/a.agent.md", 1, "\n"],
  ["encoding", MARKER, 1, Buffer.from("Text.", "utf16le")],
  ["encoding", "AGENTS.md", 2, Buffer.from("a\ncafé", "latin1")],
  ["front-matter", SKILL, 3, page("name: a\nname: b")],
  ["loose-front-matter", RULE, 2, page("description: Use when: always")],
  ["missing-description", RULE, 1, "Text."],
  ["misnamed", ".github/instructions/a.md", 1, "Text."],
  [
    "name-clash",
    ".github/prompts/b.prompt.md",
    1,
    page("name: a"),
    { ".github/prompts/a.prompt.md": "Go." },
  ],
  ["bad-pattern", RULE, 3, page("description: d\napplyTo: '!a'")],
  ["unmatched-apply-to", RULE, 3, page("description: d\napplyTo: '*.rs'")],
  ["unmatched-apply-to", "rules/web/a.md", 2, page("paths: ['*.rs']")],
  ["unmapped-tool", ".github/agents/a.agent.md", 2, page("tools: [read, jira]")],
  ["missing-agent", ".github/prompts/a.prompt.md", 2, page("agent: Gone")],
  ["skill-spec", SKILL, 2, page("name: b\ndescription: d")],
  ["skill-spec", ".pi/skills/A/SKILL.md", 2, page("name: A\ndescription: d")],
  ["skill-spec", ".agents/skills/a/SKILL.md", 1, page("name: a")],
  [
    "skill-spec",
    ".opencode/skills/a/SKILL.md",
    3,
    page(`name: a\ndescription: ${"d".repeat(1025)}`),
  ],
  ["skill-extension", SKILL, 4, page("name: a\ndescription: d\nversion: 1")],
  [
    "dangling-link",
    RULE,
    5,
    rule("[a](<../a b.md#x>) `[b](b.md)` [c](https://c.test)\n[d](d.md)"),
    { ".github/a b.md": "" },
  ],
  [
    "closed-link",
    "AGENTS.md",
    1,
    "[a](gen/a.md)",
    { [MARKER]: "", "gen/AGENTS.md": "<!-- ephemeral -->" },
  ],
  ["dangling-mention", RULE, 4, rule("See the `sql-examples` skill.")],
  [
    "repeated-rule",
    "AGENTS.md",
    2,
    "Hello.\nNever **edit** generated\nfiles.",
    { [RULE]: rule("- never edit generated files") },
  ],
  ["secret", RULE, 4, rule(TOKEN)],
  ["secret", MARKER, 1, TOKEN],
  ["too-long", "AGENTS.md", 121, "a\n".repeat(121)],
  ["over-budget", "AGENTS.md", 1, "a".repeat(20_001)],
  [
    "over-budget",
    RULE,
    1,
    rule("a".repeat(99)),
    { [CONFIG]: '{"guidance":{"budget":{"totalBytes":99}}}' },
  ],
  ["marker-missing", CONFIG, 1, '{"markers":[{"directory":"gen"}]}'],
  ["marker-cut", MARKER, 2, `a\n${"b".repeat(1000)}\nc`],
  ["config", CONFIG, 2, '{\n"shel": 1}'],
  ["config", CONFIG, 3, "{\n\n]"],
  ["missing-folder", CONFIG, 1, '{"guidance":{"folders":["gone"]}}'],
];

test.each(CASES)("%s in %s:%i", async (name, file, line, text, others = {}) => {
  expect(await found(project({ [file]: text, ...others }).root)).toEqual([[name, file, line]]);
});

const levels = async (root) => (await lint(root)).findings.map(({ level }) => level);
const phase = '{"phases":[{"name":"p","blocks":["a"]}]}';

test.each([
  [{ "AGENTS.md": "[TypeName](link) [a](...) [b](../sibling/b.md) [c](~/c.md)" }, []],
  [{ [RULE]: rule("[a](src/a.ts:12) [b](src/)"), "src/a.ts": "" }, []],
  [{ "AGENTS.md": "List each as [Title](docs/0001-title.md)." }, ["warning"]],
  [{ "AGENTS.md": "<!-- Block IDs must be unique -->" }, ["warning"]],
  [{ "AGENTS.md": "Like this:\n\n    <!--ephemeral-->" }, ["warning"]],
  [{ "AGENTS.md": "<!-- ephemeral -->" }, ["error"]],
  [{ "AGENTS.md": `ghp_${"x".repeat(36)}` }, ["warning"]],
  [{ "AGENTS.md": `Use ${"postgres"}://app:s3cr3tPw9@db:5432/app` }, ["warning"]],
  [{ "AGENTS.md": TOKEN }, ["error"]],
  [{ [SKILL]: page("description: d") }, ["warning"]],
  [{ [SKILL]: page("name: a\ndescription: d\nlicense: See: LICENSE") }, ["warning"]],
  [{ [SKILL]: page("name: a\ndescription: d"), ".claude/skills/a/template/SKILL.md": "Hi." }, []],
  [{ [CONFIG]: phase, "docs/rules.md": block("a") }, ["warning"]],
  [{ [CONFIG]: phase }, ["error"]],
  [{ [CONFIG]: '{"markers":[{"directory":"gen"}]}' }, ["warning"]],
  [{ [CONFIG]: '{"markers":[{"directory":"gen"}]}', "gen/a": "" }, ["error"]],
])("only what is certain is an error: %j", async (files, expected) => {
  expect(await levels(project(files).root)).toEqual(expected);
});

test("a link is an error if git once held its file, and does not ignore it now", async () => {
  const { root, write } = project({
    "AGENTS.md": "[a](moved.md)\n[b](deleted.md)\n[c](built.md)\n[d](never.md)",
    "moved.md": "a",
    "deleted.md": "b",
    "built.md": "c",
  });
  const git = (command) =>
    execFileSync("git", `-c user.name=t -c user.email=t@example.com ${command}`.split(" "), {
      cwd: root,
    });
  for (const command of [
    "init -q",
    "add .",
    "commit -m a",
    "mv moved.md new.md",
    "rm built.md",
    "commit -m b",
    "rm deleted.md",
  ])
    git(command);
  write({ ".gitignore": "built.md" });
  expect(await levels(root)).toEqual(["error", "error", "warning", "warning"]);
});

test("the manual lists every rule at its level", () => {
  const [, error, warning] = repositoryFile("apps/docs/pages/lint.md").split(/^## .*/m);
  for (const [name, [level]] of Object.entries(RULES))
    expect({ error, warning }[level]).toContain(`\`${name}\``);
});

test("Cleardesk's own skill is clean, in two hosts' folders at once", async () => {
  const skill = repositoryFile("skills/cleardesk/SKILL.md");
  const { root } = project({
    ".claude/skills/cleardesk/SKILL.md": skill,
    ".agents/skills/cleardesk/SKILL.md": skill,
  });
  expect(await lint(root)).toMatchObject({ findings: [], census: { files: [{ blocks: [] }, {}] } });
});

test("a repeated rule names both files, and no finding shows a secret", async () => {
  const text = `Always sign in with ${TOKEN} first.`;
  const report = JSON.stringify(
    await lint(project({ "AGENTS.md": text, [RULE]: rule(text) }).root),
  );
  expect(report).toContain(`also stated at ${RULE}:4`);
  expect(report.toLowerCase()).not.toContain(TOKEN.toLowerCase());
});

test("stale means an old commit and no edit since", async () => {
  const { root, write } = project({
    "AGENTS.md": "Old.",
    "CLAUDE.md": "Old.",
    [RULE]: rule("Old."),
  });
  const git = (date, ...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: root,
      env: { ...process.env, GIT_COMMITTER_DATE: date },
    });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-m", "Old"],
  ])
    git("2020-01-01T00:00:00Z", ...args);
  write({ [RULE]: rule("New.") });
  git(new Date().toISOString(), "commit", "-am", "New");
  write({ "CLAUDE.md": "Edited." });
  expect(await found(root)).toEqual([["stale", "AGENTS.md", 1]]);
});

test("--fix changes only the tags, keeping the BOM, line endings and examples", async () => {
  const text = (open, close) => `${open}\r\ncafé\n${close}\r\n\r\n    <!-- ephemeral -->`;
  const before = `\uFEFF${text("<!-- BLOCK_ID: a -->", " <!--/block_id:A-->")}`;
  const after = text("<!--BLOCK_ID:a-->", "<!--/BLOCK_ID:a-->");
  const { root } = project({ "AGENTS.md": before, [RULE]: Buffer.from(before, "utf16le") });
  expect(await lint(root, { fix: true })).toMatchObject({ fixed: 4 });
  expect(readFileSync(join(root, "AGENTS.md"), "utf8")).toBe(`\uFEFF${after}`);
  expect(readFileSync(join(root, RULE), "utf8")).toBe(after);
});

test.each(["\n", "\r\n"])("the census counts a block between its tags (%j)", async (eol) => {
  const agents = block("a", "é\n");
  const { root } = project({
    "AGENTS.md": agents.replaceAll("\n", eol),
    [SKILL]: page("name: a\ndescription: dd", "12345"),
  });
  expect((await lint(root)).census).toMatchObject({
    always: Buffer.byteLength(agents) + 3,
    onDemand: 5,
    files: [{ file: SKILL }, { blocks: [{ name: "a", bytes: 3 }] }],
  });
});
