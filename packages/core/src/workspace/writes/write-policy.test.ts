import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { folder } from "../../../test/folder.ts";
import { MARKER } from "../markers/exclusion.ts";
import { protectedPaths } from "./protected-paths.ts";
import { refuseWrite } from "./write-policy.ts";

afterEach(() => vi.unstubAllEnvs());

function judge(write = {}, more = (_at) => ({})) {
  const { at, view } = folder({
    [`lib/gen/${MARKER}`]: "",
    "cleardesk.json": { link: "settings/real.json" },
    "app/deep/cleardesk.json": "",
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
    rules: [{ deny: [], ...write }],
    lifecycleFile: "docs/life.md",
    hostSettings: [{ path: at("host.json") }, { path: at(".host"), except: ["skills"] }],
    hasPolicy: true,
    ...more(at),
  };
  return (name, removes = false) => refuseWrite({ path: at(name), removes }, policy);
}

const withoutPolicy = () => judge({}, () => ({ hasPolicy: false }));

it.each([
  "cleardesk.json",
  "cleardesk.lock",
  "a/ClearDesk.JSON",
  "settings/real.json",
  `src/${MARKER}`,
  `test/${MARKER}/x`,
  "docs/LIFE.md",
  "../state/cleardesk/journal.jsonl",
])("always protects %s", async (name) => {
  for (const verdict of [judge, withoutPolicy])
    expect(await verdict()(name)).toContain("only the user");
});

it.each([
  "host.json",
  ".host/plugins/x.ts",
  ".host/agent/skills/x.md",
  ".cleardesk/node_modules/cleardesk/dist/index.js",
  "node_modules/.pnpm/x/node_modules/@cleardesk/core/dist/index.js",
  ".git/config",
  "hooks/pre-commit",
  "../home/.gitconfig",
])("protects %s only while there is a policy", async (name) => {
  expect(await judge()(name)).toContain("only the user");
  expect(await withoutPolicy()(name)).toBeUndefined();
});

it.each([
  "src/new.ts",
  "AGENTS.md",
  ".gitignore",
  ".github/workflows/ci.yml",
  ".host/skills/a/SKILL.md",
  "locales/en/host.json",
  "templates/.host/plugins/x.ts",
  "pkg/test/cases/one/cleardesk.json",
  "src/__fixtures__/cleardesk.lock",
  "../elsewhere.txt",
])("leaves %s writable", async (name) => expect(await judge()(name)).toBeUndefined());

it("protects a config among tests where it would govern this session", async () => {
  const verdict = judge({}, (at) => ({ directory: at("test/one") }));
  for (const name of ["test/cleardesk.json", "test/one/cleardesk.json"])
    expect(await verdict(name)).toContain("only the user");
  expect(await verdict("test/two/cleardesk.json")).toBeUndefined();
});

it("needs every rule's consent", async () => {
  const rules = [
    { allow: ["src", "app"], deny: [] },
    { allow: ["src", "docs"], deny: [] },
  ];
  const verdict = judge({}, () => ({ rules }));
  expect(await verdict("src/a.ts")).toBeUndefined();
  for (const name of ["app/a", "docs/a"]) expect(await verdict(name)).toContain("write.allow");
});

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

it("honours `!` in both lists, also when a directory goes", async () => {
  const verdict = judge({ allow: ["src", "!src/keys"], deny: ["**/*.md", "!src/open.md"] });
  for (const name of ["src/a.ts", "src/open.md"]) expect(await verdict(name)).toBeUndefined();
  expect(await verdict("src/keys/new")).toContain("write.allow");
  expect(await verdict("src", true)).toContain("write.allow");
  expect(await verdict("src/other.md")).toContain("write.deny");
});

it("takes parentheses in a pattern for a folder's name", async () => {
  expect(await judge({ deny: ["app/(shop)"] })("app/(shop)/page.tsx")).toContain("write.deny");
});

it("protects the running copy of Cleardesk, unless that is the project", () => {
  const checkout = join(import.meta.dirname, "../../../../..");
  const adapter = join(checkout, "packages/pi/dist/index.js");
  const isProtectedFrom = (root) =>
    protectedPaths(root, { lifecycleFile: "life.md", hostSettings: [], hasPolicy: true }).has(
      adapter,
    );
  expect([folder().root, join(checkout, ".."), checkout].map(isProtectedFrom)).toEqual([
    true,
    true,
    false,
  ]);
});
