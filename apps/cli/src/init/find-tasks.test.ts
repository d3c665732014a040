import { createProject } from "@cleardesk/harness";
import { expect, it } from "vitest";
import { findTasks } from "./find-tasks.ts";

const scripts = (scripts) => JSON.stringify({ scripts });

it.each([
  [
    { "package.json": scripts({ build: "tsc", deploy: "x" }), "pnpm-lock.yaml": "" },
    { build: "pnpm run build" },
  ],
  [{ "package.json": scripts({ test: 'echo "Error: no test specified" && exit 1' }) }, {}],
  [
    { "pom.xml": "", mvnw: "" },
    { build: "./mvnw -B compile", test: "./mvnw -B test" },
  ],
  [{ "pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "" }, { test: "uv run pytest" }],
  [
    { "Cargo.toml": "", Makefile: "build:=1\ntest: all\n" },
    { build: "cargo build", test: "cargo test", "make-test": "make test" },
  ],
])("finds the commands of %j", (files, expected) => {
  using project = createProject(files);
  const tasks = Object.entries(findTasks(project.directory));
  expect(Object.fromEntries(tasks.map(([name, { run }]) => [name, run.join(" ")]))).toEqual(
    expected,
  );
});
