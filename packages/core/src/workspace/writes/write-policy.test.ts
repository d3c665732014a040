import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { folder } from "../../../test/folder.ts";
import { MARKER } from "../markers/exclusion.ts";
import { protectedPaths } from "./protected-paths.ts";
import { refuseWrite } from "./write-policy.ts";

afterEach(() => vi.unstubAllEnvs());

function judge(write = {}) {
  const { at, view } = folder({
    [`lib/gen/${MARKER}`]: "",
    "cleardesk.json": { link: "settings/real.json" },
    "app/deep/opencode.json": "",
    "src/a.ts": "",
    "src/keys/k.pem": "",
    "src/out": { link: "../test" },
    hooks: { link: ".git/hooks" },
    "../alias": { link: "project" },
  });
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, at("../home"));
  vi.stubEnv("XDG_CONFIG_HOME", at("../config"));
  vi.stubEnv("XDG_STATE_HOME", at("../state"));
  const policy = {
    exclusions: view(),
    write: { deny: [], ...write },
    lifecycleFile: "docs/life.md",
  };
  return (name, removes = false) => refuseWrite({ path: at(name), removes }, policy);
}

it.each([
  "cleardesk.json",
  "a/ClearDesk.JSON",
  "settings/real.json",
  `src/${MARKER}`,
  `src/${MARKER}/x`,
  "docs/LIFE.md",
  "opencode.jsonc",
  "tui.json",
  ".cleardesk/node_modules/cleardesk/dist/pi.js",
  "node_modules/.pnpm/x/node_modules/@cleardesk/pi/dist/index.js",
  ".opencode/plugins/x.ts",
  ".opencode/agent/skills/x.md",
  ".pi/settings.json",
  ".git/config",
  "hooks/pre-commit",
  "../config/opencode/plugins/x.ts",
  "../home/.pi/agent/extensions/x.ts",
  "../home/.gitconfig",
  "../state/cleardesk/journal.jsonl",
])("protects %s", async (name) => expect(await judge()(name)).toContain("only the user"));

it.each([
  "src/new.ts",
  "AGENTS.md",
  ".gitignore",
  ".github/workflows/ci.yml",
  ".opencode/skills/a/SKILL.md",
  ".opencode/plans/a.md",
  "../home/.pi/agent/skills/a/SKILL.md",
  "../config/opencode/AGENTS.md",
  "../elsewhere.txt",
])("leaves %s writable", async (name) => expect(await judge()(name)).toBeUndefined());

it("refuses to remove what holds something closed or protected", async () => {
  const verdict = judge({ deny: ["**/*.pem"] });
  expect(await verdict("lib/gen/new.ts")).toMatchObject({ name: "lib/gen" });
  expect(await verdict("lib", true)).toMatchObject({ name: "lib/gen" });
  for (const name of ["app", "docs", "settings"])
    expect(await verdict(name, true)).toContain("holds");
  expect(await verdict("src", true)).toContain("write.deny");
  expect(await verdict("src/a.ts", true)).toBeUndefined();
});

it("narrows by allow and deny, wherever links lead", async () => {
  const verdict = judge({ allow: ["./src/"], deny: ["src/keys"] });
  for (const name of ["src/.env", "../alias/src/a.ts"]) expect(await verdict(name)).toBeUndefined();
  for (const name of ["a.ts", "src/out/a.ts", "../x"])
    expect(await verdict(name)).toContain("write.allow");
  expect(await verdict("src/KEYS/new")).toContain("write.deny");
  expect(await judge({ allow: [] })("src/a.ts")).toContain("write.allow");
});

it("takes parentheses in a pattern for a folder's name", async () => {
  expect(await judge({ deny: ["app/(shop)"] })("app/(shop)/page.tsx")).toContain("write.deny");
});

it("protects the running copy of Cleardesk, unless that is the project", () => {
  const checkout = join(import.meta.dirname, "../../../../..");
  const adapter = join(checkout, "packages/pi/dist/index.js");
  const isProtectedFrom = (root) => protectedPaths(root, "life.md").has(adapter);
  expect([folder().root, join(checkout, ".."), checkout].map(isProtectedFrom)).toEqual([
    true,
    true,
    false,
  ]);
});
