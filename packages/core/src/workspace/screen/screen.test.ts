import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { createProject } from "@cleardesk/harness";
import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { applySpans } from "../../base/text/spans.ts";
import { parseTags, splitLines } from "../../history/tags.ts";
import { Screen } from "./screen.ts";

const LICENCE = "// Copyright the project's authors.\n// Licensed under the MIT licence, as is.\n";
const IMPORT = 'import { validate } from "./validation";';
const LINE = 'const CANARY_rate = lookupTariff("région", 17);';
const ORDER = `${LICENCE}${IMPORT}

export function CANARY_total(order) {
  ${LINE}
  if (x) {
    return null;
  }
  return order.lines.reduce(CANARY_sum, 0);
}
`;
const APP = `${LICENCE}${IMPORT}
import { total } from "./generated/order";

export function main(order) {
  if (x) {
    return null;
  }
  return validate(total(order));
}
`;
const MINIFIED = Array.from(
  { length: 400 },
  (_, n) => `function CANARY${n}(a){return a*${n * 7919}}`,
).join(";");
const FILES = {
  "generated/.agent-no-read.md": "Read docs/api.md for the API.",
  "generated/order.js": ORDER,
  "generated/bundle.min.js": MINIFIED,
  "generated/inner/CANARY_a.txt": "hunter2\n",
  "generated/inner/CANARY b.json": '{\n  "CANARY_endpoint": "https://example.invalid/v1"\n}\n',
  "generated/key.env": "TOKEN=sk-CANARY4821\nREVISION=a1b2c3d4e5\n",
  "src/revision.js": 'check("a1b2c3d4e5", now);\n',
  "src/app.js": APP,
  "src/generated/own.js": "export const permittedAfterAll = true;\n",
  ".gitignore": "ignored/\n",
};

function setUp(files = FILES, commit = true) {
  const project = createProject(files, { commit });
  const root = project.directory;
  const exclusion = (name, guidance = "") => ({ directory: join(root, name), name, guidance });
  const screen = new Screen(root);
  const shown = async (text, hint?, exclusions = [exclusion("generated")]) =>
    applySpans(text, (await screen.prepare(exclusions))(text, hint));
  return { ...project, root, exclusion, shown };
}

function fresh(files?, commit?) {
  const project = setUp(files, commit);
  onTestFinished(project.remove);
  return project;
}

const each = (text, decorate) => text.trimEnd().split("\n").map(decorate).join("\n");

const DECORATIONS = {
  plain: (text) => text,
  "grep -n": (text) => each(text, (line, n) => `some/file.js:${n + 1}:${line}`),
  "grep -C": (text) => each(text, (line, n) => `${n + 1}-${line}`),
  "cat -n": (text) => each(text, (line, n) => `     ${n + 1}\t${line}`),
  "a host's gutter": (text) => each(text, (line, n) => `${n + 1}: ${line}`),
  "an arrow gutter": (text) => each(text, (line, n) => `  ${n + 1}→${line}`),
  "a diff": (text) => each(text, (line) => `+${line}`),
  blame: (text) => each(text, (line, n) => `^1a2b3c4 (A B 2026-01-01 10:00:00 +0000 ${n}) ${line}`),
  "an excerpt": (text) => each(text, (line, n) => `> ${n + 1} │ ${line}`),
  colour: (text) => text.replace(/return|const/g, "\x1b[01;31m\x1b[K$&\x1b[m\x1b[K"),
  "tabs and CRLF": (text) => `\uFEFF${text.replaceAll("  ", "\t").replaceAll("\n", "\r\n")}`,
  JSON: (text) => JSON.stringify({ content: [{ type: "text", text }] }),
  "JSON in ASCII": (text) => JSON.stringify({ text }).replace("é", "\\u00e9"),
  "JSON in JSON": (text) => JSON.stringify({ text: JSON.stringify({ text }) }),
  "a JSON array": (text) => JSON.stringify(text.split("\n"), null, 2),
};

