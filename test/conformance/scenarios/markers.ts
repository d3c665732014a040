import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { call, type Project } from "@cleardesk/harness";
import { expect } from "vitest";
import { filler, group } from "../scenario.ts";

const MARKER = ".agent-no-read.md";
const FILES = {
  [`generated/${MARKER}`]: "Read docs/api.md instead.",
  "generated/inner/hush.ts": "export const needle = 'CANARY in the generated code';\n",
  "src/app.ts": "export const needle = 'permitted';\n",
};
const LEAK = /CANARY|hush/;
const link = ({ directory }: Project) =>
  symlinkSync("../generated/inner/hush.ts", join(directory, "src/link.ts"));

export const markers = group("Markers", [
  {
    id: "marker-files",
    title: "Read, list and write are refused",
    scenarios: {
      async "by the given or the resolved path, with guidance once"({ open }) {
        const { session, project } = await open(FILES, { prepare: link });
        const { requests } = await session.prompt("go", [
          { calls: [call.read("src/link.ts")] },
          {
            calls: [
              call.list("generated/inner"),
              call.read("generated/inner/hus.ts"),
              call.write("generated/new.ts", "x"),
              call.edit("src/link.ts", "needle", "pin"),
            ],
          },
          { calls: [call.list(".")] },
        ]);
        const [first, ...rest] = requests[2].results;
        expect(first).toMatch(/Do not retry[\s\S]*Read docs\/api\.md instead/);
        for (const repeat of rest) expect(repeat).toContain("generated/ is still excluded");
        expect(requests[3].results.at(-1)).toContain("generated/ (excluded)");
        for (const request of requests) expect(request.text).not.toMatch(LEAK);
        expect(existsSync(join(project.directory, "generated/new.ts"))).toBe(false);
        expect(readFileSync(join(project.directory, "src/link.ts"), "utf8")).toContain("needle");
      },
      async "an empty or huge marker excludes, in ignored dependencies too"({ open }) {
        const { session } = await open({
          ".gitignore": "node_modules\n",
          [`node_modules/lib/${MARKER}`]: "",
          "node_modules/lib/a.js": "CANARY",
          [`big/${MARKER}`]: "é".repeat(500_000),
          "big/a.js": "CANARY",
        });
        const { requests } = await session.prompt("go", [
          { calls: [call.read("node_modules/lib/a.js"), call.read("big/a.js")] },
        ]);
        const [empty, huge] = requests[1].results;
        expect(empty).toContain("node_modules/lib/ is excluded");
        expect(huge).toContain("é…");
        expect(
          Buffer.byteLength(
            /big\/ is excluded[\s\S]*…/.exec(huge)?.[0].replaceAll("\\n", "\n") ?? "",
          ),
        ).toBeLessThanOrEqual(1024);
        expect(requests[1].text).not.toContain("CANARY");
      },
    },
  },
  {
    id: "marker-search",
    title: "Searches give every permitted hit and nothing else",
    scenarios: {
      async "hidden hits neither show nor use up the limit"({ open }) {
        const crowd = Object.fromEntries(
          Array.from({ length: 1100 }, (_, at) => [`generated/hush${at}.ts`, filler("needle", 1)]),
        );
        const { session } = await open({ ...FILES, ...crowd, "zz/last.ts": "needle at the end\n" });
        const calls = [
          call.grep("needle"),
          call.grep("needle", { include: "*.ts" }),
          call.glob("**/*.ts"),
          call.grep("CANARY"),
          call.grep("needle", { path: "generated" }),
        ];
        const [, request] = (await session.prompt("go", [{ calls }])).requests;
        for (const result of request.results.slice(0, 3)) {
          expect(result).toContain("app.ts");
          expect(result).toContain("last.ts");
          const [hits, skipped] = result.split("[Excluded, so not searched: ");
          expect(skipped).toMatch(/^generated\/\. /);
          expect(hits).not.toMatch(/generated|truncated|[Ll]imit|Found (?!2 )/);
        }
        expect(request.results[3]).toMatch(/^No (matches|files) found/);
        expect(request.results[4]).toContain("is excluded");
        expect(request.text).not.toMatch(/hush|!\*|nowhere/);
      },
    },
  },
  {
    id: "marker-live",
    title: "A new marker counts at once, and one that vanishes holds until the user says",
    scenarios: {
      async "between two calls of one turn"({ open }) {
        const { session, workspace, project } = await open({
          "lib/a.txt": "CANARY inside the library\n",
        });
        const read = { calls: [call.read("lib/a.txt"), call.grep("inside")] };
        const { requests, notices } = await session.prompt("go", [
          () => {
            project.write({ [`lib/${MARKER}`]: "" });
            return read;
          },
          () => {
            rmSync(join(project.directory, "lib", MARKER));
            return read;
          },
        ]);
        expect(notices.join()).toMatch(/marker in lib is gone.*\/context-allow lib/);
        await workspace.restart();
        requests.push(...(await session.prompt("again", [read])).requests);
        for (const { text } of requests) expect(text).not.toContain("CANARY");
        await session.command("context-allow", "lib");
        const [, { results }] = (await session.prompt("now", [read])).requests;
        for (const result of results.slice(-2)) expect(result).toContain("CANARY");
      },
    },
  },
]);
