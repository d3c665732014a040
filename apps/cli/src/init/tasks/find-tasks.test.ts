import { chmodSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createProject } from "@cleardesk/harness";
import { afterEach, expect, it, vi } from "vitest";
import which from "which";
import { findTasks, waysToBuildOrTest } from "./find-tasks.ts";

const PROGRAM = "#!/bin/sh\n";
const pkg = (scripts, rest = {}) => JSON.stringify({ scripts, ...rest });

afterEach(() => vi.unstubAllEnvs());

/** A command that takes arguments ends in ` +`. */
function find(files, programs = "") {
  const installed = programs.split(" ").map((name) => [`.bin/${name || "none"}`, PROGRAM]);
  const all = { ...files, ...Object.fromEntries(installed) };
  using project = createProject(all);
  const git = which.sync("git");
  for (const [name, text] of Object.entries(all))
    if (text.startsWith("#!")) chmodSync(join(project.directory, name), 0o755);
  const forGitGrep = "go.work" in files ? [dirname(git)] : [];
  vi.stubEnv("PATH", [join(project.directory, ".bin"), ...forGitGrep].join(delimiter));
  const found = findTasks(project.directory);
  const lines = Object.entries(found.tasks).map(([name, { run, allowArgs }]) => [
    name,
    run.join(" ") + (allowArgs ? " +" : ""),
  ]);
  return { ...found, lines: Object.fromEntries(lines) };
}

const MEMBERS = {
  "packages/a/package.json": pkg({ build: "tsc", test: "vitest run", "buf:generate": "buf" }),
  "packages/b/package.json": pkg({ build: "tsc", test: "make check", deploy: "x" }),
};

