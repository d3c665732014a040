import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { BINDS_THINKING } from "../../support/models.ts";
import { block, filler, group } from "../scenario.ts";
import { checkOf, script, textOf } from "./programs.ts";

const AGENTS = `Standing rule\n${block("first", "FIRST rules")}${block("second", "SECOND rules")}`;
const advance = { thinking: "Time for the gate.", calls: [call.tool("advance_phase")] };
const PLAN = "## Scope\n\n- May change: `src/**`\n";
const record = { file: "plan.md", sections: [{ heading: "Scope", fields: { "May change": [] } }] };
const blocksIn = ({ text }: { text: string }) => text.match(/[A-Z]+(?= rules)/g) ?? [];

export const phases = group("Phases", [
  {
    id: "phase-gate",
    title: "Blocks follow the phase, which ends when its gate passes",
    scenarios: {
      async "a failure changes nothing, and a change to a watched file reopens"({ open }) {
        const config = {
          tasks: { check: checkOf("model.txt") },
          phases: [
            { name: "one", blocks: ["first"], gate: ["check"], watch: ["model.txt"] },
            { name: "two", blocks: ["second"] },
          ],
        };
        const { session, project } = await open({ "AGENTS.md": AGENTS }, { config });
        const write = (text: string) => ({ calls: [call.write("model.txt", text)] });
        const { requests } = await session.prompt("go", [
          write("bad"),
          advance,
          write("good"),
          advance,
          write("good, and changed by the model"),
        ]);
        expect(requests.flatMap(blocksIn).join()).toBe("FIRST,FIRST,FIRST,FIRST,SECOND,FIRST");
        expect(requests[0].text).toContain('The current phase is "one"');
        expect(requests[2].results.at(-1)).toMatch(/failed[\s\S]*not good yet/);
        expect(requests[5].text).toMatch(/"one" is open again.*model\.txt/);

        const passed = await session.command("context-advance");
        expect(passed.requests).toEqual([]);
        expect(passed.notices.join()).toContain('The phase is now "two"');
        const last = await session.prompt("on", [advance]);
        expect(last.requests.map(blocksIn)).toEqual([["SECOND"], []]);

        project.write({ "model.txt": "spoilt by the user" });
        const failed = await session.command("context-advance");
        expect(failed.notices.join()).toContain("not good yet");
        const mend = [{ calls: [call.read("model.txt")] }, write("good"), advance];
        const [reopened, , , redone] = (await session.prompt("and now", mend)).requests;
        expect(blocksIn(reopened)).toEqual(["FIRST"]);
        expect(reopened.messages.at(-1)?.text).toMatch(/is open again[\s\S]*not good yet/);
        expect(blocksIn(redone)).toEqual(["SECOND"]);
      },
    },
  },
  {
    id: "phase-hand-off",
    title: "A hand-off clears the desk, and documents carry the work to a new session",
    scenarios: {
      async "the request, pins and open findings stay, and an edited record is noticed"({ open }) {
        const config = {
          tasks: { check: checkOf("plan.md") },
          phases: [
            { name: "plan", blocks: ["first"], record },
            { name: "code", blocks: ["second"], gate: ["check"], handoff: ["plan"] },
          ],
        };
        const files = { "AGENTS.md": AGENTS, "notes.txt": filler("scratch") };
        const model = BINDS_THINKING;
        const { session, workspace, project } = await open(files, { config, model, commit: true });
        await session.command("context-pin", "Prices are in cents");
        const { requests } = await session.prompt("Add discounts", [
          { calls: [call.read("notes.txt")] },
          advance,
          { calls: [call.write("plan.md", PLAN), call.write("cleardesk.lock", "{}")] },
          advance,
          advance,
          { calls: [call.tool("recall", { search: "scratch line 7" })] },
        ]);
        expect(requests[2].results.at(-1)).toMatch(/failed[\s\S]*plan\.md/);
        expect(requests[3].text).toContain("scratch line");
        expect(requests[4].text).not.toMatch(/scratch line|FIRST rules/);
        for (const kept of ["Standing rule", "SECOND", "Add discounts", "in cents", PLAN])
          expect(requests[4].text).toContain(kept);
        expect(requests[6].results.at(-1)).toMatch(/notes\.txt[\s\S]*scratch line 7/);
        expect(textOf(project, "cleardesk.lock")).toContain('"phase": "plan"');

        const [fresh] = (await (await workspace.session()).prompt("Go on")).requests;
        expect(blocksIn(fresh)).toEqual(["SECOND"]);
        expect(fresh.text).toContain(PLAN);

        project.write({ "plan.md": `${PLAN}- Risk: low\n` });
        const { requests: again } = await session.prompt("More", [advance]);
        expect(again.map(blocksIn)).toEqual([["FIRST"], ["SECOND"]]);
        expect(again[0].text).toContain("plan.md was edited");
        expect(again[1].text).not.toContain("plan.md was edited");
        for (const kept of ["Add discounts", "in cents", "Risk: low", "not good yet"])
          expect(again[1].text).toContain(kept);
      },
    },
  },
  {
    id: "phase-guards",
    title: "Scope, secrets, dependency and test-probe checks",
    scenarios: {
      async "each gives its finding, and a secret's value is never shown"({ open }) {
        const gate = [
          { guard: "scope", allow: ["src", "test"] },
          { guard: "secrets" },
          { guard: "dependencies" },
          { guard: "test-probe", task: "test" },
        ];
        const config = { tasks: { test: script("0") }, phases: [{ name: "prove", gate }] };
        const { session, project } = await open({ "package.json": "{}" }, { config, commit: true });
        const secret = `ghp_${"a1B2c3D4e".repeat(4)}`;
        project.write({
          "src/a.js": `export const token = "${secret}";\n`,
          "package.json": '{ "dependencies": { "unplanned": "1" } }',
        });
        const [, request] = (await session.prompt("go", [advance])).requests;
        expect(request.results[0]).toMatch(
          /scope: .*package\.json[\s\S]*secrets: .*src\/a\.js[\s\S]*dependencies: .*unplanned[\s\S]*test-probe: /,
        );
        expect(request.text).not.toContain(secret);
      },
    },
  },
]);
