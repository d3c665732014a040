import { mkdirSync, writeFileSync } from "node:fs";
import { createProject, type Host, type HostId } from "@cleardesk/harness";
import type { Receipt } from "@cleardesk/matrix";
import * as opencode from "@cleardesk/opencode/support";
import { pi } from "@cleardesk/pi/support";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cleardeskPlugin, HOST_IDS, startPinnedHost } from "../support/hosts.ts";
import type { Stage } from "./scenario.ts";
import { TABLE } from "./table.ts";

const DECLARATIONS = { "opencode-v2": opencode.opencodeV2, "opencode-v1": opencode.opencodeV1, pi };
const RECEIPTS = new URL("receipts/", import.meta.url);

function stageOn(host: Host): Stage {
  return {
    id: host.id,
    host,
    async open(files = {}, { config, options, bare, commit, titled, prepare, ...rest } = {}) {
      const project = createProject(
        { ...files, ...(config && { "cleardesk.json": JSON.stringify(config) }) },
        { commit },
      );
      prepare?.(project);
      const plugin = bare
        ? undefined
        : { ...cleardeskPlugin(host.id), ...(options && { options }) };
      const workspace = await host.open({ directory: project.directory, plugin, ...rest });
      onTestFinished(() => workspace.close().finally(project.remove));
      return { project, workspace, session: await workspace.session({ titled }) };
    },
  };
}

/** Runs every scenario on one real host, and writes the receipt that the matrix is built from. */
export function runTable(id: HostId): void {
  describe.runIf(HOST_IDS.includes(id))(id, () => {
    let host: Host;
    const results: Receipt["results"] = [];
    beforeAll(async () => {
      host = await startPinnedHost(id);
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
      const { status } = DECLARATIONS[id].features[feature] ?? {};
      if (status === "not-applicable") continue;
      for (const [scenario, run] of Object.entries(scenarios))
        test(`${feature}: ${scenario}`, async () => {
          const result = { host: id, feature, scenario, passed: false };
          results.push(result);
          const outcome = run(stageOn(host)).then(() => {
            result.passed = true;
          });
          await (status === "unsupported" ? expect(outcome).rejects.toThrow() : outcome);
        });
    }
  });
}
