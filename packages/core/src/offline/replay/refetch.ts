import { cached } from "../../base/cache/cached.ts";
import type { Call, Item, Plan, Result } from "../../contract/item.ts";
import { actionOf, changesFiles } from "../../history/action.ts";
import { formOf } from "../../history/form.ts";
import type { Sizes } from "../../history/meter.ts";
import { stringsIn } from "../../history/placeholder.ts";
import { copiedBy, Losses } from "./losses.ts";
import type { Recording } from "./read-recording.ts";

interface Answered {
  readonly call: Call;
  readonly result: Result;
  readonly texts: readonly string[];
}

const argumentsOf = cached((input: object) => stringsIn(input).join("\n"));

/** Thinking is left out: a recording has at most its summary. */
function textsSent(items: readonly Item[], { changes, receipt = "" }: Plan): string[] {
  const texts = items.flatMap((item, at) => {
    const change = changes[at];
    if (change?.dropped || item.kind === "thinking") return [];
    if (item.kind === "call") return argumentsOf(change?.input ?? item.input);
    return change?.text ?? ("text" in item ? item.text : []);
  });
  return [receipt, ...texts];
}

function answeredIn(items: readonly Item[]): Answered[] {
  const calls = new Map<string, Call>();
  return items.flatMap((item) => {
    if (item.kind === "call") calls.set(item.id, item);
    if (item.kind !== "result") return [];
    const call = calls.get(item.id);
    return call ? { call, result: item, texts: [argumentsOf(call.input), item.text] } : [];
  });
}

/** Makes up the exchanges in which the model fetches what it has lost. */
export class Refetcher {
  readonly #losses = new Losses();
  readonly #recording: Recording;
  /** What each made-up call and result adds to a request. */
  readonly #added = new Map<Item, { kind: keyof Sizes; size: number }>();
  #fetches = 0;

  constructor(recording: Recording) {
    this.#recording = recording;
  }

  /** The exchange that must come before `reply`. Empty if the plan sends all that it copies. */
  before(reply: readonly Item[], items: readonly Item[], plan: Plan): Item[] {
    const copied = copiedBy({
      prose: reply.flatMap((item) => (item.kind === "prose" ? item.text : [])).join("\n"),
      inputs: reply.flatMap((item) => (item.kind === "call" ? item.input : [])),
    });
    const missing = this.#losses.missing(copied, textsSent(items, plan));
    const again = this.#losses.sources(missing, answeredIn(items)).map((old) => this.#repeat(old));
    if (again.length === 0) return [];
    for (const { call, result } of again) {
      const { dialect, directory } = this.#recording;
      const kind = actionOf(call, dialect, directory).kind === "read" ? "reads" : "results";
      this.#added.set(call, { kind: "arguments", size: formOf(call, { ...call, text: "" }).size });
      this.#added.set(result, { kind, size: formOf(result, result).size });
    }
    return [
      { kind: "reply", complete: true },
      ...again.map(({ call }) => call),
      ...again.map(({ result }) => result),
    ];
  }

  /** The bytes of these items that a host without Cleardesk would not have fetched. */
  addedTo(items: readonly Item[]): { kind: keyof Sizes; size: number }[] {
    return items.flatMap((item) => this.#added.get(item) ?? []);
  }

  /** An edit is not made twice: its text is read from the file. */
  #repeat({ call, result, texts }: Answered): { call: Call; result: Result } {
    const id = `fetch_${++this.#fetches}`;
    const { dialect, directory } = this.#recording;
    const action = actionOf(call, dialect, directory);
    if (!changesFiles(action)) return { call: { ...call, id }, result: { ...result, id } };
    const [path = ""] = action.paths;
    const tools = Object.entries(dialect.tools);
    const [tool = "read", shape] =
      tools.find(([, { kind }]) => kind === "read") ??
      tools.find(([, { kind }]) => kind === "shell") ??
      [];
    const input =
      shape?.kind === "shell"
        ? { [shape.command ?? "command"]: `cat ${path}` }
        : { [shape?.path ?? "path"]: path };
    return {
      call: { kind: "call", id, tool, input },
      result: { kind: "result", id, text: texts.join("\n"), failed: false },
    };
  }
}
