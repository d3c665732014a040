import { existsSync, readFileSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, expect, test, vi } from "vitest";
import { IdleMap } from "../src/base/cache/idle-map.ts";
import { handlesIn } from "../src/history/placeholder.ts";
import { addStep, outputOf } from "./busy-session.ts";
import { Conversation } from "./conversation.ts";

const MARKER = ".agent-no-read.md";
const SOURCE = "export const total = CANARY_multiply(price, quantity) + shipping(region);\n";
const RULES = `<!--BLOCK_ID:a-->\nRule A\n<!--/BLOCK_ID:a-->\n`;

afterEach(() => void vi.useRealTimers().unstubAllEnvs());

test("20 sessions and subagents at once, in two projects, keep apart", async () => {
  using one = new Conversation({ files: { [`lib/${MARKER}`]: "", "lib/a.ts": SOURCE } });
  using two = new Conversation({ files: { "lib/a.ts": SOURCE } });
  const talks = [one, two].flatMap(({ directory, desk }, project) =>
    Array.from({ length: 10 }, (_, at) => {
      const id = `s${at >> 1}${at % 2 ? "/child" : ""}`;
      const talk = Object.assign(new Conversation({ directory, id }), { desk });
      talk.items = [{ kind: "system", text: RULES }];
      return { talk: talk.say("go"), project, family: at >> 1, step: project * 10 + at };
    }),
  );
  await Promise.all(talks.map(({ talk }) => talk.plan()));
  await one.desk.runCommand("s1", "context-discard", "a");
  const texts = await Promise.all(
    talks.map(async ({ talk, step }) => {
      await addStep(talk, step).plan();
      await talk.reply([{ tool: "bash", input: { command: "build" }, text: SOURCE }]).plan();
      return talk.sendText();
    }),
  );
  for (const [at, { talk, project, family, step }] of talks.entries()) {
    expect(texts[at].includes("CANARY")).toBe(project === 1);
    expect(texts[at].includes("Rule A")).toBe(project === 1 || family !== 1);
    expect(await talk.recall(handlesIn(texts[at])[0])).toBe(outputOf(step));
    expect(await talk.recall(handlesIn(texts[(at + 2) % 20])[0])).toContain("Nothing is filed");
  }
});

test("a marker that another process's build wipes stays in force, and returns after a kill", async () => {
  using talk = new Conversation({ files: { [`lib/${MARKER}`]: "Our words.", "lib/a.ts": SOURCE } });
  vi.stubEnv("XDG_STATE_HOME", talk.directory);
  const marker = join(talk.project, "lib", MARKER);
  const module = (name: string) =>
    JSON.stringify(new URL(`../src/workspace/markers/${name}`, import.meta.url));
  const script = `const { keepMarkers } = await import(${module("maintain.ts")});
    const { Markers } = await import(${module("markers.ts")});
    await keepMarkers(new Markers("."), [], () => new Promise(() => {
      process.getBuiltinModule("fs").rmSync("lib/${MARKER}");
      setInterval(() => {}, 1000);
    }));`;
  const build = execa(process.execPath, ["-e", script], { cwd: talk.project, reject: false });
  try {
    await vi.waitUntil(() => !existsSync(marker), { timeout: 60_000 });
    expect(await talk.admit("read", { path: "lib/a.ts" })).toContain("Our words.");
    talk.say("go").reply([{ tool: "bash", input: { command: "build" }, text: SOURCE }]);
    expect(await talk.sendText()).not.toContain("CANARY");
    expect(existsSync(marker)).toBe(false);
  } finally {
    build.kill("SIGKILL");
    await build;
  }
  await talk.plan();
  expect(readFileSync(marker, "utf8")).toBe("Our words.");
  rmSync(marker);
  const later = new Conversation({ directory: talk.directory, id: "later" });
  expect(await later.admit("read", { path: "lib/a.ts" })).toBeUndefined();
});

test("a discard in the lifecycle file survives a tear in the write that accepts it", async () => {
  using talk = new Conversation();
  talk.items = [{ kind: "system", text: RULES }];
  await talk.say("go").plan();
  talk.write({ ".agent-context-kit.md": "<!--DISCARD_BLOCK:a-->\n" });
  await talk.admit("read", { path: "a" });
  const journal = join(talk.folder, "journal.jsonl");
  truncateSync(journal, readFileSync(journal).length - 5);
  talk.restart();
  expect(await talk.sendText()).not.toContain("Rule A");
});

test.skipIf(process.platform === "win32")(
  "looping links and odd names neither stop a session nor open a directory",
  async () => {
    const names = ["with space", "géné rée", "line\nbreak", "(a)[b]{c}*!", "-dash", "tab\there"];
    const files = names.flatMap((name, at) => [
      [`${name}/${MARKER}`, ""],
      [`${name}/${name}.ts`, SOURCE.replaceAll(/\w{5,}/g, `$&${at}`)],
    ]);
    using talk = new Conversation({ files: { ...Object.fromEntries(files), "open/a.ts": "" } });
    const links = { self: "self", ping: "pong", pong: "ping", "open/up": "..", "-dash/up": ".." };
    const guidance = { ".github": ".github", ".claude": ".", "AGENTS.md": "AGENTS.md" };
    for (const [path, target] of Object.entries({ ...links, ...guidance }))
      symlinkSync(target, join(talk.project, path));
    talk.say("go");
    for (const name of names) {
      const path = `${name}/${name}.ts`;
      for (const way of [path, `open/up/open/up/${path}`, `self/../${path}`])
        expect(await talk.admit("read", { path: way })).toMatch(/is (still )?excluded/);
      const text = readFileSync(join(talk.project, path), "utf8");
      talk.reply([{ tool: "bash", input: { command: "build" }, text }]);
    }
    for (const path of ["self", "ping/a", "open/up/open/a.ts"]) {
      expect(await talk.admit("read", { path })).toBeUndefined();
      talk.reply([{ tool: "read", input: { path }, text: "ELOOP", failed: true }]);
    }
    expect(await talk.sendText()).not.toContain("CANARY");
  },
);

test("idle values go with no further call, and the least used go when there are too many", async () => {
  const map = new IdleMap<string, object>(300, 2);
  const use = (key: string) => map.use(key, () => ({}));
  const [a, b] = [use("a"), use("b")];
  use("a");
  use("c");
  expect(use("a")).toBe(a);
  expect(use("b")).not.toBe(b);
  await vi.waitFor(() => expect(map.size).toBe(0), 5000);
});
