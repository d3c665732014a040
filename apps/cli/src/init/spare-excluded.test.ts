import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createProject } from "@cleardesk/harness";
import { expect, it, vi } from "vitest";
import { spareExcluded, stopSparing } from "./spare-excluded.ts";

const MARKERS = [{ directory: "api/gen" }, { files: ["**/*_pb2.py"] }];

async function spare(files, run = ["npm", "run", "format"]) {
  using project = createProject(files);
  const plan = () => spareExcluded(project.directory, { format: { run } }, MARKERS);
  const { tasks, changes } = plan();
  for (const { apply } of changes) await apply();
  expect(plan().changes).toEqual([]);
  return { run: tasks.format.run, texts: changes.map(({ path }) => readFileSync(path, "utf8")) };
}
const pkg = (scripts) => JSON.stringify({ scripts: { format: "prettier -w .", ...scripts } });

it("adds to Prettier's list what it lacks", async () => {
  const { texts } = await spare({ "package.json": pkg({}), ".prettierignore": "gen/\r\n" });
  expect(texts).toEqual(["gen/\r\n**/cleardesk-guard.js\r\n**/*_pb2.py\r\n/cleardesk.json\r\n"]);
});

it("leaves a project that formats what it generates", async () => {
  const files = { "package.json": pkg({ generate: "buf generate && npm run format" }) };
  expect((await spare(files)).texts).toEqual([]);
});

it("adds exceptions for Biome", async () => {
  const { includes } = JSON.parse((await spare({ "biome.json": "{}" })).texts[0]).formatter;
  expect(includes.slice(0, 3)).toEqual(["**/*", "!**/cleardesk-guard.js", "!api/gen/**"]);
});

it.each([
  [".prettierignore", undefined],
  [".prettierignore", ""],
  [".prettierignore", "\uFEFFdist\r\n/api/gen\r\n\r\n"],
  [".prettierignore", "dist"],
  ["biome.json", "{}\n"],
  ["biome.json", '{\n\t"formatter": { "includes": ["**"] }\n}\n'],
  [
    "biome.jsonc",
    '{\n  // Mine\n  "formatter": {\n    "includes": ["src/**", "!api/gen/**"]\n  }\n}',
  ],
])("takes back from %s only what it added to %j", async (name, before) => {
  using project = createProject({ "package.json": pkg({}) });
  vi.stubEnv("XDG_STATE_HOME", join(project.directory, "state"));
  if (before !== undefined) project.write({ [name]: before });
  const file = join(project.directory, name);
  const read = () => (existsSync(file) ? readFileSync(file, "utf8") : undefined);
  const tasks = { format: { run: ["npm", "run", "format"] } };
  for (const { apply } of spareExcluded(project.directory, tasks, MARKERS).changes) await apply();
  expect(read()).toContain("_pb2.py");
  for (const { apply } of stopSparing(project.directory, MARKERS)) await apply();
  expect(read()).toBe(before);
});

it.each([
  ["uv --directory api run ruff format", 'extend-exclude=["gen","**/*_pb2.py"]'],
  [".venv/bin/black .", String.raw`--force-exclude=/(api/gen|.*_pb2\.py)(/|$)`],
])("gives %s an option", async (line, option) => {
  expect((await spare({}, line.split(" "))).run.at(-1)).toBe(option);
});
