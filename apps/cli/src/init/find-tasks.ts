import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Config, readConfigText } from "@cleardesk/core/config";
import { z } from "zod";
import { readJson } from "./json-file.ts";

export type Tasks = Config["tasks"];

const NAMES = ["build", "test", "lint", "typecheck", "generate"];
const LOCKS = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
};
const PYTHON_LOCKS = { "uv.lock": "uv", "poetry.lock": "poetry", "pdm.lock": "pdm" };

const manifest = z.object({
  packageManager: z.string().catch(""),
  scripts: z.record(z.string(), z.string()).catch({}),
});

/**
 * The project's usual commands. Where ecosystems share a root, later ones get a prefix: `go-test`.
 */
export function findTasks(root: string): Tasks {
  const files = readdirSync(root);
  const has = (...names: string[]) => names.some((name) => files.includes(name));
  const read = (name: string) => readConfigText(join(root, name), { allowBadBytes: true });
  const byFile = (tools: Record<string, string>) =>
    Object.entries(tools).find(([name]) => has(name))?.[1];
  const wrapped = (wrapper: string, tool: string) => (has(wrapper) ? `./${wrapper}` : tool);
  const each = (names: string[], command: string) =>
    Object.fromEntries(names.map((name) => [name, `${command} ${name}`]));
  const usual = (tool: string) => each(["build", "test"], tool);

  function node() {
    const { packageManager, scripts } = readJson(join(root, "package.json"), manifest.parse);
    const tool = /^(npm|pnpm|yarn|bun)@/.exec(packageManager)?.[1] ?? byFile(LOCKS) ?? "npm";
    const isReal = (name: string) => scripts[name]?.includes("no test specified") === false;
    return each(NAMES.filter(isReal), `${tool} run`);
  }

  function python() {
    const tool = byFile(PYTHON_LOCKS);
    const runner = tool ? `${tool} run ` : has(".venv") ? ".venv/bin/" : "";
    return { test: `${runner}pytest` };
  }

  const maven = wrapped("mvnw", "mvn");
  const gradle = wrapped("gradlew", "gradle");
  const ecosystems = {
    node: has("package.json") && node(),
    cargo: has("Cargo.toml") && usual("cargo"),
    go: has("go.mod") && { build: "go build ./...", test: "go test ./..." },
    maven: has("pom.xml") && { build: `${maven} -B compile`, test: `${maven} -B test` },
    gradle: has("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts") && {
      build: `${gradle} assemble`,
      test: `${gradle} test`,
    },
    dotnet: files.some((name) => /\.(slnx?|[cf]sproj)$/.test(name)) && usual("dotnet"),
    swift: has("Package.swift") && usual("swift"),
    mix: has("mix.exs") && { build: "mix compile", test: "mix test" },
    ruby: has(".rspec") && { test: "bundle exec rspec" },
    python:
      (has("pytest.ini", "conftest.py") || read("pyproject.toml").includes("pytest")) && python(),
    make: each(
      NAMES.filter((name) => new RegExp(`^${name}:(?!=)`, "m").test(read("Makefile"))),
      "make",
    ),
  };

  const tasks: Tasks = {};
  for (const [ecosystem, commands] of Object.entries(ecosystems))
    for (const [name, command] of Object.entries<string>(commands || {}))
      tasks[name in tasks ? `${ecosystem}-${name}` : name] = { run: command.split(" ") };
  return tasks;
}
