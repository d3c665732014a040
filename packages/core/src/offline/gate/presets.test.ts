import { expect, test } from "vitest";
import { parseConfig } from "../../config/parse.ts";
import { parseTags, splitLines } from "../../history/tags.ts";
import { changedSince } from "../../workflow/phases/evidence/hashes.ts";
import { currentPhase } from "../../workflow/phases/gate/approvals.ts";
import { makeProject, node } from "../../workflow/phases/gate/fixtures/project.js";
import { PRESETS, readPreset } from "./presets.ts";

test.each(Object.keys(PRESETS))("%s is valid and defines exactly its phases' blocks", (name) => {
  const { config, lifecycle } = readPreset(name);
  const { blocks, problems } = parseTags(splitLines(lifecycle));
  expect(problems).toEqual([]);
  expect(blocks.map((block) => block.name)).toEqual(
    parseConfig(config, name).phases.flatMap((phase) => phase.blocks),
  );
});

const adopt = (name, tasks, files) =>
  makeProject({ ...JSON.parse(readPreset(name).config), tasks }, files);

test("model-then-generate, from a bad model to a reopened one", async () => {
  const project = adopt("model-then-generate", {
    evaluate: node("JSON.parse(fs.readFileSync('model/order.json'))"),
    generate: node("fs.cpSync('model', 'generated', { recursive: true })"),
    build: node("require('./app.cjs')"),
    test: node("assert.equal(require('./app.cjs'), 1)"),
  });
  project.write({ "model/order.json": "{" });
  expect(await project.advance("modeling")).toContain("evaluate failed");
  project.write({ "model/order.json": '{ "id": 1 }' });
  const { passed, hashes } = await project.gate("modeling");
  expect(passed).toBe(true);
  expect(await project.advance("coding")).toContain("build failed");
  project.write({ "app.cjs": "module.exports = require('./generated/order.json').id" });
  expect(await project.advance("coding")).toBe("");
  project.write({ "model/order.json": "{}" });
  expect(await changedSince(hashes, project.phase("modeling"), project)).toEqual([
    "model/order.json was edited",
  ]);
});

test("eight-stages, from the first need to the next piece of work", async () => {
  const project = adopt(
    "eight-stages",
    { test: node("require('./test/a.cjs')") },
    { "src/a.cjs": "exports.sum = 1", "test/a.cjs": "", "package.json": "{}" },
  );
  async function record(name, text) {
    expect(await project.advance(name)).toContain(`work/${name}.md:1: The document does not exist`);
    project.save({ [`work/${name}.md`]: text });
    expect(await project.advance(name)).toBe("");
  }
  await record("meet", "## Needs\n- N-1: The sum is wrong\n## Open questions\nNone");
  await record("triage", "## Evidence\nIt is 1\n## Decision\nN-1\n- Kind: fault\n- Urgency: now");
  await record(
    "think",
    "## Options\n### OPT-1 Mend\n### OPT-2 Drop\n## Choice\n- Chosen: OPT-1\n- Risk: Low\n" +
      "## What must stay true\nThe export",
  );
  await record(
    "plan",
    "## Scope\n- May change: `src/**`, `test/**`, `package.json`\n- Must not change: `src/b.cjs`\n" +
      "- Dependencies: `big.js`\n## Criteria\n1. AC-1: 2, for N-1\n## Steps\n1. Mend (AC-1)",
  );

  const manifest = (name) => JSON.stringify({ dependencies: { [name]: "1" } });
  project.save({ "src/a.cjs": "exports.sum = 2", "src/b.cjs": "", "package.json": manifest("x") });
  expect(await project.advance("code")).toMatch(/^scope: src\/b.cjs.*\ndependencies: .*: x\./);
  project.save({ "src/b.cjs": null, "package.json": manifest("big.js") });
  expect(await project.advance("code")).toBe("");

  project.write({ "work/prove.md": "## Proof\nAC-1: test/a.cjs\n## Review\n- Open faults: none" });
  expect(await project.advance("prove")).toContain("passes without the source change");
  project.write({ "test/a.cjs": "require('assert').equal(require('../src/a.cjs').sum, 2)" });
  expect(await project.advance("prove")).toBe("");
  await record(
    "release",
    "## What users will notice\nSums\n## Rollout\n- Stop if: one is wrong\n- Undo by: revert",
  );
  await record("learn", "## Outcome\nN-1 is met\n## Next time\nTest sums");
  expect(await currentPhase(project)).toEqual({ index: 8 });

  project.write({ "src/a.cjs": "exports.sum = 3" });
  expect((await currentPhase(project)).index).toBe(5);
  project.write({ "cleardesk.lock": null, work: null });
  expect(await currentPhase(project)).toEqual({ index: 0 });
});
