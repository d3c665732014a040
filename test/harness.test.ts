import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call, createProject, type Host, type WorkspaceOptions } from "@cleardesk/harness";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { HOST_IDS, startPinnedHost } from "./support/hosts.ts";

const FILES = {
  "AGENTS.md": "Standing rule",
  "src/a.txt": "alpha\n",
  ".agents/skills/tidy/SKILL.md": "---\nname: tidy\ndescription: Tidies\n---\nSkill body\n",
};

describe.each(HOST_IDS)("the harness on bare %s", (id) => {
  let host: Host;
  beforeAll(async () => {
    host = await startPinnedHost(id);
  });
  afterAll(() => host.close());

  async function open(options: Partial<WorkspaceOptions> = {}) {
    const project = createProject(FILES);
    const workspace = await host.open({ directory: project.directory, ...options });
    onTestFinished(() => workspace.close().finally(project.remove));
    return { workspace, session: await workspace.session() };
  }

  test("translates calls to the host's own tools", async () => {
    const { workspace, session } = await open();
    const turn = await session.prompt("go", [
      { calls: [call.read("src/a.txt"), call.list("src"), call.grep("alp", { include: "*.txt" })] },
      { calls: [call.glob("**/*.txt"), call.shell("echo $((6 * 7))"), call.skill("tidy")] },
      { calls: [call.write("b.txt", "one")] },
      { calls: [call.edit("b.txt", "one", "two")] },
    ]);
    expect(turn.error).toBeUndefined();
    expect(turn.requests).toHaveLength(5);
    expect(turn.requests[0].system).toContain("Standing rule");
    expect(turn.requests[2].results).toEqual(
      ["alpha", "a.txt", "alpha", "a.txt", "42", "Skill body"].map((text) =>
        expect.stringContaining(text),
      ),
    );
    expect(readFileSync(join(workspace.directory, "b.txt"), "utf8")).toBe("two");
  });

  test("carries attachments, skills and the user's shell, and switches model", async () => {
    const { session } = await open({ otherModels: [{ id: "other" }] });
    await session.prompt("one", [], { files: ["src/a.txt"] });
    await session.prompt("two", [], { skills: ["tidy"] });
    await session.shell("echo $((1111 * 7))");
    await session.setModel("other");
    const [request] = (await session.prompt("three")).requests;
    for (const text of ["alpha", "Skill body", "7777"]) expect(request.text).toContain(text);
    expect(request.body.model).toBe("other");
  });

  test("forks, survives a kill and compacts", async () => {
    const { workspace, session } = await open();
    await session.prompt("first words", [{ calls: [call.read("src/a.txt")] }]);
    const fork = await session.fork();
    expect((await fork.prompt("forked words")).requests[0].text).toContain("first words");
    await workspace.restart();
    const [resumed] = (await session.prompt("more words ".repeat(20))).requests;
    expect(resumed.text).toContain("first words");
    expect(resumed.text).not.toContain("forked words");
    const compaction = await session.compact();
    expect(compaction.error).toBeUndefined();
    expect(compaction.requests.map(({ kind }) => kind)).toEqual(["summary"]);
    expect((await session.prompt("after")).requests[0].text).toContain("Scripted summary");
    expect(await session.transcript()).toContain("first words");
  });

  test("reports failures, retries and aborts", async () => {
    const { session } = await open(id === "pi" ? { settings: { retry: { enabled: true } } } : {});
    const failed = await session.prompt("fail", [{ status: 400, message: "Not today" }]);
    expect(failed.error).toContain("Not today");
    const retried = await session.prompt("retry", [{ status: 500, retry: true }]);
    expect([retried.requests.length, retried.error]).toEqual([2, undefined]);
    const aborted = await session.prompt("abort", [
      () => session.abort().then(() => ({ hang: true })),
    ]);
    expect(aborted.requests).toHaveLength(1);
    expect((await session.prompt("again")).error).toBeUndefined();
  });

  test("loads a plugin for one workspace only, and collects its notices", async () => {
    const plugin = { package: join(import.meta.dirname, "fixtures", "harness-plugin") };
    const { session } = await open({ plugin });
    const { notices, error } = await session.command("echo", "Hello");
    expect(error).toBeUndefined();
    expect(notices).toEqual(id === "opencode-v1" ? ["Hello", "Hello again"] : ["Hello"]);
    const bare = await open();
    expect((await bare.session.command("echo", "Hello")).notices).not.toContain("Hello");
  });

  test("takes a reply's usage as the host's own count", async () => {
    const { session } = await open({ model: { context: 100_000 } });
    await session.prompt("first words ".repeat(20));
    const full = await session.prompt("second words ".repeat(20), [
      { text: "ok", usage: { input: 99_000 } },
    ]);
    const next = await session.prompt("third");
    expect([...full.requests, ...next.requests].map(({ kind }) => kind)).toContain("summary");
  });

  test.each([
    [{ protocol: "anthropic", id: "claude-fable-5-1", prefixMismatch: "error" }, '"signature"'],
    [
      { protocol: "anthropic", id: "claude-fable-5-1", prefixMismatch: "drop_block" },
      '"signature"',
    ],
    [{ protocol: "openai-responses", id: "gpt-5" }, '"encrypted_content"'],
    [{ protocol: "gemini", id: "gemini-3-pro" }, '"thoughtSignature"'],
  ])("speaks %j", async (model, signed) => {
    const { session } = await open({ model: { ...model, reasoning: true } });
    await session.prompt("go", [
      {
        thinking: "First",
        text: "Looking",
        calls: [call.read("src/a.txt"), call.read("AGENTS.md")],
      },
      { thinking: "Second", calls: [call.shell("echo $((6 * 7))")] },
      { thinking: "Third", text: "Finished" },
    ]);
    const { error, requests } = await session.prompt("more");
    const [{ system, tools, results, messages, raw, droppedThinking = 0 }] = requests;
    expect([error, droppedThinking]).toEqual([undefined, 0]);
    expect(system).toContain("Standing rule");
    expect(tools).toContain("read");
    expect(results).toEqual(
      ["alpha", "Standing", "42"].map((text) => expect.stringContaining(text)),
    );
    expect(messages).toContainEqual({ role: "assistant", text: "Finished" });
    expect(raw).toContain(signed);
    expect(raw.includes("drop_block")).toBe(model.prefixMismatch === "drop_block");
    expect((await session.compact()).requests[0].kind).toBe("summary");
  });

  test("runs the command line once", async () => {
    const { workspace } = await open();
    const run = await workspace.print(["hello"], [{ text: "Good day" }]);
    expect(run).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Good day") });
    expect(run.requests).toHaveLength(1);
  });

  test.runIf(id !== "pi")("tells titles from subagents, and patches", async () => {
    const { workspace } = await open({ model: { id: "gpt-5" } });
    const session = await workspace.session({ titled: true });
    await session.prompt("go", [
      { calls: [call.subagent("Look around")] },
      { calls: [call.patch("*** Begin Patch\n*** Add File: c.txt\n+new\n*** End Patch")] },
      { text: "Child's answer" },
    ]);
    await expect.poll(() => workspace.requests.map(({ kind }) => kind)).toContain("title");
    expect(workspace.requests.at(-1).results[0]).toContain("Child's answer");
    expect(readFileSync(join(workspace.directory, "c.txt"), "utf8")).toBe("new\n");
  });

  test.runIf(id === "opencode-v2")("generates", async () => {
    const { session } = await open();
    expect((await session.generate("Side question")).requests[0].text).toContain("Side question");
  });

  test.runIf(id === "pi")("navigates the tree", async () => {
    const { session } = await open();
    await session.prompt("trunk");
    await session.prompt("left branch");
    expect((await session.navigate("left branch")).requests).toEqual([]);
    expect((await session.prompt("right branch")).requests[0].text).not.toContain("left branch");
    const { requests } = await session.navigate("right branch", { summarize: true });
    expect(requests.map(({ kind }) => kind)).toEqual(["summary"]);
  });
});
