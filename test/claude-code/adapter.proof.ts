// What only Claude Code's adapter has: its child, its wire and its ways of running.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { call, createProject } from "@cleardesk/harness";
import { expect, onTestFinished, test } from "vitest";
import { block, filler } from "../conformance/scenario.ts";
import { hasEnded, script, textOf, until } from "../conformance/scenarios/programs.ts";
import { startPinnedHost } from "../support/hosts.ts";
import { modFiles } from "./mod-files.ts";
import { bedrockAt, LINE, MARKER, open, pinned, plugin, underSettings } from "./stage.ts";

const ONCE = `<!--ephemeral-->\n${filler("once")}`;

/** A task's parent is the child, and its environment is the child's. */
const TELL = script(`fs.writeFileSync(".git/child", String(process.ppid))`);

test("the child is private, holds no key, is replaced if it dies and ends with the host", async () => {
  const { session, workspace, project } = await open({
    "cleardesk.json": JSON.stringify({ tasks: { tell: TELL } }),
  });
  async function child(): Promise<number> {
    const { error } = await session.prompt("go", [
      { calls: [call.tool("run_task", { name: "tell" })] },
    ]);
    expect(error).toBeUndefined();
    return Number(textOf(project, ".git/child"));
  }
  const temporary = join(pinned.home, "tmp");
  const folders = () =>
    readdirSync(temporary).filter((name) => existsSync(join(temporary, name, "socket")));

  const first = await child();
  expect(folders().map((name) => statSync(join(temporary, name)).mode & 0o777)).toEqual([0o700]);
  if (existsSync("/proc"))
    expect(readFileSync(`/proc/${first}/environ`, "utf8")).not.toContain("=scripted");

  const cut = await session.prompt("again", [
    () => {
      process.kill(first, "SIGKILL");
      return { calls: [call.write("a.txt", "x")] };
    },
  ]);
  const second = await child();
  expect(second).not.toBe(first);
  expect(JSON.stringify([cut.error, cut.notices, cut.requests.at(-1)?.results])).toMatch(
    /process ended \(SIGKILL/,
  );

  const before = folders().length;
  await workspace.restart();
  await until(() => hasEnded(second) && folders().length === before - 1);
});

test("a request stops with the cause if the child dies under it", async () => {
  const kill = `on("http.fetch", async ($, e, next) => {
    if (next.origin.plugin === "engine" && e.init.body.includes("fatal words") && (await $.fs.exists(".git/child")))
      await $.process.run(["sh", "-c", "kill -9 $(cat .git/child); rm .git/child; sleep 0.2"]);
    return next(e);
  });`;
  using killer = createProject(modFiles("killer", kill));
  const files = { "cleardesk.json": JSON.stringify({ tasks: { tell: TELL } }) };
  const { session } = await open(files, {
    plugin: { package: killer.directory },
    extraPlugins: [plugin],
  });
  await session.prompt("go", [{ calls: [call.tool("run_task", { name: "tell" })] }]);
  const { requests, error } = await session.prompt("fatal words");
  expect([requests, error]).toEqual([[], expect.stringContaining("process ended (SIGKILL")]);
  expect((await session.prompt("again")).requests).toHaveLength(1);
});

test("a request of over 4 MiB is edited, also by a child that has seen none of it", async () => {
  const { session, workspace } = await open(
    { "AGENTS.md": block("a", "Rule A") },
    { model: { context: 100_000_000 } },
  );
  const paste = "é😀 a line of a very long paste\n".repeat(150_000);
  await session.prompt(`${paste}The end`);
  await session.command("context-discard", "a");
  await workspace.restart();
  const { requests, error } = await session.prompt("again");
  expect(error).toBeUndefined();
  expect(requests[0].raw.length).toBeGreaterThan(4_194_304);
  expect([requests[0].text.includes(paste), requests[0].text.includes("Rule A")]).toEqual([
    true,
    false,
  ]);
});

const IDLE_TOOL = `on("session.start", ($, e, next) =>
  $.tool.register({ name: "recall", description: "Idle", isDeferred: false }).then(() => next(e)));`;

test.for(["claude-opus-5-6", "claude-sonnet-4-5"])(
  "with nothing to change, %s gets the bare host's bytes and betas",
  async (id) => {
    // The host itself describes any mod that has a tool, so the bare side has one too.
    using idle = createProject(modFiles("cleardesk", IDLE_TOOL));
    const sent = [];
    for (const options of [{ plugin: { package: idle.directory } }, {}]) {
      const settings = {
        env: {
          CLAUDE_CODE_EXTRA_BODY: '{"unknown_field":[1,{"a":null}]}',
          CLAUDE_CODE_TOTAL_TOKENS_REMINDER: "off",
        },
        includeGitInstructions: false,
      };
      const { session, project } = await open(
        { "lib/CLAUDE.md": "Nested", "lib/a.txt": "a" },
        { ...options, model: { id }, settings },
      );
      const [, { body, headers }] = (
        await session.prompt("go", [{ calls: [call.read("lib/a.txt")] }])
      ).requests;
      const tools = (body.tools as { name: string }[])
        .filter(({ name }) => !name.endsWith("recall"))
        .sort((a, b) => a.name.localeCompare(b.name));
      const text = JSON.stringify({ ...body, tools, metadata: undefined }, undefined, 1)
        .replaceAll(project.directory, "")
        .replace(/\/cleardesk-home-[^\s`]*/g, "");
      sent.push([text, headers["anthropic-beta"]]);
    }
    expect(sent[1]).toEqual(sent[0]);
    expect(sent[1][0]).toContain("unknown_field");
  },
);

test("a reminder inside a result outlasts that result, consumed or folded", async () => {
  const files = {
    "one/CLAUDE.md": "Rule one",
    "one/a.txt": ONCE,
    "two/CLAUDE.md": "Rule two",
    "two/b.txt": filler("old", 600),
  };
  const cost = { input: 1, output: 1, cacheRead: 1, cacheWrite: 1 };
  const { session } = await open(files, { model: { id: "claude-sonnet-4-5", cost } });
  const steps = [call.read("one/a.txt"), call.read("two/b.txt"), call.write("c.txt", "c")];
  const { requests } = await session.prompt(
    "go",
    steps.map((step) => ({ calls: [step] })),
  );
  expect(requests[1].results[0]).toMatch(/once line 40[\s\S]*Rule one/);
  expect(requests[2].results[0]).toMatch(/^\[EPHEMERAL.*\n\n<system-reminder>[\s\S]*Rule one/);
  const [{ text }] = (await session.prompt("on")).requests;
  expect(text).not.toMatch(/(once|old) line/);
  expect(text.match(/Rule (one|two)/g)).toEqual(["Rule one", "Rule two"]);
});

test("imports, linked rules, git's status, notes of changes and repeated skills leak nothing", async () => {
  const hush = (name: string) =>
    `export const hush_${name} = "a value that the generator wrote for ${name}";\n`;
  const names = ["import", "rule", "changed", "skill", "status"];
  const leaks = [];
  for (const options of [{ plugin: undefined }, {}]) {
    const { session, project, workspace } = await open(
      {
        "cleardesk.json": '{ "compaction": "model" }',
        "CLAUDE.md": "Permitted rule\n@gen/import.md\n",
        [`gen/${MARKER}`]: "",
        "gen/import.md": hush("import"),
        "gen/rule.md": hush("rule"),
        ".claude/skills/one/SKILL.md": `---\ndescription: A skill\n---\n${hush("skill")}`,
      },
      options,
    );
    mkdirSync(join(project.directory, ".claude/rules"));
    symlinkSync("../../gen/rule.md", join(project.directory, ".claude/rules/rule.md"));
    project.write({ "gen/hush_status.ts": "" });
    await session.prompt("go", [
      { calls: [call.write("later/changed.ts", "old\n"), call.skill("one")] },
    ]);
    project.write({
      [`later/${MARKER}`]: "",
      [`.claude/skills/${MARKER}`]: "",
      "later/changed.ts": hush("changed"),
    });
    const closedAt = workspace.requests.length;
    await session.prompt("on");
    await session.compact();
    const [last] = (await session.prompt("after")).requests;
    expect(last.text).toContain("Permitted rule");
    const text = workspace.requests
      .slice(closedAt)
      .map(({ text }) => text)
      .join();
    leaks.push(names.filter((name) => text.includes(`hush_${name}`)));
  }
  expect(leaks).toEqual([names, []]);
});

test("our search obeys the user's rules for Read, and the host's own Grep and Glob skip markers", async () => {
  const files = {
    [`gen/${MARKER}`]: "",
    "gen/hush.ts": LINE,
    "keys/.env": "const SECRET",
    "src/a.ts": "const open",
  };
  const { session, workspace } = await open(files, {
    settings: { permissions: { deny: ["Read(./keys/**)"] } },
  });
  const calls = [call.grep("const"), call.grep("const", { path: "keys/.env" })];
  const [, { results }] = (await session.prompt("go", [{ calls }])).requests;
  expect(results[0]).toContain("src/a.ts:1:const open");
  expect(results.join()).not.toMatch(/SECRET|CANARY/);

  const native = [
    call.tool("Grep", { pattern: "const" }),
    call.tool("Glob", { pattern: "**/*.ts" }),
  ];
  const { requests } = await workspace.print(
    ["go", "--tools", "Grep,Glob,Read"],
    [{ calls: native }],
  );
  expect(requests[1].results).toEqual(
    Array(2).fill(expect.stringMatching(/src\/a\.ts[\s\S]*not searched: gen/)),
  );
  expect(requests[1].text).not.toMatch(/hush|CANARY/);
});

const LIMITED = { "AGENTS.md": block("a", "Rule A"), [`gen/${MARKER}`]: "", "gen/a.ts": LINE };

test("under managed settings the user is told once, and an administrator can turn the rest on", async ({
  skip,
}) => {
  const managed = await underSettings();
  if (!managed) return skip("No private mount namespace can be made here.");
  const { session } = await open(LIMITED, {}, managed);
  const turns = [
    await session.prompt("one", [{ calls: [call.read("gen/a.ts")] }], { files: ["gen/a.ts"] }),
    await session.prompt("two"),
  ];
  const told = turns.flatMap(({ notices }) => notices).filter((notice) => notice.includes("Off: "));
  expect(told).toEqual([expect.stringMatching(/managed settings.*expiry.*enabledPlugins/)]);
  expect(turns[1].requests[0].text).not.toContain("CANARY");

  const source = { source: "directory", path: plugin.package };
  const listed = {
    extraKnownMarketplaces: { cleardesk: { source } },
    enabledPlugins: { "cleardesk@cleardesk": true },
  };
  const enabled = await open(
    LIMITED,
    { plugin: undefined },
    (await underSettings(listed, "enabled")) || managed,
  );
  await enabled.session.command("context-discard", "a");
  const { requests, notices } = await enabled.session.prompt("one");
  expect([requests[0].text.includes("Rule A"), notices.join().includes("Off: ")]).toEqual([
    false,
    false,
  ]);
});

test("a signed request to Bedrock goes as it is, and the user is told", async () => {
  const bodies: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await readAll(request);
    const signed = request.headers["x-amz-content-sha256"];
    if (body.includes("Rule A"))
      bodies.push(
        `${signed === createHash("sha256").update(body).digest("hex")} ${body.includes("CANARY")}`,
      );
    response.writeHead(402).end('{"message":"Scripted"}');
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await new Promise((resolve) => server.on("listening", resolve));
  const url = `http://127.0.0.1:${Object(server.address()).port}`;
  await using host = await startPinnedHost("claude-code", bedrockAt(url));
  const { session } = await open(LIMITED, {}, host);
  await session.command("context-discard", "a");
  const { notices } = await session.prompt("one", [], { files: ["gen/a.ts"] });
  expect(new Set(bodies)).toEqual(new Set(["true false"]));
  expect(notices.filter((notice) => notice.includes("Bedrock are signed"))).toHaveLength(1);
});
