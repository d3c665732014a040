// Runs a session with an earlier release in each real host, and resumes it with this build.
// Usage: node test/upgrade/resume.ts RELEASE, where RELEASE is a built checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type Call, call, createProject, type Host, type Session } from "@cleardesk/harness";
import { block, filler, handleIn } from "../conformance/scenario.ts";
import { cleardeskPlugin, HOST_IDS, startPinnedHost } from "../support/hosts.ts";

const CHECKOUT = join(import.meta.dirname, "../..");
const RELEASE = resolve(process.argv[2] ?? assert.fail("Give the folder of a built release."));

const CONFIG = {
  markers: [{ directory: "closed", guidance: "Ask first." }],
  tasks: { check: { run: ["node", "-e", "0"] } },
  phases: [
    {
      name: "plan",
      blocks: ["plan"],
      gate: ["check"],
      watch: ["model.txt"],
      record: { file: "plan.md", sections: [{ heading: "Steps" }] },
    },
    { name: "code", blocks: ["code"], gate: ["check"] },
  ],
};
const FILES = {
  "cleardesk.json": JSON.stringify(CONFIG),
  "AGENTS.md": ["setup", "plan", "code"].map((name) => block(name, `RULE_${name}`)).join(""),
  "plan.md": "## Steps\n\n1. Go.\n",
  "model.txt": "one\n",
  "closed/a.ts": "export const total = CANARY_multiply(price, quantity);\n",
  "opened/.agent-no-read.md": "",
  "opened/a.ts": "export const allowed = true;\n",
  "early.txt": `<!--ephemeral-->\n${filler("early")}`,
  "late.txt": `<!--ephemeral-->\n${filler("late")}`,
};
// The provider rejects this model's thinking if anything before it has changed.
const MODEL = {
  id: "claude-opus-5-5",
  protocol: "anthropic",
  reasoning: true,
  prefixMismatch: "error",
} as const;

const releasedAdapter = (id: Host["id"]) =>
  join(RELEASE, relative(CHECKOUT, cleardeskPlugin(id).package));

async function work(session: Session, ...calls: Call[]) {
  const replies = calls.map((one, at) => ({ thinking: `Step ${at}`, calls: [one] }));
  const { error, requests } = await session.prompt("Go on", replies);
  assert.ifError(error);
  const { text, results } = requests[requests.length - 1];
  return { text, result: results.at(-1) ?? "", rules: text.match(/RULE_\w+/g) };
}

async function resume(host: Host): Promise<void> {
  using project = createProject(FILES, { commit: true });
  using links = createProject();
  const installed = join(links.directory, "cleardesk");
  symlinkSync(releasedAdapter(host.id), installed);
  await using workspace = await host.open({
    directory: project.directory,
    plugin: { package: installed },
    model: MODEL,
  });
  const session = await workspace.session();
  const readOnce = async (file: string) =>
    handleIn((await work(session, call.read(file), call.read("plan.md"))).text.split(file).pop());

  const early = await readOnce("early.txt");
  await session.command("context-pin", "PIN_keep the API");
  await session.command("context-discard", "setup");
  await session.command("context-allow", "opened");
  await work(session, call.tool("advance_phase", {}));
  await session.compact();
  const late = await readOnce("late.txt");
  assert.deepEqual((await work(session)).rules, ["RULE_code"]);

  await workspace.restart();
  const report = (checkout: string) =>
    JSON.parse(
      execFileSync(
        process.execPath,
        [join(checkout, "apps/cli/dist/main.js"), "report", "--json"],
        {
          cwd: project.directory,
          env: { HOME: host.home, XDG_STATE_HOME: host.stateDirectory },
          encoding: "utf8",
        },
      ),
    );
  const [before, after] = [RELEASE, CHECKOUT].map(report);
  for (const key of ["estimated", "reported", "requests", "gates"])
    assert.partialDeepStrictEqual(after[key], before[key]);
  rmSync(installed);
  symlinkSync(cleardeskPlugin(host.id).package, installed);

  const { text, rules } = await work(session);
  assert.deepEqual(rules, ["RULE_code"]);
  for (const kept of [/PIN_keep/, /Cleardesk receipt/]) assert.match(text, kept);
  assert.doesNotMatch(text, /(early|late) line 40/);
  for (const [step, expected] of [
    [call.tool("recall", { handle: early }), /early line 40/],
    [call.tool("recall", { handle: late }), /late line 40/],
    [call.read("closed/a.ts"), /Ask first/],
    [call.read("opened/a.ts"), /allowed = true/],
  ] as const)
    assert.match((await work(session, step)).result, expected);
  assert.ifError((await session.compact()).error);
  assert.match((await work(session)).text, /PIN_keep/);
  // A new session takes its phase from the lock file that the release wrote.
  assert.deepEqual((await work(await workspace.session())).rules, ["RULE_setup", "RULE_code"]);
  await session.command("context-restore", "setup");
  project.write({ "model.txt": "two\n" });
  assert.deepEqual((await work(session)).rules, ["RULE_setup", "RULE_plan"]);
}

for (const id of HOST_IDS.filter((id) => existsSync(releasedAdapter(id)))) {
  await using host = await startPinnedHost(id);
  await resume(host);
  console.log(`${id}: the release's session carries on`);
}
