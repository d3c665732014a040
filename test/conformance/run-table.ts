import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createProject, type Host, type HostId, type Plugin, startHost } from "@cleardesk/harness";
import type { Declaration, Receipt } from "@cleardesk/matrix";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cleardeskPlugin, HOST_IDS, pinnedBinary, setupOf } from "../support/hosts.ts";
import type { Scenario, Stage } from "./scenario.ts";
import { TABLE } from "./table.ts";

const RECEIPTS = new URL("receipts/", import.meta.url);

function stageOn(host: Host, adapter: Plugin, { features }: Declaration): Stage {
  return {
    host,
    plugin: adapter,
    applies: (row) => features[row]?.status !== "not-applicable",
    async open(
      files = {},
      { config, options, bare, commit, titled, prepare, start = ".", ...rest } = {},
    ) {
      const project = createProject(
        { ...files, ...(config && { "cleardesk.json": JSON.stringify(config) }) },
        { commit },
      );
      prepare?.(project);
      const plugin = bare ? undefined : { ...adapter, ...(options && { options }) };
      const workspace = await host.open({
        directory: join(project.directory, start),
        plugin,
        ...rest,
      });
      onTestFinished(() => workspace.close().finally(project.remove));
      return { project, workspace, session: await workspace.session({ titled }) };
    },
  };
}

/** A way to run a host that has a column of its own. Without a binary, this machine cannot. */
interface Mode {
  declaration: Declaration;
  binary(): string | undefined;
}

/** Runs every scenario on one real host, and writes the receipt that the matrix is built from. */
export function runTable(hostId: HostId, mode?: Mode): void {
  const declaration = mode?.declaration ?? (setupOf(hostId).support as Declaration);
  const { id } = declaration.host;
  const binary = HOST_IDS.includes(hostId) && (mode ? mode.binary() : pinnedBinary(hostId));
  describe.runIf(binary)(id, () => {
    let host: Host;
    const results: Receipt["results"] = [];
    beforeAll(async () => {
      // For `strict-secrets`: one variable that is named as the host's own are, and one that is not.
      const own = `${id.split("-")[0]?.toUpperCase()}_PLANTED_TOKEN`;
      host = await startHost({
        id: hostId,
        binary,
        env: { [own]: "host", USER_PLANTED_TOKEN: "user" },
        quick: true,
      });
    });
    afterAll(async () => {
      mkdirSync(RECEIPTS, { recursive: true });
      writeFileSync(
        new URL(`${id}.json`, RECEIPTS),
        JSON.stringify({ hosts: { [id]: host.version }, results }),
      );
      await host.close();
    });

    for (const { id: feature, scenarios } of TABLE) {
      const { status, failure, note } = declaration.features[feature] ?? {};
      if (status === "not-applicable") continue;
      const play = (run: Scenario) => run(stageOn(host, cleardeskPlugin(hostId), declaration));
      if (status === "unsupported")
        // A scenario that asks for nothing to happen may pass, so the first to fail is the evidence.
        test(`${feature}: fails as declared`, async () => {
          expect(note && failure, "the note and failure of an unsupported row").toBeTruthy();
          for (const [scenario, run] of Object.entries(scenarios)) {
            const error = await play(run).catch(({ message }) => message);
            if (error === undefined) continue;
            results.push({ host: id, feature, scenario, passed: false, error });
            return expect(error).toContain(failure);
          }
          expect.fail("Every scenario passed");
        });
      else
        for (const [scenario, run] of Object.entries(scenarios))
          test(`${feature}: ${scenario}`, async () => {
            const result = { host: id, feature, scenario, passed: false };
            results.push(result);
            await play(run);
            result.passed = true;
          });
    }
  });
}
