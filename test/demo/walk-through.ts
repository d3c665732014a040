import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { call, createProject, type Message, type Project } from "@cleardesk/harness";
import { cleardeskPlugin, pinnedBinary, startPinnedHost } from "../support/hosts.ts";
import { createOrderApp, lastResult, MARKER } from "./order-app.ts";
import { kilobytes } from "./print.ts";

export const CHECKOUT = resolve(import.meta.dirname, "../..");

const MODEL = { id: "gpt-5.5", cost: { input: 5, output: 30, cacheRead: 0.5, cacheWrite: 0 } };
const REPORTS = "src/reports.ts";
const GIFTS =
  "export const gifts = (orders: Order[]) => new OrderQuery(orders).withIsGiftIs(true).list();";

/** The demo's application as a newcomer has it: Cleardesk is installed, and not yet set up. */
function newcomersProject(): Project {
  const project = createOrderApp();
  for (const file of ["cleardesk.json", MARKER]) rmSync(join(project.directory, file));
  project.write({ ".gitignore": "node_modules\n" });
  project.git("config", "user.name", "Cleardesk");
  project.git("config", "user.email", "demo@example.invalid");
  const installed = {
    cleardesk: "apps/cli",
    "@cleardesk/pi": "packages/pi",
    ".bin": "node_modules/.bin",
  };
  for (const [name, source] of Object.entries(installed)) {
    const link = join(project.directory, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(CHECKOUT, source), link, "junction");
  }
  return project;
}

/** With no `runsDoctor`, doctor finds no host, and so checks only the project. */
function setUp({ directory }: Project, runsDoctor: boolean) {
  using home = createProject({ ".pi/agent/trust.json": JSON.stringify({ [directory]: true }) });
  const system = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !existsSync(join(folder, "pi")));
  const PATH = [...(runsDoctor ? [dirname(pinnedBinary("pi"))] : []), ...system].join(delimiter);
  function cleardesk(...args: string[]): string {
    const { stdout, stderr } = spawnSync(
      process.execPath,
      [join(CHECKOUT, "apps/cli/dist/main.js"), ...args, "--host", "pi"],
      {
        cwd: directory,
        env: { PATH, HOME: home.directory, USERPROFILE: home.directory },
        encoding: "utf8",
      },
    );
    if (!stdout) throw new Error(`cleardesk ${args[0]} failed: ${stderr}`);
    return (
      stdout
        .replaceAll(directory, "~/order-app")
        .replaceAll(home.directory, "~")
        .replaceAll(pinnedBinary("pi"), "/usr/local/bin/pi")
        // An install from git has the adapters in its one package.
        .replaceAll("@cleardesk/pi", "cleardesk")
        .trim()
    );
  }
  return { init: cleardesk("init", "--yes"), doctor: cleardesk("doctor") };
}

/** One line for each call and result, and what people and the model wrote in full. */
function outline(messages: readonly Message[]): string {
  const lines = messages.flatMap(({ role, text, calls = [] }) => {
    if (role === "system") return [];
    if (role === "tool") return `result  [${kilobytes(text)} of output]`;
    const said = text.trim().replace(/\n+/g, "\n        ");
    return [
      ...(said ? [`${role === "user" ? "you  " : "model"}   ${said}`] : []),
      ...calls.map(({ name, args }) => `model   ${name} ${Object.values(args)[0]}`),
    ];
  });
  return lines.join("\n").replace(/\nresult {2}/g, "  ");
}

async function converse({ directory, git }: Project) {
  // The harness lists the plugin by itself.
  rmSync(join(directory, ".pi"), { recursive: true });
  await using host = await startPinnedHost("pi");
  await using workspace = await host.open({
    directory,
    plugin: cleardeskPlugin("pi"),
    model: MODEL,
  });
  const session = await workspace.session();
  const [answer, next] = ["Added `gifts`.", "Now sort it by price."];
  const first = await session.prompt("Add a report of gift orders.", [
    { calls: [call.grep('"isGift":\\w+')] },
    { calls: [call.read(REPORTS)] },
    { calls: [call.edit(REPORTS, "export const unpaid", `${GIFTS}\n\nexport const unpaid`)] },
    { text: answer },
  ]);
  const second = await session.prompt(next, [
    { calls: [call.read("generated/order.ts")] },
    { calls: [call.tool("assist", { symbol: "OrderQuery.orderByPrice*" })] },
    { calls: [call.edit(REPORTS, "(true)", "(true).orderByPriceAscending()")] },
    { calls: [call.tool("run_task", { name: "build" })] },
    { text: "Sorted, and the build passes." },
  ]);
  const third = await session.prompt("Commit it.", [
    { calls: [call.tool("git_view", { action: "status" })] },
    { calls: [call.shell("git add .")] },
    { calls: [call.shell('git commit -q -m "Add a report of gift orders"')] },
    { text: "Committed." },
  ]);
  if (git("status", "--short", REPORTS) !== "") throw new Error("The model could not commit.");
  const { notices } = await session.command("context-status");
  return {
    // Nothing had left by the end of the first turn, so this is what Pi alone would send next.
    before: outline([
      ...(first.requests.at(-1)?.messages ?? []),
      { role: "assistant", text: answer },
      { role: "user", text: next },
    ]),
    after: outline(second.requests[0]?.messages ?? []),
    refusal: lastResult(second.requests[1]),
    assist: lastResult(second.requests[2]),
    status: notices.join("\n"),
    statusLine: stripVTControlCharacters(third.statuses.at(-1) ?? ""),
  };
}

/** The output that the README and the walk-through show, from the real CLI and a real Pi. */
export async function recordWalkThrough({ runsDoctor }: { runsDoctor: boolean }) {
  using project = newcomersProject();
  return { ...setUp(project, runsDoctor), ...(await converse(project)) };
}
