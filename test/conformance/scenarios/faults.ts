import { existsSync, mkdirSync, rmdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { call, type Reply, type Session } from "@cleardesk/harness";
import { expect } from "vitest";
import { block, filler, group, handleIn } from "../scenario.ts";
import { script, textOf, until } from "./programs.ts";
import { journalOf } from "./state.ts";

const MARKER = ".agent-no-read.md";
const SOURCE = "int total = CANARY_multiply(price, quantity) + shipping_for(region);\n";
const FILES = { "out.txt": `<!--ephemeral-->\n${filler("once")}` };
const once = { calls: [call.read("out.txt")] };
const step = { calls: [call.list(".")] };

/** After one more reply, the output has gone from the request and `recall` has all of it. */
async function expectFiled(session: Session): Promise<void> {
  const { requests } = await session.prompt("recall it", [
    ({ text }) => ({ calls: [call.tool("recall", { handle: handleIn(text) })] }),
  ]);
  expect(requests[0].text).not.toContain("once line");
  expect(requests[1].results.at(-1)).toMatch(/once line 1 [\s\S]*once line 40 /);
}

export const faults = group("Faults", [
  {
    id: "fault-provider",
    title: "A provider's failure consumes nothing",
    scenarios: {
      async "a retry, an abort in mid-stream and a broken connection"({ open }) {
        const { session } = await open(FILES, { retry: true });
        // The round trip lets the host take in the words first.
        const interrupt = () => session.transcript().then(() => session.abort());
        const { requests } = await session.prompt("go", [
          once,
          { status: 500, retry: true },
          { text: "Half a thought", interrupt },
        ]);
        expect(requests[2].raw).toBe(requests[1].raw);
        const broken = await session.prompt("again", [
          { text: "Another half", interrupt: "break" },
          { status: 402 },
        ]);
        const answered = await session.prompt("answered");
        for (const { text } of [requests[1], ...broken.requests, answered.requests[0]])
          expect(text).toContain("once line 40");
        await expectFiled(session);
      },
    },
  },
  {
    id: "fault-kill",
    title: "A kill in mid-turn loses nothing",
    scenarios: {
      async "while the model answers, and while a build has wiped a marker"({ open }) {
        const wipe =
          script(`fs.rmSync("lib/${MARKER}"); fs.writeFileSync(".git/child", String(process.pid));
setTimeout(() => {}, 60_000);`);
        const { session, workspace, project } = await open(
          { ...FILES, [`lib/${MARKER}`]: "Our words.", "lib/a.c": SOURCE },
          { config: { tasks: { wipe } } },
        );
        const stalled = Promise.withResolvers<void>();
        const cut = session.prompt("go", [once, { text: "Half", interrupt: stalled.resolve }]);
        await Promise.all([cut.catch(() => {}), stalled.promise.then(workspace.restart)]);

        const asked = Promise.withResolvers<void>();
        const startBuild = () => {
          asked.resolve();
          return { calls: [call.tool("run_task", { name: "wipe" })] };
        };
        const building = session.prompt("build", [startBuild]).catch(() => {});
        // On a busy machine, starting the host again could use up the whole wait for the build.
        await Promise.race([asked.promise, building]);
        const build = await until(() => Number(textOf(project, ".git/child")));
        await workspace.restart();
        process.kill(build);
        await building;
        expect(workspace.requests.at(-1)?.text).toContain("once line 40");

        const other = await workspace.session();
        const { requests } = await other.prompt("read", [{ calls: [call.read("lib/a.c")] }]);
        expect(requests.at(-1)?.results[0]).toContain("Our words.");
        // A killed process counts as running until it is reaped, so it may take another turn.
        const isRestored = () => existsSync(join(project.directory, "lib", MARKER));
        await until(async () => isRestored() || other.prompt("again").then(isRestored));
        await session.prompt("answered");
        await expectFiled(session);
      },
    },
  },
  {
    id: "fault-disk",
    title: "A state folder that cannot be written stops requests",
    scenarios: {
      async "with advice, and the session goes on once it is mended"({ open, host }) {
        const { session, project } = await open(FILES);
        await session.prompt("one");
        const store = join(dirname(journalOf(host, project.directory)), "recall.jsonl");
        mkdirSync(store);
        const { requests, error, notices } = await session.prompt("go", [once, step]);
        expect(requests).toHaveLength(2);
        expect([error, ...notices].join()).toMatch(/recall.jsonl cannot be .*Nothing was lost/);
        rmdirSync(store);
        await expectFiled(session);
      },
    },
  },
  {
    id: "fault-model",
    title: "A change of model keeps what was decided",
    scenarios: {
      async "from signed thinking to a small window in another protocol, and back"({ open }) {
        const model = { id: "claude-opus-5-5", protocol: "anthropic", reasoning: true } as const;
        const otherModels = [{ id: "small", context: 32_000 }];
        const { session } = await open(FILES, { model, otherModels });
        await session.prompt("go", [
          { ...once, thinking: "First" },
          { ...step, thinking: "Next" },
        ]);
        await session.prompt(filler("pasted", 2500));
        await session.setModel("small");
        const { requests, error } = await session.prompt("two", [step]);
        expect([error, requests.at(-1)?.body.model]).toEqual([undefined, "small"]);
        for (const { raw } of requests) expect(raw.length).toBeLessThan(32_000 * 4);
        await session.setModel(model.id);
        const back = await session.prompt("three", [
          { calls: [call.tool("recall", { search: "once line 17" })] },
        ]);
        expect(back.requests[0].text).not.toContain("once line");
        expect(back.requests[1].results.at(-1)).toContain("once line 17 of");
      },
    },
  },
  {
    id: "fault-sharing",
    title: "Two processes can work in one project",
    scenarios: {
      async "a marker that one's build has wiped still binds the other"({ open }) {
        const wipe = script(`fs.rmSync("lib/${MARKER}");
setInterval(() => fs.existsSync(".git/go") && process.exit(), 20);
setTimeout(process.exit, 120_000);`);
        const { session, workspace, project } = await open(
          { [`lib/${MARKER}`]: "Our words.", "lib/a.c": SOURCE },
          { config: { tasks: { wipe } } },
        );
        const building = session.prompt("go", [
          { calls: [call.tool("run_task", { name: "wipe" })] },
        ]);
        await until(() => !existsSync(join(project.directory, "lib", MARKER)));
        const { requests } = await workspace
          .print(["read"], [{ calls: [call.read("lib/a.c"), call.grep("total")] }])
          .finally(() => project.write({ ".git/go": "" }));
        expect(requests[1].results[0]).toContain("Our words.");
        expect(requests[1].text).not.toContain("CANARY");
        expect((await building).requests.at(-1)?.results[0]).toContain("passed");
      },
    },
  },
  {
    id: "fault-paths",
    title: "Odd paths and looping links",
    scenarios: {
      async "spaces, accents, line breaks, loops and a path too long"({ open }) {
        const names = ["géné rée", "line\nbreak"];
        const files = names.flatMap((name) => [
          [`${name}/${MARKER}`, ""],
          [`${name}/CANARY.c`, SOURCE],
          [`${name}.c`, "int total;\n"],
        ]);
        const { session, project } = await open(Object.fromEntries(files), {
          config: { shell: "screened" },
          prepare({ directory }) {
            symlinkSync("self", join(directory, "self"));
            symlinkSync(".", join(directory, "here"));
          },
        });
        const calls = [
          call.read("line\nbreak.c"),
          call.grep("total"),
          call.glob("**/*.c"),
          call.shell("grep -rh total ."),
          call.read("self"),
          call.grep("total", { path: "géné rée.c" }),
          call.grep("total", { path: "missing" }),
          call.write("~/../géné rée/new.c", "x"),
          call.grep("total", { path: "@géné rée" }),
          call.read("a/".repeat(3000)),
          ...names.flatMap((name) => [call.list(name), call.list(`here/here/${name}`)]),
        ];
        const { requests } = await session.prompt("go", [{ calls }]);
        for (const at of [0, 1, 3, 5]) expect(requests[1].results[at]).toContain("int total;");
        expect(requests[1].text).not.toContain("CANARY");
        expect(existsSync(join(project.directory, "géné rée", "new.c"))).toBe(false);
      },
    },
  },
  {
    id: "fault-crowd",
    title: "One server runs many sessions at once",
    scenarios: {
      async "10 sessions and their 10 subagents, in two projects, keep apart"({ open }) {
        const names = ["a", "b", "c", "d", "e"];
        const outputs = names.map((name) => [
          `${name}.txt`,
          `<!--ephemeral-->\n${filler(`only-${name}`)}`,
        ]);
        const files = {
          ...Object.fromEntries(outputs),
          "AGENTS.md": names.map((name) => block(name, `Rule ${name}!`)).join(""),
        };
        // Requests interleave, so each reply is worked out from its request.
        const reply: Reply = ({ text, results }) => {
          const [, role, name] = /(parent|child) of (\w)/.exec(text) ?? [];
          const ask = role === "parent" ? call.subagent(`child of ${name}`) : call.list(".");
          const recall = call.tool("recall", { handle: handleIn(results[0] ?? "") });
          const next = [call.read(`${name}.txt`), ask, recall][results.length];
          return next ? { calls: [next] } : { text: "done" };
        };
        const projects = [await open(files), await open(files)];
        const turns = [];
        for (const { workspace } of projects)
          for (const name of names) {
            const session = await workspace.session();
            await session.command("context-discard", name);
            turns.push(() => session.prompt(`parent of ${name}`, Array(100).fill(reply)));
          }
        await Promise.all(turns.map((turn) => turn()));
        const requests = projects.flatMap(({ workspace }) => workspace.requests);
        expect(requests).toHaveLength(80);
        for (const { text, system, results } of requests) {
          const name = /(?:parent|child) of (\w)/.exec(text)?.[1];
          expect(names.filter((other) => !system.includes(`Rule ${other}!`))).toEqual([name]);
          if (results.length === 3) expect(results[2]).toContain(`only-${name} line 40`);
        }
      },
    },
  },
]);
