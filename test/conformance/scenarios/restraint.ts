import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { call, type RecordedRequest } from "@cleardesk/harness";
import { expect } from "vitest";
import { group } from "../scenario.ts";
import { until } from "./programs.ts";
import { MARKER } from "./routes-driver.ts";
import { MCP } from "./routes-tools.ts";

const LINE = 'export const CANARY = "a value that the generator wrote";\n';
const SOURCE = { "generated/hush.ts": LINE };
const FILES = { ...SOURCE, [`generated/${MARKER}`]: "" };
const PLAN_MODE =
  "../../hosts/pi/node_modules/@earendil-works/pi-coding-agent/examples/extensions/plan-mode";

const isReminded = ({ text }: RecordedRequest) => text.includes("failed the same way");

export const restraint = group("Restraint", [
  {
    id: "turn-ends",
    title: "A reply without a call ends the turn",
    scenarios: {
      async "whatever it announces"({ open }) {
        const { session, workspace } = await open();
        await session.prompt("go", [{ text: "This drops the table. I'll proceed as you say so." }]);
        await session.prompt("well", [{ text: "Let me read the file." }]);
        await session.prompt("last");
        expect(workspace.requests.map(({ messages }) => messages.at(-1)?.text)).toEqual([
          "go",
          "well",
          "last",
        ]);
      },
    },
  },
  {
    id: "stalls",
    title: "Only a call that cannot succeed stops the run when it is repeated",
    scenarios: {
      async "a command that ran gets a note, and a refused or invalid call then a stop"({ open }) {
        const { session } = await open(FILES, { config: { shell: "screened" } });
        const repeat = (calls: unknown[], times: number) =>
          session.prompt("go", Array(times).fill({ calls }));
        const polled = await repeat([call.shell("cat ready")], 6);
        expect([polled.requests.length, polled.error]).toEqual([7, undefined]);
        expect(polled.requests.slice(2, 4).map(isReminded)).toEqual([false, true]);
        expect((await repeat([call.read("missing.txt")], 5)).requests).toHaveLength(6);

        for (const hopeless of [
          call.write("cleardesk.json", "{}"),
          call.tool("read", { wrong: 1 }),
          call.tool("no_such_tool"),
        ]) {
          const { requests, error, notices } = await repeat([hopeless], 6);
          expect(requests, requests.at(-1)?.results.at(-1)).toHaveLength(4);
          expect([error, ...notices].join()).toMatch(/same failing call to \w+ 4 times/);
        }
        expect((await session.prompt("again")).requests).toHaveLength(1);
      },
    },
  },
  {
    id: "marker-notices",
    title: "The user hears at once of a marker that turns the shell off, and of a misnamed one",
    scenarios: {
      async "also in a dependency, and only once"({ open }) {
        const { session } = await open({
          [`node_modules/lib/${MARKER}`]: "",
          [`docs/${MARKER}.txt`]: "",
        });
        const { notices, requests } = await session.prompt("hello");
        expect(notices.join()).toContain(
          "need your consent, because node_modules/lib/ is excluded",
        );
        expect(notices.join()).toContain(`docs/${MARKER}.txt excludes nothing`);
        expect(requests[0].text).not.toContain("excludes nothing");
        expect((await session.prompt("again")).notices).toEqual([]);
      },
    },
  },
  {
    id: "policy-tightens",
    title: "A stricter config applies at once, also after an interrupted command",
    scenarios: {
      async "and the user's other changes then count as theirs"({ open }) {
        const { session, project } = await open(SOURCE);
        const turn = session.prompt("go", [{ calls: [call.shell("touch began; sleep 60")] }]);
        await until(() => existsSync(join(project.directory, "began")));
        await Promise.all([session.abort(), turn]);
        const config = { markers: [{ directory: "generated" }], tasks: { a: { run: ["true"] } } };
        project.write({ "cleardesk.json": JSON.stringify(config) });
        const { requests } = await session.prompt("on", [
          { calls: [call.read("generated/hush.ts")] },
        ]);
        expect(requests[1].results.at(-1)).toContain("is excluded");
        expect(requests[0].tools).toContain("run_task");
      },
    },
  },
  {
    id: "plan-extension",
    title: "Cleardesk's writing tools go when an extension takes the host's away",
    scenarios: {
      async "in plan mode, and they return with the host's"({ open }) {
        const extension = realpathSync(new URL(PLAN_MODE, import.meta.url));
        const { session, project } = await open(
          { ...FILES, "a.txt": "" },
          {
            config: { tasks: { make: { run: ["touch", "made"] } } },
            pi: { args: ["--extension", extension] },
          },
        );
        const calls = [
          call.tool("file_op", { op: "delete", path: "a.txt" }),
          call.tool("run_task", { name: "make" }),
        ];
        const onDisk = () =>
          ["a.txt", "made"].filter((name) => existsSync(join(project.directory, name)));
        await session.command("plan");
        const [{ tools }] = (await session.prompt("go", [{ calls }])).requests;
        expect(tools.filter((name) => /file_op|run_task|git_view|write/.test(name))).toEqual([
          "git_view",
        ]);
        expect(onDisk()).toEqual(["a.txt"]);
        await session.command("plan");
        await session.prompt("go", [{ calls }]);
        expect(onDisk()).toEqual(["made"]);
      },
    },
  },
  {
    id: "user-text-unsure",
    title: "A message that the host cannot tell from a command's is held back, never altered",
    scenarios: {
      async "only for excluded lines, and it passes whole when it is sent again"({ open }) {
        const { session } = await open(FILES, { mcpServers: MCP.servers });
        await MCP.connected(session);
        await until(
          async () => (await session.command("notes:quote", "/dev/null")).requests.length > 0,
        );
        for (const names of ["hush.ts", "What is in\ngenerated/hush.ts\nhush.ts"])
          expect((await session.prompt(names)).requests[0].messages.at(-1)?.text).toBe(names);
        const pasted = `Explain this:\n${LINE}Thanks`;
        const held = await session.prompt(pasted);
        expect(held.requests).toEqual([]);
        expect(held.notices.join()).toMatch(/not sent: from line 2.*send it again/);
        expect((await session.prompt(pasted)).requests[0].messages.at(-1)?.text).toBe(pasted);
      },
    },
  },
]);
