// The scenarios drive Claude Code without its terminal, which starts up in another order.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { call, createProject, startHost } from "@cleardesk/harness";
import { expect, test } from "vitest";
import { cleardeskPlugin, pinnedBinary } from "../support/hosts.ts";

const PATIENCE = { timeout: 60_000 };
const LINE = 'export const CANARY = "a value that the generator wrote";\n';

/** Without this, a first start would ask questions and look for the vendor's server. */
const accountOf = (directory: string) => ({
  hasCompletedOnboarding: true,
  customApiKeyResponses: { approved: ["scripted"] },
  projects: { [directory]: { hasTrustDialogAccepted: true } },
});

test.runIf(spawnSync("tmux", ["-V"]).status === 0)(
  "in the terminal: a first command, the question, a resumed session and a rewind's summary",
  { timeout: 240_000 },
  async () => {
    using project = createProject({ "gen/.agent-no-read.md": "", "later/a.ts": LINE });
    const { directory } = project;
    using folder = createProject({ account: JSON.stringify(accountOf(directory)), empty: "" });
    const [socket, binary] = ["socket", "host"].map((name) => join(folder.directory, name));
    // Takes the place of `claude --print`, to start the terminal in the harness's private home.
    folder.write({
      host: `#!/bin/sh
export TERM=xterm-256color LANG=C.UTF-8
shift
cp '${folder.directory}/account' "$CLAUDE_CONFIG_DIR/.claude.json"
tmux -S '${socket}' -f '${folder.directory}/empty' new -d -x 120 -y 50 '${pinnedBinary("claude-code")}' "$@"
while tmux -S '${socket}' has-session; do sleep 0.2; done`,
    });
    chmodSync(binary, 0o755);
    const tmux = (...args: string[]) => execFileSync("tmux", ["-S", socket, ...args]).toString();
    const screen = () => spawnSync("tmux", ["-S", socket, "capture-pane", "-p"]).stdout.toString();
    const shows = (text: string) => expect.poll(screen, PATIENCE).toContain(text);
    async function say(text: string) {
      tmux("send-keys", "-l", text);
      await shows(text);
      tmux("send-keys", "Enter");
    }
    using _server = {
      [Symbol.dispose]: () => void spawnSync("tmux", ["-S", socket, "kill-server"]),
    };
    await using host = await startHost({ id: "claude-code", binary, version: "pinned" });
    await using workspace = await host.open({ directory, plugin: cleardeskPlugin("claude-code") });

    const calls = [call.read("later/a.ts"), call.shell("mkdir granted")];
    const first = workspace.print(["/context-status"], [{ calls }, { text: "All finished" }]);
    await shows("Nothing has been sent yet.");
    await say("make a folder");
    await shows("Allow for this session");
    await shows("mkdir granted");
    // A dialog ignores keys for a moment after it opens.
    await expect
      .poll(() => tmux("send-keys", "Enter") + screen(), PATIENCE)
      .toContain("All finished");
    await shows("cleardesk: added ~");
    await say("/exit");
    expect((await first).requests.map(({ text }) => text).join()).toContain("CANARY");
    expect(existsSync(join(directory, "granted"))).toBe(true);

    project.write({ "later/.agent-no-read.md": "" });
    const second = workspace.print(["--continue", "go on"], [{ text: "Went on" }]);
    await shows("Went on");
    await say("/rewind");
    await shows("(current)");
    tmux("send-keys", "Up");
    await shows("❯ go on");
    tmux("send-keys", "Enter");
    await shows("Summarize from here");
    function hasSummary() {
      if (screen().includes("Summarize from here")) tmux("send-keys", "2");
      return workspace.requests.some(({ kind }) => kind === "summary");
    }
    await expect.poll(hasSummary, PATIENCE).toBe(true);
    tmux("kill-server");
    const { requests } = await second;
    expect(requests.map(({ text }) => text).join()).not.toMatch(/CANARY|do not call these tools/);
  },
);
