import type { Answer, Shown } from "./driver.ts";
import { latch } from "./latch.ts";
import type { Running } from "./sandbox.ts";

interface Question {
  question: string;
  options: { label: string }[];
}

interface Line {
  type: string;
  subtype?: string;
  state?: string;
  text?: string | null;
  content?: string;
  result?: string;
  is_error?: boolean;
  errors?: string[];
  num_turns?: number;
  compact_error?: string;
  request_id?: string;
  request?: { input?: { questions?: Question[] } };
  response?: { request_id: string; error?: string; response?: unknown };
}

/** One `claude -p` process that reads and writes JSON lines, as the vendor's SDK drives it. */
export class ClaudeCodeProcess {
  readonly #running: Running;
  readonly #pending = new Map<string, (response: NonNullable<Line["response"]>) => void>();
  readonly #ended: Promise<{ error: string }>;
  #shown: Shown = { notices: [], statuses: [] };
  #idle = latch();
  #answer: Answer | undefined;
  #hasResult = false;
  #sent = 0;

  constructor(running: Running) {
    this.#running = running;
    this.#ended = running.ended.then((stderr) => ({ error: `Claude Code ended\n${stderr}` }));
    let rest = "";
    running.stdout.setEncoding("utf8").on("data", (text: string) => {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) this.#receive(JSON.parse(line));
    });
  }

  #receive(line: Line): void {
    const { type, subtype, response } = line;
    if (response) this.#pending.get(response.request_id)?.(response);
    else if (type === "control_request") void this.#permit(line);
    else if (subtype === "ui_log") this.#shown.notices.push(line.text ?? "");
    else if (subtype === "informational") this.#shown.notices.push(line.content ?? "");
    else if (subtype === "ui_status") this.#shown.statuses.push(line.text ?? "");
    else if (line.compact_error) this.#shown.error = line.compact_error;
    else if (line.state === "idle" && this.#hasResult) this.#idle.resolve();
    else if (type === "result") {
      this.#hasResult = true;
      if (line.is_error) this.#shown.error = line.result ?? line.errors?.join("\n");
      // A command's answer is the result of a turn without a request.
      else if (line.num_turns === 0 && line.result) this.#shown.notices.push(line.result);
    }
  }

  /** Grants every permission, and plays the user in a dialog of choices. */
  async #permit({ request_id, request: { input = {} } = {} }: Line): Promise<void> {
    const [asked] = input.questions ?? [];
    let response: object = { behavior: "allow", updatedInput: input };
    if (asked) {
      const dialog = { text: asked.question, choices: asked.options.map(({ label }) => label) };
      const choice = this.#answer ? await this.#answer(dialog) : "";
      if (choice === undefined) return;
      response = choice
        ? { behavior: "allow", updatedInput: { ...input, answers: { [asked.question]: choice } } }
        : { behavior: "deny", message: "Dismissed" };
    }
    this.#write({
      type: "control_response",
      response: { subtype: "success", request_id, response },
    });
  }

  #write(line: object): void {
    this.#running.stdin.write(`${JSON.stringify(line)}\n`);
  }

  say(content: string, fields: object = {}): void {
    this.#write({ type: "user", message: { role: "user", content }, ...fields });
  }

  async control(subtype: string, fields: object = {}): Promise<unknown> {
    const request_id = String(++this.#sent);
    const reply = new Promise<{ error?: string; response?: unknown }>((resolve) =>
      this.#pending.set(request_id, resolve),
    );
    this.#write({ type: "control_request", request_id, request: { subtype, ...fields } });
    const given = await Promise.race([reply, this.#ended]);
    if (given.error) throw new Error(`Claude Code refused ${subtype}: ${given.error}`);
    return "response" in given ? given.response : undefined;
  }

  /** Sends a message and waits until the host is idle. What it showed at start-up counts for the first. */
  async act(content: string, fields: object = {}, answer?: Answer): Promise<Shown> {
    this.#answer = answer;
    this.#idle = latch();
    this.#hasResult = false;
    this.say(content, fields);
    const ended = await Promise.race([this.#idle.promise, this.#ended]);
    const shown = { ...this.#shown, ...ended };
    this.#shown = { notices: [], statuses: [] };
    return shown;
  }

  /** Lets the host finish writing its transcript. */
  async quit(): Promise<void> {
    this.#running.stdin.end();
    await this.#ended;
  }

  kill(): Promise<void> {
    return this.#running.kill();
  }
}
