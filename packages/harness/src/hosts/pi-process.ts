import type { Answer, Shown } from "./driver.ts";
import { latch } from "./latch.ts";
import type { Running } from "./sandbox.ts";

export interface PiResponse<Data = unknown> {
  success: boolean;
  error?: string;
  data?: Data;
}

interface Line extends PiResponse {
  type: string;
  id?: string;
  method?: string;
  title?: string;
  options?: string[];
  errorMessage?: string;
  statusText?: string;
  message?: string | { role: string; errorMessage?: string };
}

interface State {
  isStreaming: boolean;
}

/** One `pi --mode rpc` process. */
export class PiProcess {
  readonly #running: Running;
  readonly #pending = new Map<string | undefined, (response: PiResponse) => void>();
  readonly #ended: Promise<PiResponse<never>>;
  readonly #faults: string[] = [];
  #shown: Shown = { notices: [], statuses: [] };
  #settled = latch();
  #answer: Answer | undefined;
  #sent = 0;

  constructor(running: Running) {
    this.#running = running;
    this.#ended = running.ended.then((stderr) => ({
      success: false,
      error: `Pi ended\n${stderr}`,
    }));
    // Not readline: it also splits at U+2028, which JSON leaves unescaped.
    let rest = "";
    running.stdout.setEncoding("utf8").on("data", (text: string) => {
      const lines = text.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      for (const line of lines) this.#receive(JSON.parse(line));
    });
  }

  #receive(line: Line): void {
    const { type, message } = line;
    if (type === "response") {
      this.#pending.get(line.id)?.(line);
      this.#pending.delete(line.id);
    } else if (type === "agent_settled") {
      this.#settled.resolve();
    } else if (line.method === "notify" && typeof message === "string") {
      this.#shown.notices.push(message);
    } else if (line.method === "select") {
      void this.#choose(line);
    } else if (line.method === "setStatus") {
      this.#shown.statuses.push(line.statusText ?? "");
    } else if (type === "message_end" && typeof message === "object") {
      // A retry that succeeds clears the error.
      if (message.role === "assistant") this.#shown.error = message.errorMessage;
    } else if (type === "extension_error") {
      this.#faults.push(String(line.error));
    } else if (type === "compaction_end" && line.errorMessage) {
      this.#shown.error = line.errorMessage;
    }
  }

  async #choose({ id, title = "", options = [] }: Line): Promise<void> {
    const value = this.#answer ? await this.#answer({ text: title, choices: options }) : "";
    if (value === undefined) return;
    const response = {
      type: "extension_ui_response",
      id,
      ...(value ? { value } : { cancelled: true }),
    };
    this.#running.stdin.write(`${JSON.stringify(response)}\n`);
  }

  send<Data>(type: string, fields: object = {}): Promise<PiResponse<Data>> {
    const id = String(++this.#sent);
    const response = new Promise<PiResponse>((resolve) => this.#pending.set(id, resolve));
    this.#running.stdin.write(`${JSON.stringify({ id, type, ...fields })}\n`);
    return Promise.race([response as Promise<PiResponse<Data>>, this.#ended]);
  }

  async ask<Data>(type: string, fields: object = {}): Promise<Data> {
    const { success, data, error } = await this.send<Data>(type, fields);
    if (!success) throw new Error(`Pi refused ${type}: ${error}`);
    return data as Data;
  }

  /**
   * Sends a command and waits until Pi is idle. What it showed at start-up counts for the first.
   */
  async act(type: string, fields: object = {}, answer?: Answer): Promise<Shown> {
    this.#answer = answer;
    this.#settled = latch();
    const response = await this.send<{ disposition?: string }>(type, fields);
    const started = response.data?.disposition === "started";
    if (started || (await this.send<State>("get_state")).data?.isStreaming) {
      const ended = await Promise.race([this.#settled.promise, this.#ended]);
      if (ended) this.#shown.error = ended.error;
    }
    const { error, ...shown } = this.#shown;
    this.#shown = { notices: [], statuses: [] };
    const [fault] = this.#faults.splice(0);
    return { ...shown, error: response.error ?? error ?? fault };
  }

  kill(): Promise<void> {
    return this.#running.kill();
  }
}
