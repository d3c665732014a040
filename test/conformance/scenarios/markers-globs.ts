import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { group } from "../scenario.ts";

const ORDER = `package api

func OrderTotal(count int) int {
	return count * CANARY_rateThatTheGeneratorWrote(17)
}
`;
const FILES = {
  "go.mod": "module example.com/shop\n",
  "api/order.pb.go": ORDER,
  "api/server.go": "package api\n\nfunc Serve() int { return 1 }\n",
  "gen/.agent-no-read.md": "",
  "gen/CANARY_name.txt": "one\n",
};
const markers = [{ files: ["**/*.pb.go"], guidance: "Edit the .proto." }];
const CHANGES = { "api/order.pb.go": ORDER.replace("17", "18"), "gen/CANARY_name.txt": "two\n" };

export const markersGlobs = group("Markers", [
  {
    id: "marker-globs",
    title: "Globs close single files, and a search or status says what it left out",
    scenarios: {
      async "in strict mode"({ open }) {
        const { project, session } = await open(FILES, { config: { markers }, commit: true });
        project.write(CHANGES);
        const calls = [
          call.read("api/order.pb.go"),
          call.write("api/new.pb.go", "package api\n"),
          call.grep("OrderTotal"),
          call.glob("**/*.go"),
          call.list("api"),
          call.tool("git_view", { action: "status" }),
          call.tool("git_view", { action: "diff" }),
          call.tool("assist", { symbol: "OrderTotal" }),
          call.tool("file_op", { op: "delete", path: "api" }),
        ];
        const { requests } = await session.prompt("go", [{ calls }]);
        const [, { results, text }] = requests;
        const [read, write, grep, glob, list, status, diff, assist, removal] = results;
        expect(text).not.toContain("CANARY");
        expect([read, write].join()).toContain("Edit the .proto.");
        for (const refused of [read, write, removal])
          expect(refused).toMatch(/\*\*\/\*\.pb\.go is (still )?excluded/);
        for (const search of [grep, glob]) {
          expect(search).toMatch(/not searched: gen\/, \*\*\/\*\.pb\.go\..*`assist`/);
          expect(search).not.toContain("order.pb.go");
        }
        expect(glob).toContain("server.go");
        expect(list).toContain("order.pb.go (excluded)");
        for (const changes of [status, diff])
          for (const label of ["gen/", "**/*.pb.go"])
            expect(changes).toContain(`${label} is excluded, and has unstaged changes`);
        expect(assist).toContain("func OrderTotal(count int) int");
      },
      async "in screened mode, until the user opens a file"({ open }) {
        const config = { markers, shell: "screened" };
        const { project, session } = await open(FILES, { config, commit: true });
        project.write(CHANGES);
        const commands = ["cat api/order.pb.go", "grep -rn return api", "git diff"];
        const closed = await session.prompt("go", [{ calls: commands.map(call.shell) }]);
        const [, { results, text }] = closed.requests;
        expect(text).not.toContain("CANARY");
        expect(results[1]).toContain("return 1");
        for (const result of results) expect(result).toContain("**/*.pb.go");

        await session.command("context-allow", "api/order.pb.go");
        const opened = await session.prompt("go", [{ calls: [call.shell(commands[0] ?? "")] }]);
        expect(opened.requests[1].results.at(-1)).toContain("CANARY_rate");
      },
    },
  },
]);
