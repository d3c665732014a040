// Usage: node test/bench/guidance-hosts.bench.ts [ROUNDS]
// Run it after a build. Each figure is the least of the rounds, in a new host process each time.
import { call, createProject, type Files, type Host } from "@cleardesk/harness";
import { cleardeskPlugin, HOST_IDS, startPinnedHost } from "../support/hosts.ts";
import { guidanceFiles } from "./guidance-files.ts";

const ROUNDS = Number(process.argv[2] ?? 5);
const READS = 20;
const SOURCE = { "pkg3/a.ts": "line\n".repeat(READS) };

const all = Object.entries(guidanceFiles());
const PROJECTS: Record<string, Files> = {
  none: {},
  "700 instructions": Object.fromEntries(all.filter(([file]) => file.includes("/instructions/"))),
  "1,000 files": Object.fromEntries(all),
};

/** Milliseconds from starting the host to its first request, and between later requests. */
async function measure(host: Host, files: Files) {
  using project = createProject({ ...SOURCE, ...files });
  const plugin = cleardeskPlugin(host.id);
  await using workspace = await host.open({ directory: project.directory, plugin });
  const arrivals: number[] = [];
  const replies = Array.from({ length: READS }, (_, read) => () => {
    arrivals.push(performance.now());
    return { calls: [call.read("pkg3/a.ts", { limit: read + 1 })] };
  });
  const began = performance.now();
  const { requests, stderr } = await workspace.print(["Tidy module 3"], replies);
  if (requests.length <= READS) throw new Error(`The run ended early: ${stderr}`);
  const gaps = arrivals.slice(1).map((time, index) => time - arrivals[index]);
  return { start: arrivals[0] - began, request: gaps.sort((a, b) => a - b)[READS / 2] };
}

for (const id of HOST_IDS) {
  await using host = await startPinnedHost(id);
  const least = new Map<string, { start: number; request: number }>();
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, files] of Object.entries(PROJECTS)) {
      const now = await measure(host, files);
      const { start, request } = least.get(name) ?? now;
      least.set(name, {
        start: Math.min(start, now.start),
        request: Math.min(request, now.request),
      });
    }
  const [[, none], ...others] = least;
  for (const [name, { start, request }] of others)
    console.log(
      `${id.padEnd(12)} ${name.padEnd(17)} add ${(start - none.start).toFixed(0)} ms to a start of ${none.start.toFixed(0)} ms (budget 150 ms), and ${(request - none.request).toFixed(1)} ms to a request of ${none.request.toFixed(1)} ms`,
    );
}
