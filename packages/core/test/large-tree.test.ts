import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { MarkerScan } from "../src/workspace/markers/marker-scan.ts";
import { Conversation } from "./conversation.ts";

const SOURCE = "export const total = CANARY_multiply(price, quantity) + shipping(region);\n";

/** A turn in a tree that is too large to search at every request, and that has no marker yet. */
async function start() {
  const talk = new Conversation({ files: { "gen/a.ts": SOURCE, "a.txt": "one\n" } });
  onTestFinished(() => talk[Symbol.dispose]());
  for (let index = 0; index < 600; index++) mkdirSync(join(talk.project, `d${index}`));
  await talk.say("go").plan();
  const scans = vi.spyOn(MarkerScan.prototype, "find");
  onTestFinished(() => scans.mockRestore());
  return { talk, scans };
}

const ran = (command: string, text: string) => ({ tool: "bash", input: { command }, text });

test("commands that show only the files they name cause no search for markers", async () => {
  const { talk, scans } = await start();
  for (const command of [
    "cat a.txt gen/a.ts",
    "ls -la gen && pwd",
    "sed -n 1,20p a.txt | wc -l",
    "grep -n -A 2 one a.txt; echo done",
    "head -n 5 a.txt 2>/dev/null",
  ]) {
    expect(await talk.admit("bash", { command })).toBeUndefined();
    await talk.reply([ran(command, "one")]).plan();
  }
  await talk.desk.inspect({ session: talk.id });
  expect(scans).not.toHaveBeenCalled();
});

test.each([
  ["node show.js"],
  ["node show.js", "cat a.txt"],
  ["cat gen/a.ts"],
  ["head -n 1 a.txt gen/a.ts"],
  ["cat gen/a.ts -n"],
  ["cat ./*/a.ts"],
  ["cat $(cat name)"],
  ["cat name | xargs cat"],
  ["cd gen && cat a.ts"],
  ["grep -rh total ."],
  ["grep total . -rh"],
  ["sed 'r gen/a.ts' a.txt"],
  ["sort --files0-from name"],
  ["ls -R"],
  ["ls gen"],
  ["ls gen -l"],
])("a marker that comes while %j runs closes its directory in time", async (...commands) => {
  const { talk } = await start();
  for (const command of commands) expect(await talk.admit("bash", { command })).toBeUndefined();
  talk.write({ "gen/.agent-no-read.md": "" });
  talk.reply(commands.map((command) => ran(command, SOURCE)));
  expect(await talk.sendText()).not.toContain("CANARY");
});

test("so does one that comes while a subagent's program runs", async () => {
  const { talk } = await start();
  await talk.desk.admit(`${talk.id}/child`, { id: "c", tool: "bash", input: { command: "make" } });
  talk.write({ "gen/.agent-no-read.md": "" });
  expect(await talk.reply([ran("cat make.log", SOURCE)]).sendText()).not.toContain("CANARY");
});
