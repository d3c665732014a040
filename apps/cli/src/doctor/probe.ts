import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import { CONFIG_FILE, type Config, MARKER } from "@cleardesk/core/config";
import type { Check } from "@cleardesk/core/setup";
import {
  call,
  createProject,
  type Files,
  type Host,
  type Plugin,
  type Session,
} from "@cleardesk/harness";
import { fail, ok, RUN_INIT } from "./check.ts";

/** What is tried: the user's plugin, guard and modes, without anything else of their project. */
export interface Subject {
  plugin: Plugin;
  /** The user's guard, if there is one, and its path in a project. */
  guard: { path: string; text: string } | undefined;
  config: Config;
}

interface Trial {
  host: Host;
  signal: AbortSignal;
}

const CLOSED = "canary-closed-7f3a";
const OPEN = "canary-open-7f3a";
const RULE = "canary-rule-7f3a";
const ONCE = "canary-once-7f3a";
const GUIDANCE = "canary-guidance-7f3a";
const TASK = "canary-task-7f3a";

const PHASE = "canary-phase-7f3a";
const INSTRUCTION = "canary-instruction-7f3a";
/**
 * Expiry waits until an edit repays its cache rewrite. These prices make that free, so the trial
 * need not wait.
 */
const NO_CACHE = { cost: { input: 1, output: 1, cacheRead: 1, cacheWrite: 1 } };
const OLD = "canary-old-7f3a";

const UPDATE = "Use a tested version of the host, or update Cleardesk.";

const block = (name: string, text: string) =>
  `<!--BLOCK_ID:${name}-->\n${text}\n<!--/BLOCK_ID:${name}-->\n`;

function canaryProject({ shell, compaction, tasks: own }: Config): Files {
  // The user's tasks are declared, because plugin options may name them. None is run.
  const tasks = {
    ...own,
    canary: { run: ["node", "-e", `console.log("${TASK}"); process.exit(1)`] },
  };
  const phases = [{ name: "first", blocks: ["phase"] }, { name: "second" }];
  return {
    [CONFIG_FILE]: JSON.stringify({ shell, compaction, tasks, phases }),
    "AGENTS.md": block("canary", RULE) + block("phase", PHASE),
    ".github/instructions/canary.instructions.md": `---\napplyTo: guided.txt\n---\n${INSTRUCTION}\n`,
    "closed/api.ts": `export function canary(size: number): string {\n  return "${CLOSED}";\n}\n`,
    // Enough search hits for expiry to be worth filing them, and too few for a host to cut the
    // output.
    "old.txt": `aging ${OLD} ${"filler ".repeat(40)}\n`.repeat(80),
    "guided.txt": "A file with an instruction\n",
    [`closed/${MARKER}`]: GUIDANCE,
    "closed/source.txt": `needle ${CLOSED}\n`,
    "open.txt": `needle ${OPEN}\n`,
    "once.txt": `<!--ephemeral-->\n${`${ONCE} is a line that is sent once\n`.repeat(40)}`,
  };
}

/** Ends the host before it rejects, so that nothing is left writing to the scratch project. */
async function endOnAbort(host: Host, signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, "abort");
  await host.close();
  throw signal.reason;
}

async function inScratch<Result>(
  { host, signal }: Trial,
  files: Files,
  plugin: Plugin | undefined,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const project = createProject(files);
  const run = async () => {
    const workspace = await host.open({ directory: project.directory, plugin, model: NO_CACHE });
    return work(await workspace.session()).finally(workspace.close);
  };
  return Promise.race([run(), endOnAbort(host, signal)]).finally(project.remove);
}

const verdict = (id: string, claim: string, holds: boolean | undefined, fix = UPDATE): Check =>
  holds ? ok(id, claim) : fail(id, `Not live: ${claim}`, fix);

/** Judges each feature by what the scripted provider received from the real host. */
export async function probe(trial: Trial, { plugin, guard, config }: Subject): Promise<Check[]> {
  const { host } = trial;
  const guardFile = guard === undefined ? {} : { [guard.path]: guard.text };
  const files = { ...canaryProject(config), ...guardFile };
  const checks = await inScratch(trial, files, plugin, async (session) => {
    const { requests, notices, error } = await session.prompt("Hello");
    const [first] = requests;
    if (first?.tools.includes("recall"))
      return [
        ok("load", "the host loads Cleardesk"),
        ...(await probeFeatures(session, first.text, config, plugin)),
      ];
    const fix = `Check that ${plugin.package} is built and complete. Reinstall it, then run \`cleardesk init\`.`;
    const outcome = first ? "the host carries on without it" : "requests stop";
    // The load guard's message only says that Cleardesk did not load, so it is no help in finding
    // why.
    const isGuards = (text: string) => guard && text.includes(basename(guard.path));
    const said = [...notices, error].find((text) => text && !isGuards(text));
    const cause = said ?? importError(plugin.package, host.home);
    return [
      fail(
        "load",
        `Cleardesk does not load, and ${outcome}${cause ? `: ${cause.trim().slice(0, 500)}` : ""}`,
        fix,
      ),
    ];
  });
  if (guard === undefined) return checks;
  const { requests } = await inScratch(trial, files, undefined, (session) =>
    session.prompt("Hello"),
  );
  return [
    ...checks,
    verdict("guard", "requests stop if Cleardesk fails to load", requests.length === 0, RUN_INIT),
  ];
}

