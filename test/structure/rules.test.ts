import { expect, test } from "vitest";
import { type Sources, violations } from "./rules.ts";

const check = (folder: string, files: Sources) =>
  violations(
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text])),
  );
const inCore = (files: Sources) => check("packages/core/src", files);
const inApp = (files: Sources) => check("apps/cli/src", files);
const only = (text: string) => [expect.stringContaining(text)];

test.each([
  'import { x } from "PATH";',
  'import type { X } from "PATH";',
  'import "PATH";',
  'export type { X } from "PATH";',
  'export * from "PATH";',
  'const é = "é"; await import("PATH");',
  "await import(`PATH`);",
  'type X = import("PATH").X;',
  'require("PATH");',
])("`%s` counts as an import", (form) => {
  const of = (path: string) => form.replace("PATH", path);
  expect(inCore({ "guard/a.ts": of("../base/b.ts") })).toEqual([]);
  expect(inCore({ "base/a.ts": of("../guard/b.ts") })).toEqual(only("later layer"));
  expect(inApp({ "a.ts": of("./b.ts"), "b.ts": of("./a.ts") })).toEqual(only("Files in a cycle"));
});

test("the entries are above every layer, and no file is outside the layers", () => {
  expect(inCore({ "offline/a.ts": 'import "../index.ts";' })).toEqual(only("later layer"));
  expect(inCore({ "offline/a.ts": 'import "../entries/b.ts";' })).toEqual(only("later layer"));
  expect(inCore({ "utilities/a.ts": "" })).toEqual(only("in no layer"));
});

test.each<[string, Sources]>([
  ["a folder and its subfolder", { "a.ts": 'import "./x/b.ts";', "x/c.ts": 'import "../d.ts";' }],
  [
    "siblings, through subfolders that form no cycle themselves",
    { "x/p/a.ts": 'import "../../y/q/b.ts";', "y/r/c.ts": 'import "../../x/s/d.ts";' },
  ],
  [
    "three folders deep in the tree",
    {
      "w/x/a.ts": 'import "../y/b.ts";',
      "w/y/a.ts": 'import "../z/b.ts";',
      "w/z/a.ts": 'import "../x/b.ts";',
    },
  ],
])("finds a cycle of %s", (_name, files) => {
  expect(inApp(files)).toEqual(only("Folders in a cycle"));
  expect(inApp(Object.fromEntries(Object.entries(files).slice(1)))).toEqual([]);
});

test.each([
  "// As OpenCode does.",
  "// Pi's loader",
  "// Claude Code",
  'const a = ".pi/settings.json";',
  'const a = ["CLAUDE.md"];',
  'const a = ".claude/skills";',
  "const isPi = 1;",
  "const PI_CODING_AGENT_DIR = 1;",
  "const opencodeV2 = 1;",
])("`%s` names a host, which only core may not", (text) => {
  expect(inCore({ "base/a.ts": text })).toEqual(only("base/a.ts:1 names a host"));
  expect(inApp({ "a.ts": text })).toEqual([]);
});

test("models and ordinary words are not hosts", () => {
  const text =
    'const API_KEY = ["claude-opus", "anthropic.claude-3", picomatch, Math.PI, ...CLAUDE];';
  expect(inCore({ "base/a.ts": text })).toEqual([]);
});
