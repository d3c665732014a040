// What Cleardesk saves on recorded sessions, played in real hosts with their own file tools and
// billed by the providers' cache rules. apps/docs/pages/benchmarks.md gives the method.
//
//   node savings.bench.ts RECORDINGS [--only REGEX] [--models REGEX] [--policies REGEX] [--keep FOLDER]
//
// CLEARDESK_HOSTS chooses the hosts. `--keep` stores each finished session in a folder, and plays
// none that is already there. Delete its `*cleardesk*` files after a change to the product.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { costOf, type Model } from "@cleardesk/harness";
import { FETCH_COST } from "../../packages/core/src/offline/replay/losses.ts";
import { summarize, type Totals } from "../../packages/core/src/offline/replay/totals.ts";
import { HOST_IDS, startPinnedHost } from "../support/hosts.ts";
import { TRIGGER_TOKENS } from "./savings-peer.ts";
import { checkShell, type Played, play, type Setting } from "./savings-play.ts";
import { readScript } from "./savings-script.ts";
import { Stage } from "./savings-stage.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    models: { type: "string", default: "" },
    policies: { type: "string", default: "" },
    keep: { type: "string" },
  },
});
const [directory] = positionals;
if (!directory) throw new Error("Give the directory that holds the recorded sessions.");
const sessions = readdirSync(directory)
  .filter((name) => /\.jsonl?(\.gz)?$/.test(name) && name.match(flags.only))
  .map((name) => ({ name: name.split(".")[0], script: readScript(join(directory, name)) }));
if (sessions.length === 0) throw new Error(`${directory} holds no such session.`);

const WRITE = 1.25;
const CLAUDE = { id: "claude-sonnet-5", protocol: "anthropic" } as const;
const BINDING = { id: "claude-opus-5-5", protocol: "anthropic", prefixMismatch: "error" } as const;
const GPT = { id: "gpt-5.6", protocol: "openai-responses" } as const;

/** `plain` serves the runs without Cleardesk, whose requests depend on neither price nor binding. */
const MODELS = [
  ...[0.1, 0.05, 0.025].flatMap((read) => [
    { name: `claude-${read}`, read, model: CLAUDE, plain: CLAUDE },
    { name: `binding-${read}`, read, model: BINDING, plain: CLAUDE },
  ]),
  ...[0.1, 0.05].map((read) => ({ name: `gpt-${read}`, read, model: GPT, plain: GPT })),
].filter(({ name }) => name.match(flags.models));

const totalsOf = ({ charge, replies, losses }: Played, read: number): Totals => ({
  requests: replies + losses,
  sent: Object.values(charge).reduce((sum, tokens) => sum + tokens),
  cost: costOf(charge, { read, write: WRITE }) + losses * FETCH_COST,
  cacheBreaks: 0,
  losses,
});

const replies = sessions.flatMap(({ script }) => script.flatMap(({ steps }) => steps)).length;
console.log(`${sessions.length} sessions, ${replies} replies. Task success is not measured.`);

for (const id of HOST_IDS) {
  using stage = new Stage();
  await using host = await startPinnedHost(id);
  const checked = new Set<string>();
  const runs = new Map<string, Played>();

  async function run(at: number, setting: Setting, needed?: string[][]): Promise<Played> {
    const { name, script } = sessions[at];
    const { policy, model } = setting;
    const kind = [policy, model.id, model.cost?.cacheRead ?? []].flat().join("-");
    const key = `${id}-${kind}-${name}`;
    const file = flags.keep && join(flags.keep, `${key}.json`);
    const known =
      runs.get(key) ?? (file && existsSync(file) && JSON.parse(readFileSync(file, "utf8")));
    if (known) return known;
    if (!checked.has(kind)) await checkShell({ host, stage }, setting);
    checked.add(kind);
    const { results, ...played } = await play({ host, stage }, setting, script, needed);
    console.error(`${key}: ${played.replies} replies, ${played.losses} losses`);
    runs.set(key, played);
    if (flags.keep) mkdirSync(flags.keep, { recursive: true });
    if (file) writeFileSync(file, JSON.stringify(played));
    return played;
  }

  for (const { name, read, model, plain: usual } of MODELS) {
    // Claude Code runs only Claude, and its prompt depends on the model.
    if (id === "claude-code" && model === GPT) continue;
    const plain = id === "claude-code" ? model : usual;
    const cost: Model["cost"] = { input: 1, output: 5, cacheRead: read, cacheWrite: WRITE };
    const settings: Setting[] = [{ policy: "cleardesk", model: { ...model, cost } }];
    if (usual === CLAUDE) settings.unshift({ policy: "peer", model: plain });
    for (const setting of settings.filter(({ policy }) => policy.match(flags.policies))) {
      const pairs = [];
      for (const at of sessions.keys()) {
        const bare = await run(at, { policy: "bare", model: plain });
        const isIdle = setting.policy === "peer" && bare.peak <= TRIGGER_TOKENS;
        const managed = isIdle ? bare : await run(at, setting, bare.held);
        pairs.push({ bare: totalsOf(bare, read), managed: totalsOf(managed, read) });
      }
      const { pooled, median, worstCost } = summarize(pairs);
      console.log(
        `${id} ${name} ${setting.policy}: cost ${pooled.cost.toFixed(3)}, median ${median.cost.toFixed(2)},`,
        `worst ${worstCost.toFixed(2)}, sent ${pooled.sent.toFixed(2)}, losses ${(pooled.losses * 100).toFixed(1)}%`,
      );
    }
  }
}
