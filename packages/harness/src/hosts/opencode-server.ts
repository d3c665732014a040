import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text as readText } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { latch } from "./latch.ts";
import type { Running, Sandbox } from "./sandbox.ts";

/** The host answered a request with an error. Its message is what a user would see. */
class Refusal extends Error {}

export interface HostError {
  name?: string;
  message?: string;
  data?: { message?: string };
}

export const describeError = (error: HostError) =>
  error.data?.message ?? error.message ?? error.name ?? JSON.stringify(error);

// OpenCode 1.19.5 grows by about 20 MB for each project, even a disposed one.
const CONFIG = "opencode.jsonc";
const PROJECTS_PER_PROCESS = 25;

/** One `opencode serve` process, of either version, started on first use. */
export class OpenCodeServer {
  readonly #sandbox: Sandbox;
  readonly #password = randomUUID();
  #openProjects = 0;
  #servedProjects = 0;
  #started: Promise<{ running: Running; url: string }> | undefined;

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
  }

  /**
   * One server holds projects with and without a plugin, so each is configured in its own
   * directory. The `.jsonc` name leaves `opencode.json` to the project. Returns the function that
   * closes it.
   */
  openProject(directory: string, config: object, dispose: () => Promise<unknown>) {
    const path = join(directory, CONFIG);
    writeFileSync(path, JSON.stringify(config), { flag: "wx" });
    const exclude = join(directory, ".git", "info", "exclude");
    if (existsSync(exclude)) appendFileSync(exclude, `/${CONFIG}\n`);
    this.#openProjects++;
    this.#servedProjects++;

    return async () => {
      const worn = --this.#openProjects === 0 && this.#servedProjects >= PROJECTS_PER_PROCESS;
      if (worn) await this.kill();
      else if (this.#started) await dispose();
      rmSync(path, { force: true });
    };
  }

  reconfigure(directory: string, config: object): Promise<void> {
    writeFileSync(join(directory, CONFIG), JSON.stringify(config));
    return this.kill();
  }

  async #start() {
    const args = ["serve", "--hostname", "127.0.0.1", "--port", "0", "--print-logs"];
    const running = this.#sandbox.start(args, this.#sandbox.home, {
      OPENCODE_PASSWORD: this.#password,
      OPENCODE_SERVER_PASSWORD: this.#password,
    });
    for await (const line of createInterface(running.stdout)) {
      const url = /listening on (http:\S+)/.exec(line)?.[1];
      if (!url) continue;
      setImmediate(() => running.stdout.resume());
      return { running, url };
    }
    throw new Error(`OpenCode ended before it listened:\n${await running.ended}`);
  }

  // Not fetch: it gives up on a response after five minutes, and a replayed turn can take longer.
  async #open(method: string, path: string, body?: object): Promise<IncomingMessage> {
    this.#started ??= this.#start();
    const { url } = await this.#started;
    const options = {
      method,
      agent: false,
      auth: `opencode:${this.#password}`,
      headers: body ? { "content-type": "application/json" } : {},
    };
    return new Promise((resolve, reject) => {
      request(url + path, options, resolve)
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
  }

  async send<Result>(method: string, path: string, body?: object): Promise<Result> {
    const response = await this.#open(method, path, body);
    const text = await readText(response);
    const json = text && response.headers["content-type"]?.includes("json");
    const result = json ? JSON.parse(text) : text;
    if ((response.statusCode ?? 0) < 400) return result;
    throw new Refusal(json ? describeError(result) : `HTTP ${response.statusCode} ${text}`);
  }

  /**
   * Runs `action` and collects the server's events meanwhile. Events travel on a connection of
   * their own, so `mark` must then cause one that holds the given token: all earlier ones have
   * arrived by then.
   */
  async watch<Event>(
    path: string,
    action: (events: Event[]) => Promise<unknown>,
    mark: (token: string) => Promise<unknown>,
    react: (event: Event) => Promise<unknown>,
  ): Promise<{ events: Event[]; refusal: string | undefined }> {
    const stream = await this.#open("GET", path);
    const token = randomUUID();
    const events: Event[] = [];
    const connected = latch();
    const marked = latch();
    const parser = createParser({
      onEvent({ data }) {
        const event = JSON.parse(data);
        events.push(event);
        // What it answers may be gone by then.
        react(event).catch(() => {});
        connected.resolve();
        if (data.includes(token)) marked.resolve();
      },
    });
    stream.setEncoding("utf8").on("data", (text: string) => parser.feed(text));
    stream.on("close", connected.resolve).on("close", marked.resolve);
    try {
      await connected.promise;
      const started = this.#started;
      let refusal: string | undefined;
      try {
        await action(events);
      } catch (error) {
        if (started !== this.#started) return { events, refusal: "The host was killed" };
        if (!(error instanceof Refusal)) throw error;
        refusal = error.message;
      }
      await mark(token);
      await marked.promise;
      return { events, refusal };
    } finally {
      stream.destroy();
    }
  }

  async kill(): Promise<void> {
    const started = this.#started;
    this.#started = undefined;
    this.#servedProjects = 0;
    await (await started)?.running.kill();
  }
}
