// From starting each real host to its first request, bare and with a plugin. Linux only.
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

// A host loads its plugin machinery only if it has a plugin, so even this one costs something.
using empty = createProject({
  "package.json": JSON.stringify({
    name: "empty",
    type: "module",
    exports: { ".": "./index.js", "./server": "./index.js" },
    pi: { extensions: ["./pi.js"] },
  }),
  "index.js": 'export default { id: "empty", setup: async () => {}, server: async () => ({}) };\n',
  "pi.js": "export default () => {};\n",
});

console.log(`Time added to a bare start, as the median of ${PAIRS} pairs. Target: 5%.`);
for (const id of HOST_IDS) {
  await using host = await startMeasuredHost(id);
  const plugins = [undefined, { package: empty.directory }, cleardeskPlugin(id)];
  // The first run fills the host's caches.
  await timeStart(host, cleardeskPlugin(id));
  const runs = plugins.map((): Times[] => []);
  for (let round = 0; round < PAIRS; round++)
    for (const turn of plugins.keys()) {
      const at = (round + turn) % plugins.length;
      runs[at].push(await timeStart(host, plugins[at]));
    }
  for (const kind of ["wall", "cpu"] as const) {
    const [bare, idle, guarded] = runs.map((times) => times.map((each) => each[kind]));
    const added = (times: number[]) =>
      `${(100 * median(times.map((time, at) => time / bare[at] - 1))).toFixed(1)}%`;
    console.log(
      `${id} ${kind}: bare ${median(bare).toFixed(0)} ms, an empty plugin ${added(idle)}, Cleardesk ${added(guarded)}`,
    );
  }
}
