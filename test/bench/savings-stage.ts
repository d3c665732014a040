// Makes a real host's own tools give the recorded results, on the recorded clock.
import { createHash } from "node:crypto";
import { chmodSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Call, call, createProject, type Project } from "@cleardesk/harness";
import { modFiles } from "../claude-code/mod-files.ts";
import type { Work } from "./savings-script.ts";

/** Takes the place of the host's shell, and prints the recorded result. It runs no command. */
const SHELL = `#!/bin/sh
for command; do :; done
sum=$(printf %s "$command" | sha256sum)
result=\${0%/*}/results/\${sum%% *}
cat "$result.txt"
read -r status < "$result.status"
exit "$status"
`;

/**
 * Claude Code wraps each command before its shell gets it, so there a mod gives the recorded result.
 * It also drops the host's notes that a file has changed, which only the staging causes.
 */
const MOD = `on("tool.run", { tool: "Bash" }, async ($, e) => {
  const sum = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(e.command));
  const hex = [...new Uint8Array(sum)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const result = $.plugin.root + "/results/" + hex;
  const stdout = await $.fs.read(result + ".txt");
  if (Number(await $.fs.read(result + ".status"))) return { deny: "Exit code 1\\n" + stdout };
  return { result: { stdout, stderr: "", interrupted: false } };
}).catch(() => ({ deny: "No result was staged." }));
on("prompt.attachment", { type: "edited_text_file" }, () => ({ text: null }));`;

/** A plugin that moves the host's clock on. One server loads it for many workspaces. */
const CLOCK = `import { readFileSync } from "node:fs";
const real = (globalThis.realNow ??= Date.now);
const file = new URL("ahead", import.meta.url);
let [ahead, readAt] = [0, 0];
Date.now = () => {
  const now = real();
  if (now > readAt) {
    readAt = now;
    ahead = Number(readFileSync(file));
  }
  return now + ahead;
};
`;

/** The files that a host needs beside the project. */
export class Stage implements Disposable {
  readonly #folder = createProject({
    shell: SHELL,
    bash: "#!/bin/sh\nexit 0\n",
    ...modFiles("stage", MOD),
    ahead: "0",
    "clock.js": CLOCK,
    "pi.js": 'import "./clock.js";\nexport default () => {};\n',
    "index.js":
      'import "./clock.js";\nexport default { id: "clock", setup() {}, server: async () => ({}) };\n',
    "package.json": JSON.stringify({
      name: "clock",
      type: "module",
      exports: { ".": "./index.js", "./server": "./index.js" },
      pi: { extensions: ["./pi.js"] },
    }),
  });
  readonly clock = { package: this.#folder.directory };
  readonly shell = join(this.#folder.directory, "shell");
  /** How far the host's clock is ahead of the real one, in milliseconds. */
  ahead = 0;

  constructor() {
    chmodSync(this.shell, 0o755);
    chmodSync(join(this.#folder.directory, "bash"), 0o755);
  }

  /** What makes a host use the stand-ins. */
  settingsFor(host: string): Record<string, unknown> {
    if (host !== "claude-code") return { [host === "pi" ? "shellPath" : "shell"]: this.shell };
    const { directory } = this.#folder;
    // Should the mod fail to load, this shell still runs nothing. The clock is for Cleardesk's child.
    const env = {
      CLAUDE_CODE_SHELL: `${directory}/bash`,
      NODE_OPTIONS: `--import=${directory}/clock.js`,
    };
    return { env };
  }

  pause(milliseconds: number): void {
    this.ahead += Math.max(0, milliseconds) || 0;
    this.#folder.write({ next: String(this.ahead) });
    renameSync(join(this.#folder.directory, "next"), join(this.#folder.directory, "ahead"));
  }

  /** Writes what the calls will find. `patches` is for a host that offers no edit or write tool. */
  calls(project: Project, work: readonly Work[], patches = false): Call[] {
    const files = Map.groupBy(work, (each) => (each.kind === "shell" ? "" : each.path));
    for (const [path, group] of files) if (path) stageFile(project, path, group);
    return work.map((each) => {
      if (each.kind === "shell") {
        const name = `results/${createHash("sha256").update(each.command).digest("hex")}`;
        this.#folder.write({ [`${name}.txt`]: each.text, [`${name}.status`]: `${+each.failed}\n` });
        return call.shell(each.command);
      }
      const { path, text } = each;
      if (each.kind === "read")
        return call.read(path, each.from > 1 ? { offset: each.from } : undefined);
      if (!patches)
        return each.kind === "edit" ? call.edit(path, each.old, text) : call.write(path, text);
      const signed = (lines: string, sign: string) => lines.replace(/^/gm, sign);
      const change =
        each.kind === "edit"
          ? `Update File: ${path}\n@@\n${signed(each.old, "-")}`
          : `Add File: ${path}`;
      return call.patch(`*** Begin Patch\n*** ${change}\n${signed(text, "+")}\n*** End Patch`);
    });
  }

  [Symbol.dispose](): void {
    this.#folder.remove();
  }
}

/** A read or an edit that failed finds no file, and so fails again. */
function stageFile(project: Project, path: string, work: readonly Work[]): void {
  const passed = work.filter(({ failed, kind }) => !failed && kind !== "write");
  const lines: string[] = [];
  for (const each of passed)
    if (each.kind === "read")
      for (const [at, line] of each.text.split("\n").entries()) lines[each.from - 1 + at] = line;
  let text = lines.join("\n");
  for (const each of passed)
    if (each.kind === "edit" && !text.includes(each.old)) text += `${text && "\n"}${each.old}`;
  try {
    rmSync(join(project.directory, path), { recursive: true, force: true });
    if (passed.length > 0) project.write({ [path]: text });
  } catch {
    // An earlier read made a file of what is a folder here. The call then fails on both sides.
  }
}
