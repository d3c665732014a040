import type { MarkerState } from "@cleardesk/core/markers";
import { type Command, InvalidArgumentError } from "commander";

const FAILED = 1;
const LONGEST_TIMEOUT = 86_400;

const EXAMPLES = `
Examples:
  cleardesk markers apply
  cleardesk markers check --json
  cleardesk markers run --timeout 300 -- npm run generate`;

interface Options {
  readonly json?: boolean;
  readonly timeout?: number;
}

export function addMarkers(program: Command): void {
  const markers = program
    .command("markers")
    .description("Keep the markers that cleardesk.json lists on disk.")
    .addHelpText("after", EXAMPLES);
  const subcommand = (name: string, description: string) =>
    markers
      .command(name)
      .description(description)
      .option("--json", "print the result as JSON")
      .addHelpText("after", EXAMPLES);

  subcommand("apply", "Write missing and outdated markers.").action(apply);
  subcommand("check", "Fail if a marker is missing or outdated.").action(check);
  subcommand("run", "Run a generator, then restore every marker.")
    .argument("<command...>", "the program and its arguments, after --")
    .option("--timeout <seconds>", "end the command after this long", parseSeconds)
    .action(run);
}

async function apply({ json }: Options): Promise<void> {
  const { core, root, configured } = await open();
  const markers = await core.applyMarkers(root, configured);
  const words = { unchanged: "unchanged", missing: "created", outdated: "updated" };
  console.log(json ? JSON.stringify({ ok: true, markers }) : table(markers, words));
}

async function check({ json }: Options): Promise<void> {
  const { core, root, configured } = await open();
  const markers = core.checkMarkers(root, configured);
  const ok = markers.every(({ status }) => status === "unchanged");
  console.log(json ? JSON.stringify({ ok, markers }) : table(markers));
  if (ok) return;
  if (!json) console.error("Run `cleardesk markers apply` to write them.");
  process.exitCode = FAILED;
}

async function run(command: string[], { json = false, timeout }: Options): Promise<void> {
  const { core, root, configured } = await open();
  const generator = { command, timeoutSeconds: timeout, keepsStdoutClear: json };
  const faults = await core.runGenerator(root, configured, generator);
  if (json) console.log(JSON.stringify({ ok: faults.length === 0, faults }));
  else for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = FAILED;
}

async function open() {
  const { findRoot, loadConfig } = await import("@cleardesk/core/config");
  const root = findRoot(process.cwd());
  const { markers } = await loadConfig(root);
  return { core: await import("@cleardesk/core/markers"), root, configured: markers };
}

function table(states: readonly MarkerState[], words: Record<string, string> = {}): string {
  const rows = states.map(
    ({ directory, status }) => (words[status] ?? status).padEnd(11) + directory,
  );
  return (
    rows.join("\n") || 'No markers are configured. List them under "markers" in cleardesk.json.'
  );
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InvalidArgumentError(`Give seconds, above 0 and at most ${LONGEST_TIMEOUT}.`);
}
