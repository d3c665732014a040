import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { call, createProject, startHost } from "@cleardesk/harness";
import { expect, test } from "vitest";
import { cleardeskPlugin, HOST_IDS, pinnedBinary } from "./support/hosts.ts";

const ID = "opencode-v2";
const PATIENCE = { timeout: 60_000 };
const exists = (path: string) => expect.poll(() => existsSync(path), PATIENCE).toBe(true);
const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

// The scenarios answer through the server. V2's question belongs to no message, so this checks that
// its terminal shows it all the same.
test.runIf(hasTmux && HOST_IDS.includes(ID))(
  "OpenCode V2's terminal asks about a command, even with --auto",
  async () => {
    using folder = createProject();
    const [socket, binary] = ["socket", "host"].map((name) => join(folder.directory, name));
    const tmux = (...args: string[]) => execFileSync("tmux", ["-S", socket, ...args]).toString();
    const shows = (text: string) =>
      expect.poll(() => tmux("capture-pane", "-p"), PATIENCE).toContain(text);
    // Takes the place of `opencode run`, to start the terminal in the harness's private home.
    folder.write({
      host: `#!/bin/sh
export TERM=xterm-256color LANG=C.UTF-8
tmux -S '${socket}' -f '${folder.directory}/empty' new -d -x 80 -y 24 "'${pinnedBinary(ID)}' --standalone --auto"
while tmux -S '${socket}' has-session; do sleep 0.2; done`,
      empty: "",
    });
    chmodSync(binary, 0o755);
    using project = createProject({ "gen/.agent-no-read.md": "" });
    await using host = await startHost({ id: ID, binary, version: "pinned" });
    const { directory } = project;
    await using workspace = await host.open({ directory, plugin: cleardeskPlugin(ID) });
    const calls = ["mkdir granted", "mkdir denied"].map((line) => ({ calls: [call.shell(line)] }));
    const run = workspace.print([], [...calls, { text: "All finished" }]);
    try {
      await exists(socket);
      await shows("mock");
      tmux("send-keys", "make two folders");
      await shows("make two folders");
      tmux("send-keys", "Enter");
      await shows("Allow for this session");
      await shows("mkdir granted");
      tmux("send-keys", "Enter");
      await exists(join(directory, "granted"));
      await shows("mkdir denied");
      await shows("Allow for this session");
      tmux("send-keys", "3");
      await shows("All finished");
    } finally {
      spawnSync("tmux", ["-S", socket, "kill-server"]);
    }
    expect((await run).requests.at(-1)?.results.at(-1)).toContain("did not allow");
    expect(existsSync(join(directory, "denied"))).toBe(false);
  },
);
