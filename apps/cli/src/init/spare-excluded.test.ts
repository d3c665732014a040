import { readFileSync } from "node:fs";
import { createProject } from "@cleardesk/harness";
import { expect, it } from "vitest";
import { spareExcluded } from "./spare-excluded.ts";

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
  expect(texts).toEqual(["gen/\r\n**/*_pb2.py\r\n/cleardesk.json\r\n**/cleardesk-guard.js\r\n"]);
});

it("leaves a project that formats what it generates", async () => {
  const files = { "package.json": pkg({ generate: "buf generate && npm run format" }) };
  expect((await spare(files)).texts).toEqual([]);
});

it("adds exceptions for Biome", async () => {
  const { includes } = JSON.parse((await spare({ "biome.json": "{}" })).texts[0]).formatter;
  expect(includes.slice(0, 3)).toEqual(["**", "!api/gen/**", "!**/*_pb2.py"]);
});

it.each([
  ["uv --directory api run ruff format", 'extend-exclude=["gen","**/*_pb2.py"]'],
  [".venv/bin/black .", String.raw`--force-exclude=/(api/gen|.*_pb2\.py)(/|$)`],
])("gives %s an option", async (line, option) => {
  expect((await spare({}, line.split(" "))).run.at(-1)).toBe(option);
});