const IMPORT_SELF =
  'import(require("./package.json").name).catch((error) => console.log(error.message))';

/** Some hosts do not even log why a plugin failed, so Node is asked to import it. */
function importError(directory: string, home: string): string | undefined {
  const env = { HOME: home, USERPROFILE: home };
  const options = { cwd: directory, env, encoding: "utf8", timeout: 10_000 } as const;
  return spawnSync(process.execPath, ["--eval", IMPORT_SELF], options).stdout;
}

async function probeFeatures(
  session: Session,
  opening: string,
  config: Config,
  plugin: Plugin,
): Promise<Check[]> {
  const discard = await session.command("context-discard", "canary");
  // Plugin options replace the scratch project's tasks with the user's, which are not ours to run.
  const runsTask = plugin.options?.tasks === undefined;
  const { requests } = await session.prompt("Look around", [
    { calls: [call.read("closed/source.txt")] },
    { calls: [call.grep("needle")] },
    { calls: [call.shell("cat closed/source.txt")] },
    { calls: [call.read("once.txt")] },
    { calls: [runsTask ? call.tool("run_task", { name: "canary" }) : call.list(".")] },
    ({ results }) => ({
      calls: [call.tool("recall", { handle: /recall (\w+)\]/.exec(results[3] ?? "")?.[1] })],
    }),
  ]);
  /**
   * Passes if the result of a step, as the next request carried it, has `wanted` and no closed
   * text.
   */
  const carries = (step: number, wanted = "") => {
    const result = requests[step + 1]?.results.at(-1);
    return result?.includes(wanted) && !result.includes(CLOSED);
  };
  const checks = [
    verdict(
      "commands",
      "slash commands run without a model request",
      !discard.error && discard.requests.length === 0,
    ),
    verdict(
      "blocks",
      "a discarded block leaves the prompt",
      opening.includes(RULE) && requests[0]?.text.includes(RULE) === false,
    ),
    verdict("marker-read", "reading a marked directory is refused", carries(0, GUIDANCE)),
    verdict("marker-search", "searches skip a marked directory", carries(1, OPEN)),
    verdict("shell", `the shell cannot read a marked directory (${config.shell})`, carries(2)),
    verdict(
      "consume-once",
      "output tagged for one use is sent once",
      carries(3, ONCE) && requests[5]?.text.includes(ONCE) === false,
    ),
    verdict("recall", "what has left can be recalled", carries(5, ONCE)),
    ...(runsTask ? [verdict("tasks", "tasks run and report", carries(4, TASK))] : []),
    ...(await probeLifetimes(session, config, plugin)),
  ];
  if (config.compaction === "model") return checks;
  const compaction = await session.compact();
  const [next] = (await session.prompt("Go on")).requests;
  const isReceipt = compaction.requests.length === 0 && next?.text.includes("[Cleardesk receipt");
  return [
    ...checks,
    verdict("compaction", "compaction writes a receipt without a model", isReceipt),
  ];
}

/**
 * Plugin options win over the scratch project's config, so a feature that they set is left out.
 * Nothing is written, because an edit would run the tasks that they list under `verify`.
 */
async function probeLifetimes(
  session: Session,
  config: Config,
  { options = {} }: Plugin,
): Promise<Check[]> {
  const { requests } = await session.prompt("Work on", [
    { calls: [call.tool("assist", { symbol: "canary" }), call.read("guided.txt")] },
    { calls: [call.grep("aging")] },
    { calls: [call.list(".")] },
    { calls: [call.read("open.txt")] },
    { calls: [options.phases ? call.list(".") : call.tool("advance_phase", {})] },
    { calls: [call.list(".")] },
  ]);
  const [first = "", second = "", third = ""] = requests.map(({ text }) => text);
  // Finished work leaves at the start of a turn.
  const last = (await session.prompt("Next")).requests[0]?.text ?? third;
  const comes = (text: string) => !first.includes(text) && second.includes(text);
  const goes = (text: string) => third.includes(text) && !last.includes(text);
  const checks = [
    verdict(
      "assist",
      "Assist gives a signature without its body",
      comes("canary(size: number)") && !second.includes(CLOSED),
    ),
    verdict("guidance", "an instruction arrives with its file", comes(INSTRUCTION)),
    verdict("phases", "a phase's instructions leave when it ends", goes(PHASE)),
    verdict("expiry", "old content leaves by itself", goes(OLD)),
  ];
  return checks.filter(({ id }) => !(id in options) && (id !== "expiry" || config.expiry.enabled));
}
