// What the plugin adds inside each real host to a request, warm and cold.
// Usage: node test/bench/overhead.bench.ts [--peer DIRECTORY] [--sizes 600,5000]
// The peer is another OpenCode 1.x plugin, timed in the same way.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { call, createProject, type Host, type Plugin } from "@cleardesk/harness";
import { median } from "../../packages/core/src/offline/replay/totals.ts";
import { cleardeskPlugin, HOST_IDS, startMeasuredHost } from "../support/hosts.ts";

const { values } = parseArgs({
  options: {
    peer: { type: "string" },
    sizes: { type: "string", default: "600,5000" },
  },
});
const WARM_REQUESTS = 30;
const PROBE = new URL("probes/probe.js", import.meta.url).href;

function probe(isFirst: boolean) {
  const manifest = {
    name: `probe-${isFirst}`,
    type: "module",
    exports: { ".": "./index.js", "./server": "./index.js" },
    pi: { extensions: ["./pi.js"] },
  };
  const entry = (name: string) =>
    `import { ${name} } from "${PROBE}";\nexport default ${name}(${isFirst});\n`;
  return createProject({
    "package.json": JSON.stringify(manifest),
    "index.js": entry("opencodeProbe"),
    "pi.js": entry("piProbe"),
  });
}

async function timeRequests(host: Host, plugin: Plugin, messages: number) {
  using first = probe(true);
  using last = probe(false);
  using project = createProject({ "AGENTS.md": "Keep it simple.\n" });
  await using workspace = await host.open({
    directory: project.directory,
    plugin: { package: first.directory },
    extraPlugins: [plugin, { package: last.directory }],
    // Wide enough that the whole history is planned, rather than filed under a receipt.
    model: { id: "claude-sonnet-5", context: 100_000_000 },
  });
  const session = await workspace.session();
  const times = () =>
    readFileSync(join(project.directory, "times.txt"), "utf8")
      .trim()
      .split("\n")
      .map((line): number[] => JSON.parse(line));
  const request = async (count: number) => {
    project.write({ "messages.txt": String(count) });
    const { error } = await session.prompt("go");
    if (error) throw new Error(error);
    return times().at(-1) as number[];
  };
  const unseen = await request(messages);
  // One turn of tool calls, as most requests are.
  const steps = Array.from({ length: WARM_REQUESTS }, (_, at) => () => {
    project.write({ "messages.txt": String(messages + 2 * (at + 1)) });
    return { calls: [call.read("messages.txt")] };
  });
  await session.prompt("go", steps);
  const ofSteps = times().slice(-WARM_REQUESTS);
  const warm = [0, 1].map((clock) => median(ofSteps.map((step) => step[clock])));
  await workspace.restart();
  return { warm, resumed: await request(messages + 2 * WARM_REQUESTS + 2), unseen };
}

/** The bytes of a session's first request. */
async function firstRequest(host: Host, plugin?: Plugin): Promise<number> {
  using project = createProject();
  await using workspace = await host.open({ directory: project.directory, plugin });
  const { requests } = await (await workspace.session()).prompt("go");
  return Buffer.byteLength(requests[0].raw);
}

const shown = ([thread, all]: number[]) => `${thread.toFixed(1)} (${all.toFixed(1)})`;

console.log("CPU ms of the request's thread, and in brackets of all the host's threads.");
console.log("Targets: 700 bytes; a tenth of the peer's time at 600 messages.");
for (const id of HOST_IDS) {
  await using host = await startMeasuredHost(id);
  // DCP, the peer that the manual compares with, would otherwise look for updates.
  if (values.peer && id === "opencode-v1")
    writeFileSync(join(host.home, ".config/opencode/dcp.jsonc"), '{"autoUpdate":false}');
  const plugins = {
    cleardesk: cleardeskPlugin(id),
    ...(values.peer && id === "opencode-v1" && { peer: { package: values.peer } }),
  };
  const bareBytes = await firstRequest(host);
  for (const [name, plugin] of Object.entries(plugins))
    console.log(`${id} ${name}: ${(await firstRequest(host, plugin)) - bareBytes} bytes added`);
  for (const [name, plugin] of Object.entries(plugins))
    for (const messages of values.sizes
      .split(",")
      .map(Number)
      .slice(0, name === "peer" ? 1 : undefined)) {
      const { warm, resumed, unseen } = await timeRequests(host, plugin, messages);
      console.log(
        `${id} ${name}, ${messages} messages: warm ${shown(warm)}, resumed ${shown(resumed)}, never seen ${shown(unseen)}`,
      );
    }
}
