import type { Receipt } from "../context/receipts/facts.ts";
import { total } from "../history/meter.ts";
import type { Exclusion } from "../workspace/markers/exclusion.ts";
import type {
  DiscardCause,
  Event,
  FiledItem,
  FilingCause,
  Intervention,
  PolicyFile,
  Recorded,
  RequestEvent,
} from "./events.ts";

type Of<Type extends Event["type"]> = Extract<Recorded, { type: Type }>;

/** All that a session remembers: its journal, folded. Nothing else outlives the process. */
export class State {
  opened: Of<"opened"> | undefined;

  /** Block names by the file that defines them. */
  readonly sources = new Map<string, readonly string[]>();
  readonly discarded = new Map<string, DiscardCause>();
  /** Blocks that the user brought back, which a phase does not hide until the next one begins. */
  readonly restored = new Set<string>();
  readonly pins = new Map<string, string>();
  readonly policy: Record<PolicyFile, string> = { config: "", lifecycle: "" };
  readonly refusedPolicy: Partial<Record<PolicyFile, string>> = {};
  closed: readonly Exclusion[] = [];
  /** Counts the changes to `closed`. */
  generation = 0;
  held: readonly Exclusion[] = [];
  readonly allowed = new Set<string>();
  readonly running = new Set<string>();
  readonly told = new Set<string>();
  /**
   * Whether anything was edited since the user last spoke, and the tasks that have run whole since
   * the last edit.
   */
  edited = false;
  readonly checks = new Map<string, Of<"task">>();
  /** The last run of each phase's gate. */
  readonly gates = new Map<string, Of<"gate">>();
  readonly reopened = new Map<string, Of<"reopened">>();
  started: Of<"started"> | undefined;

  agent: Of<"agent"> | undefined;
  readonly prompts = new Map<string, Of<"prompt">>();
  /** The prompt file that began this turn. */
  prompt: Of<"prompt"> | undefined;
  catalogue: Of<"catalogue"> | undefined;
  readonly fetched = new Set<string>();
  /** For each file, how many requests had been made when it was last in use. */
  readonly touched = new Map<string, number>();

  /** By the key of their last entry. */
  readonly requests = new Map<string, Pick<RequestEvent, "generation" | "prefix">>();
  last: Of<"request"> | undefined;
  readonly totals = { requests: 0, sent: 0, bare: 0, breaks: 0 };
  tokensPerByte: number | undefined;
  /** The longest pause that the provider's cache was seen to outlive, in milliseconds. */
  cacheOutlived = 0;
  #pause = 0;
  /** Counts the decisions that change how a single entry goes out. */
  revision = 0;
  readonly filed = new Map<string, FiledItem & { cause: FilingCause }>();
  /** How many bytes stay of texts that were cut for size, or filed by the user. */
  trimmed: ReadonlyMap<string, number> = new Map();
  readonly withheld = new Map<string, Of<"withheld">>();
  /** The file of each template, where known, by the digest of the message that it made. */
  readonly templated = new Map<string, string | undefined>();
  /** By the key of the entry, or the id of the receipt, that they follow. */
  readonly notes = new Map<string, readonly Of<"note">[]>();
  readonly noted = new Set<string>();
  readonly receipts = new Map<string, Receipt>();
  /** Digests of the refusals given, which are our own words and need no screen. */
  readonly refusals = new Set<string>();
  readonly refusedDirectories = new Set<string>();
  /** Since the user last spoke. */
  interventions: Intervention[] = [];
  #turn: string | undefined;

  apply(event: Recorded): void {
    if (event.type === "filed" || event.type === "withheld" || event.type === "note")
      this.revision++;
    switch (event.type) {
      case "opened":
        this.opened = event;
        break;
      case "blocks":
        this.sources.set(event.source, event.names);
        break;
      case "discard":
        this.discarded.set(event.name, event.cause);
        this.restored.delete(event.name);
        break;
      case "restore":
        this.discarded.delete(event.name);
        if (event.cause === "command") this.restored.add(event.name);
        break;
      case "pin":
        this.pins.set(event.name, event.text);
        break;
      case "policy":
        this.policy[event.file] = event.text;
        delete this.refusedPolicy[event.file];
        break;
      case "policy-refused":
        this.refusedPolicy[event.file] = event.digest;
        break;
      case "closed":
        this.closed = event.directories;
        this.generation++;
        break;
      case "held":
        this.held = [...this.held, event.exclusion];
        break;
      case "allowed":
        this.allowed.add(event.directory);
        this.held = this.held.filter(({ directory }) => directory !== event.directory);
        break;
      case "running":
        this.running[event.running ? "add" : "delete"](event.session);
        break;
      case "told":
        this.told.add(event.digest);
        break;
      case "edited":
        this.edited = true;
        this.checks.clear();
        break;
      case "task":
        if (event.whole) this.checks.set(event.name, event);
        break;
      case "gate":
        this.gates.set(event.phase, event);
        if (!event.passed) break;
        this.reopened.delete(event.phase);
        this.restored.clear();
        break;
      case "reopened":
        this.gates.delete(event.phase);
        this.reopened.set(event.phase, event);
        break;
      case "started":
        this.started = event;
        break;
      case "agent":
        this.agent = event;
        break;
      case "prompt":
        this.prompts.set(event.digest, event);
        break;
      case "turn":
        this.prompt = this.prompts.get(event.prompt ?? "");
        break;
      case "catalogue":
        this.catalogue = event;
        break;
      case "fetched":
        this.fetched.add(event.path);
        break;
      case "touched":
        for (const path of event.paths) this.touched.set(path, this.totals.requests);
        break;
      case "request":
        this.#request(event);
        break;
      case "usage":
        this.#usage(event);
        break;
      case "filed":
        for (const item of event.items)
          this.filed.set(item.handle, { ...item, cause: event.cause });
        if (event.cause === "command" || event.cause === "oversize")
          this.trimmed = new Map([
            ...this.trimmed,
            ...event.items.map(({ handle, keep = 0 }) => [handle, keep] as const),
          ]);
        break;
      case "withheld":
        this.withheld.set(event.handle, event);
        break;
      case "templated":
        this.templated.set(event.digest, event.path);
        break;
      case "note":
        this.noted.add(event.id);
        this.notes.set(event.after, [...(this.notes.get(event.after) ?? []), event]);
        break;
      case "receipt":
        this.receipts.set(event.receipt.id, event.receipt);
        // The refusal that carried the guidance may just have been filed.
        this.refusedDirectories.clear();
        break;
      case "refused":
        this.refusals.add(event.digest);
        if (event.directory) this.refusedDirectories.add(event.directory);
        break;
      case "intervened":
        this.interventions.push(event.cause);
        break;
    }
  }

  #request(event: Of<"request">): void {
    this.requests.set(event.through, { generation: event.generation, prefix: event.prefix });
    this.#pause = event.at - (this.last?.at ?? event.at);
    this.last = event;
    if (event.turn !== undefined && event.turn !== this.#turn) {
      this.#turn = event.turn;
      this.interventions = [];
      this.edited = false;
    }
    this.totals.requests++;
    this.totals.sent += total(event.sent);
    this.totals.bare += total(event.bare);
    this.totals.breaks += Number(event.rewritten > 0);
  }

  #usage({ input, cacheRead, cacheWrite }: Of<"usage">): void {
    const tokens = input + cacheRead + cacheWrite;
    if (!this.last || tokens === 0) return;
    this.tokensPerByte = tokens / total(this.last.sent);
    if (cacheRead > tokens / 2) this.cacheOutlived = Math.max(this.cacheOutlived, this.#pause);
  }
}