it.skipIf(process.platform === "win32").each([
  [
    "a package",
    { "package.json": pkg({ build: "tsc", fmt: "x", deploy: "x" }), "pnpm-lock.yaml": "" },
    "pnpm",
    { build: "pnpm run build", format: "pnpm run fmt" },
  ],
  [
    "a package whose manager is absent",
    { "package.json": pkg({ test: "jest" }), "yarn.lock": "" },
    "npm",
    { test: "npm run test +" },
  ],
  [
    "scripts that run a generator",
    {
      "scripts/gen_protos.sh": `${PROGRAM}python -m grpc_tools.protoc a.proto`,
      "scripts/release_client.sh": `${PROGRAM}protoc a.proto`,
      "gen_docs.sh": `${PROGRAM}# not protoc yet`,
    },
    "",
    { generate: "scripts/gen_protos.sh" },
  ],
  [
    "a Make target that runs a generator",
    { Makefile: "client: api.yaml\r\n\topenapi-generator generate\r\nship:\r\n\tprotoc a\r\n" },
    "make",
    { generate: "make client" },
  ],
  ["no test", { "package.json": pkg({ test: 'echo "Error: no test specified"' }) }, "npm", {}],
  [
    "npm workspaces",
    {
      ...MEMBERS,
      "package.json": pkg({}, { workspaces: ["packages/*"], devDependencies: { prettier: "3" } }),
    },
    "npm npx",
    {
      build: "npm run build --workspaces --if-present",
      test: "npm run test --workspaces --if-present",
      "test-a": "npm --prefix packages/a run test +",
      format: "npx prettier --write .",
      generate: "npm --prefix packages/a run buf:generate",
    },
  ],
  [
    "pnpm and Turborepo",
    {
      ...MEMBERS,
      "package.json": pkg({ test: "turbo run test" }),
      "pnpm-workspace.yaml": "\uFEFFpackages:\r\n  - 'packages/*'\r\n",
      "turbo.json": '{ "tasks": { "build": {} } }',
    },
    "pnpm",
    {
      build: "pnpm exec turbo run build",
      test: "pnpm run test",
      "test-a": "pnpm --dir packages/a run test +",
      generate: "pnpm --dir packages/a run buf:generate",
    },
  ],
  [
    "Nx",
    { "package.json": "{}", "nx.json": "{}", "a/project.json": '{ "targets": { "test": {} } }' },
    "npm npx",
    { test: "npx nx run-many -t test" },
  ],
  [
    "Nx with a generator, a test runner, and defaults for a target that no project has",
    {
      "package.json": pkg({}, { devDependencies: { vitest: "3" } }),
      "nx.json": '{ "targetDefaults": { "lint": {} } }',
      "a/project.json": '{ "targets": { "test": {}, "codegen": {} } }',
    },
    "npm npx",
    {
      test: "npx nx run-many -t test",
      "node-test": "npx vitest run +",
      generate: "npx nx run-many -t codegen",
    },
  ],
  [
    "a package whose test script never ends",
    { "package.json": pkg({ test: "jest --watchAll", "test:ci": "jest --watchAll=false" }) },
    "npm",
    { test: "npm run test:ci +" },
  ],
  [
    "Poetry projects under shared settings",
    {
      "pyproject.toml": "[tool.black]",
      "services/api/pyproject.toml": '[tool.poetry.dev-dependencies]\npytest = "*"\nblack = "*"',
    },
    "poetry black",
    { format: "black .", test: "poetry --directory services/api run pytest +" },
  ],
  [
    "a uv workspace whose members bring the tools",
    {
      "pyproject.toml": "[tool.uv.workspace]",
      "libs/a/pyproject.toml": '[dependency-groups]\ndev = ["pytest"]',
    },
    "uv",
    { test: "uv --directory libs/a run pytest +" },
  ],
  [
    "Maven",
    { "pom.xml": "", mvnw: PROGRAM },
    "",
    { build: "./mvnw -B compile", test: "./mvnw -B test" },
  ],
  [
    "a uv workspace",
    {
      "pyproject.toml": '[project.optional-dependencies]\nqa = ["pytest>=8"]\n[tool.uv.workspace]',
      "uv.lock": 'name = "pytest"',
    },
    "uv",
    { test: "uv run --all-packages --extra qa pytest +" },
  ],
  [
    "Poetry",
    { "pyproject.toml": '[tool.poetry.group.dev.dependencies]\npytest = "8"\nblack = "24"' },
    "poetry",
    { test: "poetry run pytest +", format: "poetry run black ." },
  ],
  [
    "a virtual environment below the root",
    { "package.json": "{}", "api/setup.py": "", "api/.venv/bin/pytest": PROGRAM },
    "",
    { test: "api/.venv/bin/pytest api +" },
  ],
  [
    "a Cargo workspace and Make",
    { "Cargo.toml": "[workspace]", Makefile: "build:=1\ntest: all\n" },
    "cargo make",
    {
      build: "cargo build --workspace",
      test: "cargo test --workspace +",
      format: "cargo fmt --all",
      "make-test": "make test",
    },
  ],
  [
    "a Go workspace",
    { "go.work": "use (\r\n\t./a\r\n\t./b // b\r\n)\r\n", "a/a.go": "//go:generate x\n" },
    "go gofmt",
    {
      build: "go build ./a/... ./b/...",
      test: "go test ./a/... ./b/... +",
      lint: "go vet ./a/... ./b/...",
      format: "gofmt -l -w .",
      generate: "go generate ./a/... ./b/...",
    },
  ],
])("finds the commands of %s", (_, files, programs, expected) => {
  expect(find(files, programs).lines).toEqual(expected);
});

it.skipIf(process.platform === "win32").each([
  [{ "Cargo.toml": "" }, "cargo is not on PATH"],
  [{ "package.json": pkg({ lint: "CI=1 eslint ." }), "node_modules/a": "" }, "eslint is not"],
  [{ "pytest.ini": "", ".venv/bin/pytest": "#!/moved/python\n" }, "needs /moved/python"],
])("leaves out what cannot start in %j", (files, fault) => {
  const { tasks, stuck, allowCommands } = find(files, "npm");
  expect([tasks, stuck[0].fault]).toEqual([{}, expect.stringContaining(fault)]);
  expect(allowCommands).not.toContain("cargo add");
});

it("counts neither chores nor git as a way to build or test", () => {
  const ways = (names, allowCommands) => {
    const tasks = Object.fromEntries(names.map((name) => [name, { run: [name] }]));
    return waysToBuildOrTest({ tasks, allowCommands }).map((run) => run.join(" "));
  };
  expect(ways(["format", "generate-api"], ["git commit", "npm install", "ls"])).toEqual([]);
  expect(ways(["ci"], ["npm test", "make"])).toEqual(["ci", "npm test", "make"]);
});
