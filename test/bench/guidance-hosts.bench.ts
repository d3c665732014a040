// Usage: node test/bench/guidance-hosts.bench.ts [ROUNDS]
// Run it after a build. Each figure is the least of the rounds, in a new host process each time.
import { call, createProject, type Files, type Host } from "@cleardesk/harness";
import { cleardeskPlugin, HOST_IDS, startMeasuredHost } from "../support/hosts.ts";
import { guidanceFiles } from "./guidance-files.ts";

const ROUNDS = Number(process.argv[2] ?? 5);
const READS = 20;
const SOURCE = { "pkg3/a.ts": "line\n".repeat(READS) };

const LIST_COMMANDS = {
  "opencode-v2": "/api/command",
  "opencode-v1": "/command",
  pi: "get_commands",
};

/** Milliseconds until the host lists its commands, to its first request, and between later ones. */
async function measure(host: Host, files: Files): Promise<number[]> {
  using project = createProject({ ...SOURCE, ...files });
  const { directory } = project;
  await using workspace = await host.open({ directory, plugin: cleardeskPlugin(host.id) });
  await workspace.restart();
  const began = performance.now();
  const session = await workspace.session();
  const query =
    host.id === "opencode-v2"
      ? `?${new URLSearchParams({ "location[directory]": directory })}`
      : "";
  await session.native(LIST_COMMANDS[host.id] + query);
  const times = [performance.now()];
  const replies = Array.from({ length: READS }, (_, read) => () => {
    times.push(performance.now());
    return { calls: [call.read("pkg3/a.ts", { limit: read + 1 })] };
  });
  const { requests, error } = await session.prompt("Tidy module 3", replies);
  if (requests.length <= READS) throw new Error(`The run ended early: ${error}`);
  const [start, first, ...later] = times.map((time, index) => time - (times[index - 1] ?? began));
  return [start, first, later.sort((a, b) => a - b)[READS / 2]];
}

for (const id of HOST_IDS) {
  await using host = await startMeasuredHost(id);
  const without: number[][] = [];
  const withFiles: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    without.push(await measure(host, {}));
    withFiles.push(await measure(host, guidanceFiles()));
  }
  for (const [at, step] of ["start (budget 150 ms)", "first request", "later request"].entries()) {
    const least = (rounds: number[][]) => Math.min(...rounds.map((figures) => figures[at]));
    const added = (least(withFiles) - least(without)).toFixed(1);
    console.log(
      `${id.padEnd(12)} ${step.padEnd(22)} 1,000 files add ${added} ms to ${least(without).toFixed(1)} ms`,
    );
  }
}
