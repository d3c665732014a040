// What phases cost before each request while nothing changes, and what the largest record costs.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseConfig } from "../../packages/core/src/config/parse.ts";
import { changedSince } from "../../packages/core/src/workflow/phases/evidence/hashes.ts";
import { runGate } from "../../packages/core/src/workflow/phases/gate/run-gate.ts";
import { Markers } from "../../packages/core/src/workspace/markers/markers.ts";

const root = mkdtempSync(join(tmpdir(), "phases-bench-"));
const sections = [{ heading: "A", defines: "AC", fields: { Risk: [] } }];
const phases = [
  { name: "watch", watch: ["src/**"] },
  { name: "record", record: { file: "plan.md", sections } },
];
const exclusions = new Markers(root).view();
const run = () => Promise.reject(new Error("These gates have no tasks."));

async function measure(name: string, budget: number, rounds: number, work: () => Promise<unknown>) {
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) await work();
  const { user, system } = process.cpuUsage(before);
  console.log(`${name}: ${((user + system) / 1000 / rounds).toFixed(1)} ms CPU (budget ${budget})`);
}

try {
  for (let n = 0; n < 1000; n++) {
    mkdirSync(join(root, "src", `${n % 50}`), { recursive: true });
    writeFileSync(join(root, "src", `${n % 50}`, `${n}.ts`), `${n}\n`.repeat(500));
  }
  const items = Array.from({ length: 10_000 }, (_, n) => `- AC-${n}: *a* [b](c) d\n`);
  writeFileSync(join(root, "plan.md"), `## A\n- Risk: low\n${items.join("")}`);
  // Files younger than the file system's clock tick are always read again.
  await setTimeout(2100);
  for (const written of phases) {
    const config = parseConfig(JSON.stringify({ phases: [written] }), "cleardesk.json");
    const options = { root, config, exclusions, run };
    for (const phase of config.phases) {
      const { hashes, passed, findings } = await runGate(phase, options);
      if (!passed) throw new Error(findings);
      if (phase.record)
        await measure("gate on a 250 kB record", 500, 5, () => runGate(phase, options));
      else
        await measure("1,000 unchanged files", 10, 100, () => changedSince(hashes, phase, options));
    }
  }
} finally {
  rmSync(root, { recursive: true });
}
