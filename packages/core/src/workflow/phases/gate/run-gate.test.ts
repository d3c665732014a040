import { readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { changedSince, hashPhase } from "../evidence/hashes.ts";
import { handoffRecords } from "../records/read-record.ts";
import { approve, currentPhase } from "./approvals.ts";
import { makeProject, node } from "./fixtures/project.js";

const watching = (gate = [], tasks = {}) => ({
  tasks,
  phases: [{ name: "model", gate, watch: ["model/**", "generated", "!**/*.bak"] }],
});
const FILES = { "model/a.xml": "a\n", "model/b.xml": "b\n", ".gitignore": "*.log\n" };

describe("a gate", () => {
  test("passes on its tasks' verdicts and stops at the first that fails", async () => {
    const tasks = { ok: node(""), bad: node("console.log('no key'); process.exit(1)") };
    const project = makeProject(watching(["ok", "bad", "ok"], tasks), FILES);
    expect(await project.gate()).toMatchObject({ passed: false, findings: "bad failed\nno key" });
    expect(project.ran.map(({ name }) => name)).toEqual(["ok", "bad"]);
  });

  test("does not approve a file that changed while it ran", async () => {
    const tasks = { edit: node("fs.writeFileSync('model/a.xml', 'z')") };
    const project = makeProject(watching(["edit"], tasks), FILES);
    const result = await project.gate();
    expect(result.findings).toBe("While the gate ran, model/a.xml was edited. Run the gate again.");
    await expect(approve(project.phase(), result, project)).rejects.toThrow("did not pass");
    expect((await project.gate()).passed).toBe(true);
  });

  test("never passes once cancelled", async () => {
    const project = makeProject(watching(["ok"], { ok: node("") }));
    expect((await project.gate("model", { signal: AbortSignal.abort() })).passed).toBe(false);
    expect(project.ran).toEqual([]);
  });
});

describe("watched files", () => {
  test("count when added, edited or deleted, and closed ones go unnamed", async () => {
    const closed = { "generated/.agent-no-read.md": "", "generated/in/.agent-no-read.md": "" };
    const project = makeProject(watching(), { ...FILES, ...closed });
    const { hashes } = await project.gate();
    const changed = () => changedSince(hashes, project.phase(), project);
    project.write({ "model/a.xml": "\uFEFFa\r\n", "model/x/y.log": "", "model/a.bak": "", z: "" });
    expect(await changed()).toEqual([]);
    project.write({ "model/a.xml": "A\n", "model/b.xml": null, "model/x/c.xml": "" });
    project.write({ "generated/in/Order.ts": "" });
    expect(await changed()).toEqual([
      "a file in the excluded directory generated/ was added",
      "model/a.xml was edited",
      "model/b.xml was deleted",
      "model/x/c.xml was added",
    ]);
  });

  test("are not read again while they stand still, and the cache misses no change", async () => {
    const project = makeProject(watching(), { ...FILES, "model/x/y.log": "" });
    const file = join(project.root, "model/a.xml");
    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
    onTestFinished(() => later.mockRestore());
    await new Promise((done) => setTimeout(done, 30));
    const { hashes } = await project.gate();
    const changed = () => changedSince(hashes, project.phase(), project);
    expect(await hashPhase(project.phase(), project)).toBe(hashes);
    project.write({ "model/x/new.xml": "" });
    expect(await changed()).toEqual(["model/x/new.xml was added"]);
    const { atime, mtime } = statSync(file);
    project.write({ "model/a.xml": "A\n" });
    utimesSync(file, atime, mtime);
    expect(await changed()).toContain("model/a.xml was edited");
  });
});

describe("the lock file", () => {
  const config = {
    phases: [
      { name: "think", record: { file: "think.md" } },
      { name: "code", watch: ["src"], handoff: ["think"] },
      { name: "ship" },
    ],
  };
  async function approved() {
    const project = makeProject(config, { "think.md": "One\nTwo\n", "src/Order.ts": "" });
    for (const name of ["think", "code"]) expect(await project.advance(name)).toBe("");
    return project;
  }

  test("lets another checkout pick up, whatever its line endings", async () => {
    const lock = readFileSync(join((await approved()).root, "cleardesk.lock"), "utf8");
    expect(lock).not.toContain("Order");
    const other = makeProject(config, {
      "think.md": "One\r\nTwo\r\n",
      "src/Order.ts": "",
      "cleardesk.lock": lock.replaceAll("\n", "\r\n"),
    });
    expect(await currentPhase(other)).toEqual({ index: 2 });
    expect(handoffRecords(other.phase("code"), other)).toEqual([
      { file: "think.md", text: "One\r\nTwo\r\n" },
    ]);
  });

  test("reopens an edited record's phase, and its new approval voids the later ones", async () => {
    const project = await approved();
    await project.advance("think");
    expect(await currentPhase(project)).toEqual({ index: 2 });
    project.write({ "think.md": "Three" });
    const reopened = 'think.md was edited after phase "think" was approved.';
    expect(await currentPhase(project)).toEqual({ index: 0, reopened });
    expect(await project.advance("ship")).toBe(`${reopened} Pass its gate first.`);
    await project.advance("think");
    expect(await currentPhase(project)).toEqual({ index: 1 });
    expect(await project.advance("ship")).toContain('Phase "code" is not approved');
  });

  test("reopens on a watched file, starts afresh when deleted and refuses damage", async () => {
    const project = await approved();
    project.write({ "src/new.ts": "" });
    expect((await currentPhase(project)).reopened).toContain("A watched file (src) changed");
    project.write({ "cleardesk.lock": "<<<<<<< HEAD" });
    await expect(currentPhase(project)).rejects.toThrow("merge conflict");
    project.write({ "cleardesk.lock": null });
    expect(await currentPhase(project)).toEqual({ index: 0 });
  });

  test("is not written for a config without records", async () => {
    const project = makeProject(watching(), FILES);
    expect(await project.advance()).toBe("");
    expect(project.git("status", "--short")).toBe("");
  });
});

test("a record in an excluded directory is not read", async () => {
  const phases = [{ name: "a", record: { file: "generated/a.md" } }];
  const files = { "generated/.agent-no-read.md": "", "generated/a.md": "x" };
  expect((await makeProject({ phases }, files).gate()).findings).toContain("excluded directory");
});
