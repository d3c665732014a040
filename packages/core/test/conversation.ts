import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
  Desk,
  type Dialect,
  type Host,
  type Input,
  type Item,
  type Model,
  type Plan,
  type Request,
} from "../src/index.ts";
import { sessionFolder } from "../src/journal/journal.ts";

/** The least that a host could be. Tests of the planner use it; tests of a host use the host. */
export const dialect: Dialect = {
  tools: {
    read: { kind: "read", path: "path" },
    edit: { kind: "edit", path: "path", bulk: ["old", "new"] },
    write: { kind: "write", path: "path", bulk: ["content"] },
    patch: { kind: "patch", bulk: ["text"] },
    bash: { kind: "shell" },
    todo: { kind: "todo" },
    question: { kind: "question" },
    skill: { kind: "skill" },
  },
  fileTools: "read",
  spill: /saved to (.+)$/,
  passages: ({ kind, text }, tool) =>
    kind === "system" || tool === "skill"
      ? [{ start: 0, end: text.length, origin: "instructions" }]
      : [],
};

export const MODEL: Model = { id: "m", protocol: "chat", context: 200_000, output: 4000 };

export const lines = (word: string, count: number): string =>
  Array.from({ length: count }, (_, line) => `${word} ${line} is one line of some output\n`).join(
    "",
  );

export interface Step {
  tool: string;
  input: Input;
  text: string;
  failed?: boolean;
}

interface Setup {
  model?: Partial<Model>;
  files?: Record<string, string>;
  /** Another conversation's, to share its project and its state folder. */
  directory?: string;
  id?: string;
}

/** A session driven item by item, as an adapter would. */
export class Conversation {
  readonly directory: string;
  readonly project: string;
  readonly id: string;
  readonly notices: string[] = [];
  items: Item[] = [{ kind: "system", text: "You are an agent." }];
  model: Model;
  now = 1e12;
  desk: Desk;
  /** Further fields for each request. */
  more: Partial<Request> = {};
  /** Providers that number calls afresh in each reply exist. */
  reusesIds = false;
  compactsWhenAsked = false;
  #isAskedToCompact = false;
  #calls = 0;

  constructor({
    model = {},
    files = {},
    directory = realpathSync(mkdtempSync(join(tmpdir(), "cleardesk-plan-"))),
    id = "s",
  }: Setup = {}) {
    this.directory = directory;
    this.project = join(directory, "project");
    this.id = id;
    this.model = { ...MODEL, ...model };
    this.write({ ".git/HEAD": "", ...files });
    this.desk = this.restart();
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.project, name)), { recursive: true });
      writeFileSync(join(this.project, name), text);
    }
  }

  restart(host: Partial<Host> = {}): Desk {
    this.desk = new Desk(
      {
        id: "test",
        dialect,
        // A subagent is named `PARENT/NAME`.
        lineage: async (id) => ({ parent: /^(.+)\//.exec(id)?.[1] }),
        notify: (_id, { level, text }) => void (level === "status" || this.notices.push(text)),
        trusted: () => true,
        now: () => this.now,
        sessionsDirectory: join(this.directory, "sessions"),
        ...host,
      },
      this.project,
    );
    return this.desk;
  }

  say(text: string): this {
    this.items.push({ kind: "user", text });
    return this;
  }

  reply(steps: Step[] = [], { thinking = "", prose = "" } = {}): this {
    if (this.reusesIds) this.#calls = 0;
    const ids = steps.map(() => `call_${this.#calls++}`);
    this.items.push({ kind: "reply", complete: true });
    if (thinking) this.items.push({ kind: "thinking", text: thinking });
    if (prose) this.items.push({ kind: "prose", text: prose });
    for (const [at, { tool, input }] of steps.entries())
      this.items.push({ kind: "call", id: ids[at], tool, input });
    for (const [at, { text, failed = false }] of steps.entries())
      this.items.push({ kind: "result", id: ids[at], text, failed });
    return this;
  }

  plan(): Promise<Plan> {
    this.now += 1000;
    return this.desk.plan(this.id, {
      items: this.items,
      model: this.model,
      overhead: 0,
      canRecall: true,
      ...this.more,
    });
  }

  /** Compacts as a host does that is asked to. */
  async compact(): Promise<void> {
    const { items } = this;
    const until = await this.desk.tailStart(this.id, items);
    if (until === undefined) return;
    const text = await this.desk.summarize(this.id, { items, until, isAutomatic: true });
    this.items = [items[0], { kind: "summary", text }, ...items.slice(until)];
  }

  /** What the provider would get. */
  async send(): Promise<Item[]> {
    if (this.compactsWhenAsked && this.#isAskedToCompact) await this.compact();
    const { changes, receipt, compaction } = await this.plan();
    this.#isAskedToCompact = compaction === true;
    const sent = this.items.flatMap((item, at): Item[] => {
      const change = changes[at];
      if (!change) return [item];
      if (change.dropped) return [];
      return [
        item.kind === "call"
          ? { ...item, input: change.input ?? item.input }
          : ({ ...item, text: change.text } as Item),
      ];
    });
    if (receipt !== undefined) sent.splice(1, 0, { kind: "user", text: receipt });
    return sent;
  }

  async sendText(): Promise<string> {
    return textOf(await this.send());
  }

  /** Some requests' worth of small talk with a tool. */
  async idle(requests: number): Promise<string> {
    let text = "";
    for (let left = requests; left > 0; left--)
      text = await this.reply([
        { tool: "bash", input: { command: `true ${this.items.length}` }, text: "ok" },
      ]).sendText();
    return text;
  }

  get folder(): string {
    return join(this.directory, "sessions", sessionFolder("test", this.id));
  }

  admit(tool: string, input: Input): Promise<string | undefined> {
    return this.desk.admit(this.id, { id: "call", tool, input });
  }

  async recall(handle: string): Promise<string> {
    let whole = "";
    for (let offset = 1; ; ) {
      const { text } = await this.desk.runTool(this.id, "recall", { handle, offset });
      const more = /\n\[Lines \d+-\d+ of \d+\. Continue with offset=(\d+)\.\]$/.exec(text);
      whole += text.slice(0, more?.index);
      if (!more) return whole;
      offset = Number(more[1]);
    }
  }

  [Symbol.dispose](): void {
    rmSync(this.directory, { recursive: true });
  }
}

export const contentOf = (item: Item): string =>
  item.kind === "call" ? JSON.stringify(item.input) : "text" in item ? item.text : "";

export const textOf = (items: Item[]): string => items.map(contentOf).join("\n");
