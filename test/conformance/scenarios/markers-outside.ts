import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { call, createProject, type Host } from "@cleardesk/harness";
import { expect } from "vitest";
import { cleardeskPlugin } from "../../support/hosts.ts";
import { group } from "../scenario.ts";
import { MARKER } from "./routes-driver.ts";

const ORDER = 'export const CANARY_total = "a value that the generator wrote";\n';

interface Layout {
  readonly shell: "strict" | "screened";
  /** How the package comes to be near the marker: the repository, a workspace file, or a link. */
  readonly through: "git" | "workspace" | "link";
}

/** Starts the host in one package, beside a marked one. Gives the result of each command. */
async function runBeside(host: Host, { shell, through }: Layout, commands: string[]) {
  using project = createProject(
    {
      "app/cleardesk.json": JSON.stringify({ shell }),
      "app/main.ts": "export const permitted = 1;\n",
      [`sdk/${MARKER}`]: "Read docs/api.md instead.",
      "sdk/order.ts": ORDER,
      ...(through === "workspace" && { "pnpm-workspace.yaml": "packages: [app, sdk]\n" }),
    },
    { commit: true },
  );
  const directory = join(project.directory, "app");
  project.write({ "sdk/order.ts": ORDER.replace("wrote", "rewrote") });
  if (through !== "git") rmSync(join(project.directory, ".git"), { recursive: true });
  if (through === "link") symlinkSync("../sdk", join(directory, "generated"));
  await using workspace = await host.open({ directory, plugin: cleardeskPlugin(host.id) });
  const session = await workspace.session();
  const { requests } = await session.prompt("go", [{ calls: commands.map(call.shell) }]);
  const [, { results, text }] = requests;
  expect(text).not.toContain("CANARY");
  return results;
}

export const markersOutside = group("Markers", [
  {
    id: "markers-outside",
    title: "A marker counts in a linked directory and in a sibling package",
    scenarios: {
      async "in strict mode"({ host }) {
        for (const [through, command] of [
          ["link", "cat generated/order.ts"],
          ["workspace", "cat ../sdk/order.ts"],
        ] as const)
          expect(await runBeside(host, { shell: "strict", through }, [command])).toEqual([
            expect.stringContaining("excluded"),
          ]);
      },
      async "in screened mode"({ host }) {
        const linked = await runBeside(host, { shell: "screened", through: "link" }, [
          "cat generated/order.ts",
          "grep -Rn const .",
        ]);
        const sibling = await runBeside(host, { shell: "screened", through: "git" }, [
          "cat ../sdk/*",
          "grep -rn const .. --exclude-dir=.git",
          "git diff",
        ]);
        for (const [named, searched] of [linked, sibling]) {
          expect(named).toContain("../sdk/ is excluded");
          expect(searched).toContain("permitted");
          expect(searched).toContain("from excluded ../sdk/");
        }
        expect(sibling[2]).toContain("from excluded ../sdk/");
      },
    },
  },
]);
