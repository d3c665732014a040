import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user } from "../fixtures/user.ts";

const MAIN = join(import.meta.dirname, "../../dist/main.js");
const lint = (cwd, ...args) =>
  spawnSync(process.execPath, [MAIN, "lint", ...args], { cwd, encoding: "utf8" });

const project = (files) => ({ root: user(files).project.directory });
const page = (frontMatter) => `---\n${frontMatter}\n---\nBody.\n`;

test("prints the place, cause and fix, and passes after --fix", () => {
  const { root } = project({ "AGENTS.md": "<!-- BLOCK_ID: a -->\nText.\n<!-- /BLOCK_ID: a -->\n" });
  const before = lint(root);
  expect(before.status).toBe(1);
  expect(before.stdout).toMatch(
    /^AGENTS.md:1: error: .* is not a tag.*\n {2}Write <!--BLOCK_ID:a-->/,
  );
  expect(lint(root, "--fix")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/6 +block a/),
  });
});

test("gives JSON and SARIF, and fails on warnings only with --strict", () => {
  const { root } = project({ "my rules/a.instructions.md": "Text." });
  const json = lint(root, "--json", "--folder", "my rules");
  expect([json.status, JSON.parse(json.stdout).warnings]).toEqual([0, 1]);
  const sarif = lint(root, "--sarif", "--strict", "--folder", "my rules");
  expect(sarif.status).toBe(1);
  expect(JSON.parse(sarif.stdout).runs[0].results).toMatchObject([
    {
      ruleId: "missing-description",
      locations: [
        { physicalLocation: { artifactLocation: { uri: "my%20rules/a.instructions.md" } } },
      ],
    },
  ]);
});

test("--for says which instructions a file brings in, and why", () => {
  const { root } = project({
    "cleardesk.json": "{}",
    "src/gen/.agent-no-read.md": "",
    ".github/copilot-instructions.md": "Always.",
    ".github/instructions/ts.instructions.md": page("applyTo: 'src/*.ts'"),
    ".github/instructions/py.instructions.md": page("applyTo: '*.py'"),
  });
  expect(lint(join(root, "src"), "--for", "new.ts").stdout.split("\n")).toEqual([
    "src/new.ts brings in 2 instructions.",
    "  .github/copilot-instructions.md: always loaded (7 bytes)",
    "  .github/instructions/ts.instructions.md: matches src/*.ts (5 bytes)",
    "",
  ]);
  expect(lint(root, "--for", "src/gen/a.py").stdout).toContain("closed by the marker of src/gen");
});

test.each(["gone", "--json --sarif", "--for ../a.ts", "--folder gone"])(
  "lint %s is misuse",
  (args) => {
    expect(lint(project({}).root, ...args.split(" "))).toMatchObject({ status: 2, stdout: "" });
  },
);
