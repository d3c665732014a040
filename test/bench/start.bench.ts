// From starting each real host to its first request, with Cleardesk and bare. Linux only.
// Usage: node test/bench/start.bench.ts [PAIRS]
import assert from "node:assert/strict";
import { createProject, type Host, type Plugin } from "@cleardesk/harness";
import { median } from "../../packages/core/src/offline/replay/totals.ts";
import { cleardeskPlugin, HOST_IDS, startMeasuredHost } from "../support/hosts.ts";
import { cpuMs } from "./host-usage.ts";

const PAIRS = Number(process.argv[2] ?? 15);

interface Times {
  wall: number;
  cpu: number;
}

async function timeStart(host: Host, plugin?: Plugin): Promise<Times> {
  using project = createProject({ "AGENTS.md": "Keep it simple.\n" });
  await using workspace = await host.open({ directory: project.directory, plugin });
  let times: Times | undefined;
  const start = performance.now();
  await workspace.print({ text: "go" }, [
    () => {
      times = { wall: performance.now() - start, cpu: cpuMs() };
      return { text: "Done" };
    },
  ]);
  return times ?? assert.fail(`${host.id} sent no request:\n${host.log()}`);
}

console.log(`The median of ${PAIRS} pairs. Target: 5% more than bare.`);
for (const id of HOST_IDS) {
  await using host = await startMeasuredHost(id);
  const plugin = cleardeskPlugin(id);
  // The first run fills the host's caches.
  await timeStart(host, plugin);
  const pairs: { bare: Times; guarded: Times }[] = [];
  while (pairs.length < PAIRS)
    pairs.push(
      pairs.length % 2
        ? { bare: await timeStart(host), guarded: await timeStart(host, plugin) }
        : { guarded: await timeStart(host, plugin), bare: await timeStart(host) },
    );
  for (const kind of ["wall", "cpu"] as const) {
    const usual = median(pairs.map(({ bare }) => bare[kind]));
    const added = median(pairs.map(({ bare, guarded }) => guarded[kind] / bare[kind] - 1));
    console.log(`${id} ${kind}: bare ${usual.toFixed(0)} ms, ${(100 * added).toFixed(1)}% more`);
  }
}
