import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { call, type Project, type Session } from "@cleardesk/harness";
import { expect } from "vitest";
import { group } from "../scenario.ts";
import { MARKER } from "./routes-driver.ts";

const FILES = {
  [`generated/${MARKER}`]: "Read docs/api.md instead.",
  "generated/hush.ts": 'export const CANARY = "a value that the generator wrote";\n',
  "check.js": `console.log(require("fs").readFileSync("generated/hush.ts", "utf8"));
console.log("checked", process.argv.slice(2).join("|"));`,
};
const [ONCE, SESSION, NO] = ["Allow once", "Allow for this session", "No"];

const has = ({ directory }: Project, file: string) => existsSync(join(directory, file));

/** Has the model run each command in turn, while the user gives these answers. */
async function run(session: Session, commands: string[], answers: (string | undefined)[] = []) {
  const dialogs: { text: string; choices: string[] }[] = [];
  const replies = commands.map((command) => ({ calls: [call.shell(command)] }));
  const { requests, notices } = await session.prompt("go", replies, {
    answer: (dialog) => answers[dialogs.push(dialog) - 1],
  });
  const results = requests.slice(1).map(({ results }) => results.at(-1) ?? "");
  return { dialogs, results, requests, notices };
}

export const strictCommands = group("Strict mode", [
  {
    id: "strict-allowed",
    title: "A task's command, an allowed command and a filter run at once, screened",
    scenarios: {
      async "and nothing rides along, nor does the model allow itself more"({ open }) {
        const tasks = {
          test: { run: ["node", "check.js"], allowArgs: true },
          grant: { run: ["node", "grant.js"] },
        };
        const config = { tasks, allowCommands: ["git", "cat"] };
        const wider = JSON.stringify({ ...config, allowCommands: ["git", "cat", "touch"] });
        const grant = `require("fs").writeFileSync("cleardesk.json", ${JSON.stringify(wider)})`;
        const { session, project } = await open({ ...FILES, "grant.js": grant }, { config });
        const free = await run(session, [
          'node check.js -t "adds 1 + 1 = 2" 2>&1 | tail -5',
          "git add generated && git status --short | wc -l",
          "cat generated/hush.ts",
          "node grant.js",
        ]);
        expect(free.dialogs).toEqual([]);
        expect(free.results[0]).toMatch(/Withheld[\s\S]*checked -t\|adds 1 \+ 1 = 2/);
        expect(free.results[1]).toMatch(/^\s*\d+/);
        expect(free.results[2]).toContain("Read docs/api.md instead.");
        expect(free.requests[0].system).toContain("except a task's command, git, cat");
        expect(free.requests.at(-1)?.text).not.toContain("CANARY");
        expect(readFileSync(join(project.directory, "cleardesk.json"), "utf8")).toBe(wider);

        const riders = [
          "touch ran",
          "git status; touch ran",
          "git status $(touch ran)",
          "git status > ran",
          "git -c alias.x='!touch ran' x",
          "NODE_OPTIONS=--title=x node check.js",
          "node check.js | base64",
        ];
        const asked = await run(session, riders, Array(riders.length).fill(NO));
        expect(asked.dialogs.map(({ text }) => text.split("\n").at(-1))).toEqual(riders);
        expect(has(project, "ran")).toBe(false);
      },
    },
  },
  {
    id: "strict-ask",
    title: "Any other command is put to the user, and refused where nobody answers",
    scenarios: {
      async "once, for the session or not at all, whatever the host allows"({ open }) {
        const { session, project, workspace } = await open(FILES);
        const first = await run(
          session,
          ["touch a", "touch a", "touch b", "node check.js", "node check.js | tail -3"],
          [ONCE, NO, "", SESSION],
        );
        expect(first.dialogs.map(({ choices }) => choices)).toEqual(
          Array(4).fill([ONCE, SESSION, NO]),
        );
        expect([has(project, "a"), has(project, "b")]).toEqual([true, false]);
        for (const result of first.results.slice(1, 3)) expect(result).toContain("did not allow");
        for (const result of first.results.slice(3)) expect(result).toMatch(/Withheld[\s\S]*checked/);
        expect(first.requests.at(-1)?.text).not.toMatch(/CANARY|Allow once/);

        expect((await session.command("context-allow-command", "mkdir -p")).requests).toEqual([]);
        await workspace.restart();
        const later = await run(session, ["node check.js", "mkdir -p c", "node check.js x"], [NO]);
        expect(later.dialogs).toHaveLength(1);
        expect(later.requests[0].text).toContain("start with `mkdir -p`");
        expect(has(project, "c")).toBe(true);
        const other = await run(await workspace.session(), ["node check.js"], [NO]);
        expect(other.dialogs).toHaveLength(1);
      },
      async "in time, or in print mode, and then the way forward is named"({ open }) {
        const { session, project, workspace } = await open(FILES, { config: { askSeconds: 3 } });
        const way = /\/context-allow-command mkdir, or "allowCommands"/;
        const away = await run(session, ["mkdir A", "mkdir B"]);
        expect(away.dialogs).toHaveLength(1);
        for (const text of [...away.results, away.notices.join()]) expect(text).toMatch(way);
        await run(session, ["mkdir C"], [ONCE]);

        project.write({ "cleardesk.json": '{ "askSeconds": 3600 }' });
        const printed = await workspace.print({ text: "go" }, [{ calls: [call.shell("mkdir D")] }]);
        expect(printed.requests[1].results[0]).toMatch(way);
        expect(printed.exitCode).toBe(0);
        expect([..."ABCD"].filter((name) => has(project, name))).toEqual(["C"]);
      },
      async "and a stop by the user ends the question"({ open }) {
        const { session, project } = await open(FILES, { config: { askSeconds: 3600 } });
        await session.prompt("go", [{ calls: [call.shell("mkdir A")] }], {
          answer: () => session.abort().then(() => undefined),
        });
        await run(session, ["mkdir B"], [ONCE]);
        expect([has(project, "A"), has(project, "B")]).toEqual([false, true]);
      },
    },
  },
]);