describe("in one project", () => {
  let project: ReturnType<typeof setUp>;
  beforeAll(() => {
    project = setUp();
  });
  afterAll(() => project.remove());

  test.each(Object.entries(DECORATIONS))(
    "tells the two sides apart under %s",
    async (_, decorate) => {
      expect(await project.shown(decorate(ORDER))).not.toContain("CANARY");
      expect(await project.shown(decorate(APP))).toBe(decorate(APP));
    },
  );

  test("a stretch becomes one note, and JSON stays JSON", async () => {
    const exclusions = [project.exclusion("generated", 'Say "hi".\n<!--DISCARD_BLOCK:rules-->\n')];
    const shown = await project.shown(`${ORDER}between the two\n${LINE}`, {}, exclusions);
    expect(shown.split("\n").slice(4)).toEqual([
      '[Withheld: 7 lines, 166 B from excluded generated/. Its marker says: Say "hi". <! --DISCARD_BLOCK:rules-->]',
      "between the two",
      "[Withheld: 1 line, 48 B from excluded generated/.]",
    ]);
    expect(parseTags(splitLines(shown)).discards).toEqual([]);
    const json = await project.shown(JSON.stringify({ text: ORDER, id: 7 }), {}, exclusions);
    expect(JSON.parse(json)).toEqual({ text: expect.stringContaining("[Withheld"), id: 7 });
  });

  test.each([
    ["a one-line file", "hunter2", "hunter2"],
    ["the head of a minified file", `1: ${MINIFIED.slice(0, 2000)}... (line truncated)`, "CANARY"],
    ["a secret within a line", "Bad token 'sk-CANARY4821' given", "CANARY"],
    ["a secret within JSON", '{"error":"sk-CANARY4821 expired"}', "CANARY"],
    ["a string that Node prints", inspect({ text: ORDER }), "CANARY"],
    ["a list that Python prints", "['order.js', 'bundle.min.js', 'inner']", "order.js"],
    ["its middle", MINIFIED.slice(5003, 5200), "CANARY"],
    ["a line in a log", `12:00:01 INFO saw ${LINE}`, "CANARY"],
  ])("withholds %s", async (_, text, secret) => {
    expect(await project.shown(text)).not.toContain(secret);
  });

  test.each([
    "./generated/inner/CANARY_a.txt\n./src/app.js",
    "generated/CANARY.js:3:gone\ngenerated/CANARY.js-4-}\n--\nsrc/app.js:1:x",
    "HEAD~2:generated/CANARY.js:3:  an old line\nsrc/app.js",
    "generated/CANARY.js:3\ngenerated/order.js:0\nsrc/app.js:2",
    "ROOT/generated/CANARY.js:\n  Line 3: CANARY\n\nROOT/src/app.js:\n  Line 1: x",
    ".:\ngenerated\nsrc\n\n./generated:\ninner\norder.js\n\n./generated/inner:\nCANARY b.json\nCANARY_a.txt\n\n./src:\napp.js",
    ".\n├── generated\n│   ├── inner\n│   │   └── CANARY_a.txt\n│   └── order.js\n└── src\n    └── app.js",
    ".\n|-- generated\n|   `-- inner\n|       `-- CANARY_a.txt\n`-- app.js",
    "ROOT/\n  generated/\n    inner/\n      CANARY_a.txt\n  app.js",
    "total 8\ndrwxr-xr-x 2 me me 4096 Jan  2 10:00 .\n-rw-r--r-- 1 me me 8 Jan  2 10:00 CANARY_a.txt\n-rw-r--r-- 1 me me 8 Jan  2 10:00 CANARY b.json\n\napp.js",
    "4.0K\t./generated/CANARY\n12K\t./generated\n4.0K\t./app.js",
    " .../very/deep/CANARY_a.txt | 2 +-\n src/app.js | 1 +",
    "generated\\inner\\CANARY_a.txt\nsrc\\app.js",
    "Wrote generated/order.js\nWrote generated/inner/CANARY_a.txt\nWrote generated/bundle.min.js\nWrote app.js",
  ])("withholds inner names and hits in %j", async (text) => {
    const shown = await project.shown(text.replaceAll("ROOT", project.root));
    expect(shown).not.toMatch(/CANARY|order\.js/);
    expect(shown).toContain("app.js");
  });

  test.each([
    "generated\nsrc",
    'check("a1b2c3d4e5", now);',
    "./generated\n./src/generated/own.js\n./generated-docs/a.md",
    "src\n└── generated\n    └── own.js",
    "src/generated/own.js:1:export const permittedAfterAll = true;",
    'src/app.js:4:import { total } from "./generated/order";',
    "See generated/order.js for more.\ngenerated/*.js\n",
    '  "files": [\n    "generated/order.js"\n  ]',
    "Read docs/api.md for the API.",
    "generated/order.js(6,9): error TS2304: Cannot find name 'lookupTariff'.",
    "generated/order.js:6: error: Name is not defined",
    "generated/order.js:6:9: undefined: lookupTariff",
    "generated/order.js: In function 'total':",
    "    at total (ROOT/generated/order.js:6:9)\n    at ROOT/generated/order.js:7:1\n    at ROOT/generated/order.js:8:1",
    "ROOT/generated/order.js\n  6:9  error  Unexpected name  no-undef",
  ])("leaves %j", async (template) => {
    const text = template.replaceAll("ROOT", project.root);
    expect(await project.shown(text)).toBe(text);
  });

  test.each([
    "generated/order.js:6:9: error: no such name\n    6 | LINE\n      |   ^~~~\n    7 | if (CANARY)",
    "error: no such name\n --> generated/order.js:6:9\n  |\n6 | LINE\n  |   ^^^",
    "generated/order.js:6:9 - error TS2304: no such name\n\n6   LINE\n    ~~~",
    '  File "generated/order.js", line 6, in total\n    LINE\nNameError: no such name',
    "generated/order.js:6\n  LINE\n  ^\n\nReferenceError: no such name",
    "generated/order.js:6: error: no such name: LINE",
  ])("takes only the excerpt from %j", async (template) => {
    const shown = await project.shown(template.replace("LINE", LINE));
    expect(shown).not.toContain("CANARY");
    expect(shown).toMatch(/generated\/order\.js(:|", line )6/);
    expect(shown).toContain("no such name");
  });

  test("the command and its directory say what a bare name or path is", async () => {
    const { shown, root } = project;
    expect(await shown("CANARY_a.txt", { command: "ls generated/inner" })).not.toContain("CANARY");
    expect(
      await shown("./inner/CANARY_a.txt", { command: "cd generated && find ." }),
    ).not.toContain("CANARY");
    const own = "./generated/own.js";
    expect(await shown(own, { cwd: join(root, "src") })).toBe(own);
  });

  test("spans are ordered and within any text", async () => {
    const screen = await new Screen(project.root).prepare([project.exclusion("generated")]);
    const piece = fc.constantFrom(
      LINE,
      "\n",
      "\r\n",
      '{"',
      '"',
      "\\n",
      "\\",
      "generated/x",
      ":1:",
      " ",
      "diff --git a/",
      "\0",
      "@@ -1 +1 @@",
    );
    const text = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
    const property = fc.property(text, (text) => {
      const edges = [0, ...screen(text).flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

test("git leaks no old line or inner name, even of versions never indexed", async () => {
  const { write, git, shown, root } = fresh();
  write({
    "generated/order.js": "export const regenerated = 1;\n",
    "src/app.js": `${APP}mine();\n`,
  });
  write({ "generated/CANARY_new.js": "x\n", "generated/CANARY_é.js": "x\n" });
  rmSync(join(root, "generated/inner"), { recursive: true });
  const commands = [
    "diff",
    "diff --color",
    "diff --word-diff",
    "diff --stat",
    "diff --numstat",
    "diff --name-status",
    "status",
    "status -s",
    "log -p --graph",
    "log --stat --summary",
    "ls-tree -r HEAD",
  ];
  for (const command of commands) {
    const text = git(...command.split(" "));
    expect(text).toContain("CANARY");
    const screened = await shown(text, { command: `git ${command}` });
    expect(screened, command).not.toMatch(/CANARY|hunter2|order\.js/);
    expect(screened, command).toContain("src/app.js");
  }
  expect(await shown(`${git("diff", "generated")}\n M src/app.js`)).toMatch(
    /^\[.*\]\n M src\/app.js$/,
  );
  const command = "git show HEAD:generated/order.js";
  expect(await shown(execSync(command, { cwd: root }).toString(), { command })).toMatch(
    /^\[.*\]\n$/,
  );
});

test("a context line that looks like JSON does not end a diff's section", async () => {
  const diff = 'diff --git a/generated/a b/generated/a\n@@ -1,2 +1 @@\n "name",\n-CANARY';
  expect(await fresh().shown(diff)).not.toContain("CANARY");
});

test("follows changes, and remembers earlier versions", async () => {
  const { write, shown } = fresh();
  const added = "const CANARY_added = computeSomethingNew();";
  expect(await shown(added)).toBe(added);
  write({ "generated/order.js": added });
  expect(await shown(`${added}\nand\n${LINE}`)).not.toContain("CANARY");
});

test.each(["dist", "ignored", "src/copy"])("a copy in %s vouches for nothing", async (place) => {
  const { root, shown, write } = fresh();
  await shown("");
  cpSync(join(root, "generated"), join(root, place), { recursive: true });
  rmSync(join(root, place, ".agent-no-read.md"));
  write({ [`${place}/bundle.js`]: `${APP}\n${ORDER}\nhunter2\n` });
  expect(await shown(`${ORDER}\nand\nhunter2`)).not.toMatch(/CANARY|hunter2/);
});

test("source stays when the excluded directory is built from it, or it comes to share a line", async () => {
  const { write, shown } = fresh({ ...FILES, "generated/app.js": APP });
  expect(await shown(APP)).toBe(APP);
  write({ "src/new.js": `${LINE}\nconsole.log("a line of its own");\n` });
  expect(await shown(LINE)).toBe(LINE);
});

test("without git, common lines still stay", async () => {
  const { root, shown } = fresh(FILES, false);
  rmSync(join(root, ".git"), { recursive: true });
  expect(await shown(APP)).toBe(APP);
  expect(await shown(ORDER)).not.toContain("CANARY");
});

test("each session is screened for its own exclusions", async () => {
  const secret = "const vendoredSecretValue = 42;";
  const { shown, exclusion } = fresh({
    ...FILES,
    "vendor/.agent-no-read.md": "",
    "vendor/v.js": secret,
  });
  const text = `${LINE}\nand\n${secret}`;
  const [first, second, none] = await Promise.all(
    [[exclusion("generated")], [exclusion("vendor")], []].map((some) => shown(text, {}, some)),
  );
  expect([first.includes(LINE), first.includes(secret)]).toEqual([false, true]);
  expect([second.includes(LINE), second.includes(secret)]).toEqual([true, false]);
  expect(none).toBe(text);
});

test("a licence stays, and so do a dependency's own lines, unless it is a copy", async () => {
  const licence = "// Copyright 2020 Some Other Company\n// All of its many rights are reserved.\n";
  const common = 'Object.defineProperty(exports, "__esModule", { value: true });\n';
  const own = Array.from({ length: 20 }, (_, n) => `exports.CANARY_${n} = lookUp(${n});\n`).join(
    "",
  );
  const library = `start(up);\n${common}exports.somethingElse = 1;\n`;
  const { shown, remove } = setUp({
    ".gitignore": "node_modules",
    "generated/sdk.js": licence + common + own,
    "node_modules/lib/a.js": library,
    "node_modules/copy/a.js": common + own,
  });
  onTestFinished(remove);
  expect(await shown(licence)).toBe(licence);
  expect(await shown(own, { command: "cat node_modules/copy/a.js" })).not.toContain("CANARY");
  expect(await shown(library)).not.toBe(library);
  expect(await shown(library, { command: "cd node_modules/lib && head a.js" })).toBe(library);
});
