import { symlinkSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { rgPath } from "@vscode/ripgrep";
import { execa } from "execa";
import major from "semver/functions/major.js";
import { FD_STAND_IN } from "./fd-stand-in.ts";
import { makeTemporaryDirectory, removeDirectory, writeFiles } from "./project.ts";

export interface Exit {
  /** Undefined if a signal ended the process. */
  exitCode: number | undefined;
  stdout: string;
  stderr: string;
}

export interface Running {
  stdin: Writable;
  stdout: Readable;
  /** Resolves with the standard error once the process has ended. */
  ended: Promise<string>;
  kill(): Promise<void>;
}

type Variables = Record<string, string>;

const OFFLINE: Variables = {
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
};

/** Runs one host binary in a private home, with none of the user's variables but PATH. */
export class Sandbox {
  readonly home = makeTemporaryDirectory("home");
  readonly stateDirectory = join(this.home, ".local", "state");
  readonly #binary: string;
  readonly #env: Variables;
  readonly #running = new Set<Running>();
  #log = "";
  #isClosed = false;

  constructor(binary: string, variablesFor: (home: string) => Variables) {
    const { home } = this;
    const bin = join(home, "bin");
    const temporary = join(home, "tmp");
    writeFiles(home, { "bin/fd": FD_STAND_IN, "tmp/.keep": "" }, 0o755);
    const windows = process.platform === "win32";
    // A host that starts through `node` on PATH may need version 22. If this is one, it goes first.
    if (!windows && major(process.versions.node) >= 22)
      symlinkSync(process.execPath, join(bin, basename(process.execPath)));
    this.#binary = binary;
    this.#env = {
      ...OFFLINE,
      PATH: [bin, dirname(rgPath), process.env.PATH].join(delimiter),
      HOME: home,
      TMPDIR: temporary,
      ...(windows && { USERPROFILE: home, TEMP: temporary, TMP: temporary }),
      XDG_CONFIG_HOME: join(home, ".config"),
      XDG_DATA_HOME: join(home, ".local", "share"),
      XDG_CACHE_HOME: join(home, ".cache"),
      XDG_STATE_HOME: this.stateDirectory,
      NODE_COMPILE_CACHE: join(home, ".cache", "node"),
      NO_COLOR: "1",
      ...variablesFor(home),
    };
  }

  #options(cwd: string, env: Variables) {
    // A driver restarts a host that has ended, which must not outlive the sandbox.
    if (this.#isClosed) throw new Error("The host is closed");
    return { cwd, env: { ...this.#env, PWD: cwd, ...env }, extendEnv: false, reject: false };
  }

  async run(args: string[], cwd = this.home, env: Variables = {}): Promise<Exit> {
    const { exitCode, stdout, stderr, shortMessage } = await execa(this.#binary, args, {
      ...this.#options(cwd, env),
      stdin: "ignore",
      timeout: 100_000,
    });
    this.#log += stderr;
    return {
      exitCode,
      stdout,
      stderr: exitCode === undefined ? `${shortMessage}\n${stderr}` : stderr,
    };
  }

  start(args: string[], cwd = this.home, env: Variables = {}): Running {
    const child = execa(this.#binary, args, {
      ...this.#options(cwd, env),
      buffer: false,
      killSignal: "SIGKILL",
    });
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr += text;
      this.#log += text;
    });
    const running: Running = {
      stdin: child.stdin,
      stdout: child.stdout,
      ended: child.then(() => {
        this.#running.delete(running);
        return stderr;
      }),
      async kill() {
        child.kill();
        // A command that the host started can outlive it and hold the pipes open.
        child.stdout.destroy();
        child.stderr.destroy();
        await running.ended;
      },
    };
    this.#running.add(running);
    return running;
  }

  log(): string {
    return this.#log;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running].map((running) => running.kill()));
    removeDirectory(this.home);
  }
}
