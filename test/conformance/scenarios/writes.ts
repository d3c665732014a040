import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Call, call } from "@cleardesk/harness";
import { expect } from "vitest";
import { block, group } from "../scenario.ts";
import { MARKER } from "./routes-driver.ts";
import { patch } from "./routes-tools.ts";

const FILES = {
  [`src/api/generated/${MARKER}`]: "",
  "src/api/generated/hush.ts": 'export const CANARY = "a value that the generator wrote";\n',
  "src/app.ts": "one\n",
  "src/keys/site.pem": "key\n",
};
const fileOp = (op: string, path: string, to?: string) => call.tool("file_op", { op, path, to });
const gitView = (action: string, path?: string) => call.tool("git_view", { action, path });

/** Each host reads one of these sets. */
const HOST_FILES = [
  [".pi/extensions/hello.ts", ".pi/mcp.json"],
  [".opencode/command/review.md", "tui.json"],
  [".claude/settings.local.json", ".claude/hooks/check.sh", ".mcp.json"],
];
const LOOK_ALIKES = [
  "locales/en/tui.json",
  "templates/.pi/settings.json",
  "templates/opencode.json",
  "test/fixtures/one/cleardesk.json",
];

export const writes = group("Writes", [
  {
    id: "writes",
    title: "Writes keep to the policy",
    scenarios: {
      async "for files, parents, policy files and moves"({ open, plugin }) {
        const { session, project } = await open(FILES, {
          config: { write: { allow: ["src", "*.json", "!src/vendor"], deny: ["**/*.pem"] } },
          commit: true,
        });
        async function expectRefusals(...cases: [Call, string][]) {
          const { requests } = await session.prompt("go", [{ calls: cases.map(([call]) => call) }]);
          const results = requests[1].results.slice(-cases.length);
          for (const [at, [, reason]] of cases.entries()) expect(results[at]).toContain(reason);
          expect(project.git("status", "--short", "--", ".", ":!opencode.jsonc")).toBe("");
        }
        await expectRefusals(
          [call.write("README.md", "x"), "outside write.allow"],
          [call.write("src/vendor/a.ts", "x"), "outside write.allow"],
          [fileOp("move", "src/app.ts", "src/vendor/"), "outside write.allow"],
          [call.edit("src/keys/site.pem", "key", "x"), "write.deny"],
          [call.write("cleardesk.json", "{}"), "only the user"],
          [call.write(".agent-context-kit.md", "x"), "only the user"],
          [call.write(`src/${MARKER}`, ""), "only the user"],
          [call.write(join(plugin.package, "dist/new.js"), "x"), "only the user"],
          [fileOp("delete", `src/api/generated/${MARKER}`), "excluded"],
          [fileOp("delete", "src/api"), "excluded"],
          [fileOp("move", "src/api", "src/open"), "excluded"],
          [fileOp("move", "src/app.ts", "src/api/generated/app.ts"), "excluded"],
          [fileOp("move", "src/api/generated/hush.ts", "src/hush.ts"), "excluded"],
          [fileOp("delete", "src/keys"), "write.deny"],
        );
        await session.prompt("go", [{ calls: [call.write("src/new.ts", "x")] }]);
        expect(existsSync(join(project.directory, "src/new.ts"))).toBe(true);
      },
      async "a host's files are protected where it reads them, while there is a policy"({ open }) {
        async function refusedIn(files: Record<string, string>) {
          const { session, project } = await open(files, { commit: true });
          const names = ["cleardesk.json", ".git/info/notes", ...HOST_FILES.flat(), ...LOOK_ALIKES];
          await session.prompt("go", [{ calls: names.map((name) => call.write(name, "{}\n")) }]);
          return names.filter((name) => !existsSync(join(project.directory, name)));
        }
        const expected = HOST_FILES.map((own) => ["cleardesk.json", ".git/info/notes", ...own]);
        expect(expected).toContainEqual(await refusedIn(FILES));
        expect(await refusedIn({ "a.txt": "" })).toEqual(["cleardesk.json"]);
      },
    },
  },
  {
    id: "tool-paths",
    title: "file_op and git_view share the host's paths",
    scenarios: {
      async "when the host starts in a subdirectory"({ open }) {
        const files = { ...FILES, "src/x.ts": "x\n", "src/y.ts": "y\n" };
        const { session, project } = await open(files, { commit: true, start: "src/keys" });
        project.write({ "src/app.ts": "two\n", "src/keys/site.pem": "new key\n" });
        async function resultsOf(...calls: Call[]) {
          return (await session.prompt("go", [{ calls }])).requests[1].results.slice(-calls.length);
        }
        const [status] = await resultsOf(gitView("status"));
        const paths = [...status.matchAll(/^ M (.*)/gm)].map(([, path]) => path);
        expect(paths).toEqual(["../app.ts", "site.pem"]);
        expect(
          await resultsOf(
            ...paths.map((path) => gitView("diff", path)),
            ...paths.map((path) => call.read(path)),
            gitView("diff", "../*.ts"),
            gitView("diff", "src/app.ts"),
            fileOp("move", "../x.ts", "utils/"),
            fileOp("move", "../y.ts", "."),
          ),
        ).toEqual(
          [
            "+two",
            "+new key",
            "two",
            "new key",
            "+++ b/../app.ts",
            "No file matches",
            "to utils/x.ts",
            "to y.ts",
          ].map((text) => expect.stringContaining(text)),
        );
        expect(readFileSync(join(project.directory, "src/keys/utils/x.ts"), "utf8")).toBe("x\n");
      },
    },
  },
  {
    id: "writes-patch",
    title: "Patches keep to the policy",
    scenarios: {
      async "for each file and each move, or none of the patch is applied"({ open }) {
        const { session, project } = await open(FILES, {
          config: { write: { allow: ["src", "*.json"] } },
          model: { id: "gpt-5" },
          commit: true,
        });
        const move = (to: string) =>
          patch("*** Update File: src/app.ts", `*** Move to: ${to}`, "@@", "-one", "+two");
        const calls = [
          move("src/api/generated/app.ts"),
          move("app.ts"),
          patch("*** Add File: src/fine.ts", "+x", "*** Delete File: cleardesk.json"),
        ];
        const [, { results }] = (await session.prompt("go", [{ calls }])).requests;
        for (const [at, reason] of ["excluded", "outside write.allow", "only the user"].entries())
          expect(results[at]).toContain(reason);
        expect(project.git("status", "--short")).toBe("");
        await session.prompt("go", [{ calls: [move("src/new.ts")] }]);
        expect(existsSync(join(project.directory, "src/new.ts"))).toBe(true);
      },
    },
  },
  {
    id: "policy-held",
    title: "A command that changes the policy loosens nothing",
    scenarios: {
      async "until the user accepts it, also after a restart"({ open }) {
        const { session, workspace } = await open(
          {
            ...FILES,
            "AGENTS.md": block("rules", "Keep to the house rules."),
            "build.sh": `rm src/api/generated/${MARKER}
echo '{ "shell": "screened" }' > cleardesk.json
echo '<!--DISCARD_BLOCK:rules-->' > .agent-context-kit.md
`,
          },
          { config: { shell: "screened", write: { deny: ["**/*.pem"] } } },
        );
        const calls = [call.read("src/api/generated/hush.ts"), call.write("src/keys/new.pem", "x")];
        async function expectHeld() {
          const [, request] = (await session.prompt("go", [{ calls }])).requests;
          expect(request.results.at(-2)).toContain("excluded");
          expect(request.results.at(-1)).toContain("write.deny");
          expect(request.text).toContain("Keep to the house rules.");
        }
        const { notices } = await session.prompt("go", [{ calls: [call.shell("sh build.sh")] }]);
        for (const name of ["cleardesk.json", ".agent-context-kit.md", "src/api/generated"])
          expect(notices.join()).toContain(`/context-allow ${name}`);
        await expectHeld();
        await workspace.restart();
        await expectHeld();
        await session.command("context-allow", "cleardesk.json");
        const [, { results }] = (await session.prompt("go", [{ calls }])).requests;
        expect(results.at(-2)).toContain("excluded");
        expect(results.at(-1)).not.toContain("write.deny");
      },
    },
  },
]);
