// Each host's resident memory over one long session, bare and with Cleardesk. Linux only.
// Usage: node test/bench/host-memory.bench.ts [REQUESTS]
import { setTimeout } from "node:timers/promises";
import { call, createProject, type HostId, type Plugin } from "@cleardesk/harness";
import { median } from "../../packages/core/src/offline/replay/totals.ts";
import { filler } from "../conformance/scenario.ts";
import { cleardeskPlugin, HOST_IDS, startMeasuredHost } from "../support/hosts.ts";
import { cpuMs, residentMb } from "./host-usage.ts";

const REQUESTS = Number(process.argv[2] ?? 600);
const REQUESTS_A_TURN = 20;
const STRETCHES = 6;
/** A host gives memory back while it waits, and no model answers at once. */
const REPLY_MS = 500;

const fileOf = (step: number) => `src/${step % 200}.ts`;
const FILES = Object.fromEntries(
  Array.from({ length: 200 }, (_, step) => [fileOf(step), filler(`file${step}`, 250)]),
);

function callAt(step: number) {
  if (step % 4 === 1) return call.write(`out/${step}.ts`, filler(`new${step}`, 10));
  return step % 4 === 3 ? call.shell(`cat ${fileOf(step)}`) : call.read(fileOf(step));
}

/** The median of each stretch, since memory rises and falls with every collection. */
async function measure(id: HostId, plugin?: Plugin): Promise<number[]> {
  const samples: number[] = [];
  using project = createProject(FILES);
  await using host = await startMeasuredHost(id);
  await using workspace = await host.open({
    directory: project.directory,
    plugin,
    model: { id: "claude-sonnet-5", protocol: "anthropic", context: 200_000 },
    onRequest: () => void samples.push(residentMb()),
  });
  const session = await workspace.session();
  for (let first = 0; first < REQUESTS; first += REQUESTS_A_TURN) {
    const steps = Array.from({ length: REQUESTS_A_TURN - 1 }, (_, at) => async () => {
      await setTimeout(REPLY_MS);
      return { calls: [callAt(first + at)] };
    });
    const { error } = await session.prompt(`Now do part ${first}.`, steps);
    if (error) throw new Error(error);
  }
  const size = samples.length / STRETCHES;
  const stretches = Array.from({ length: STRETCHES }, (_, at) =>
    median(samples.slice(at * size, (at + 1) * size)),
  );
  console.log(
    `${id} ${plugin ? "cleardesk" : "bare"}: ${stretches.map(Math.round).join(", ")} MB; ${(cpuMs() / samples.length).toFixed(0)} ms CPU a request`,
  );
  return stretches;
}

console.log(`Each sixth of ${REQUESTS} requests. Target: flat, and within 15% of bare.`);
for (const id of HOST_IDS) {
  const bare = await measure(id);
  const guarded = await measure(id, cleardeskPlugin(id));
  console.log(
    `${id}: ends at ${(guarded[STRETCHES - 1] / bare[STRETCHES - 1]).toFixed(2)} of bare`,
  );
}
