import type { FiledItem, FilingCause, FoldedItem, Of, Recorded } from "../format/events.ts";
import type { Fact, Receipt } from "../format/receipt.ts";

/** The history that has left the request, and can be recalled. */
export class FilingState {
  /** By handle. */
  readonly items = new Map<string, FiledItem & { cause: FilingCause }>();
  /** How many bytes stay of texts that were cut for size, or filed by the user. */
  trimmed: ReadonlyMap<string, number> = new Map();
  /** The calls that records stand for, by their handles. */
  readonly folded = new Map<string, FoldedItem & { cause: FilingCause }>();
  /** The handles of what the user has brought back. */
  readonly restored = new Set<string>();
  /** The keys of thinking that has left. */
  readonly shed = new Set<string>();
  /** The results that end settled records. */
  readonly settled = new Set<string>();
  readonly tidied = new Map<string, Of<"tidied">>();
  /** The digests of files as they were read, by call and path. */
  readonly reads = new Map<string, string>();
  /** How often the model has recalled folded text, or read an unchanged file again after it left. */
  fetchedBack = 0;
  readonly #lastRead = new Map<string, { digest: string; hasLeft?: boolean }>();
  readonly receipts = new Map<string, Receipt>();
  receiptBudget = Number.POSITIVE_INFINITY;
  /** The instructions that receipts carry, by their file or else their handle. */
  readonly instructions = new Map<string, Fact & { kind: "instructions" }>();
  /** `cleardesk clean` has removed what this session stored earlier. */
  wasCleaned = false;
  /** Whether the request being planned has folded anything. */
  hasJustFolded = false;

  apply(event: Recorded): void {
    if (event.type === "cleaned") this.wasCleaned = true;
    if (event.type === "request") this.hasJustFolded = false;
    if (event.type === "folded") this.#fold(event);
    if (event.type === "unfolded") for (const call of event.calls) this.folded.delete(call);
    if (event.type === "unfiled") this.#unfile(new Set(event.handles));
    if (event.type === "settled") this.settled.add(event.through);
    if (event.type === "tidied") this.tidied.set(event.handle, event);
    if (event.type === "read") this.#read(event);
    if (event.type === "recalled" && this.folded.size > 0) this.fetchedBack++;
    if (event.type === "receipt-budget") this.receiptBudget = event.bytes;
    if (event.type === "receipt") {
      this.receipts.set(event.receipt.id, event.receipt);
      for (const fact of event.receipt.facts)
        if (fact.kind === "instructions") this.instructions.set(fact.path ?? fact.handle, fact);
    }
    if (event.type !== "filed") return;
    const { items, cause } = event;
    for (const item of items) this.items.set(item.handle, { ...item, cause });
    for (const { handle } of items) this.restored.delete(handle);
    if (cause === "command" || cause === "oversize")
      this.trimmed = new Map([
        ...this.trimmed,
        ...items.map(({ handle, keep = 0 }) => [handle, keep] as const),
      ]);
  }

  #fold({ items, cause, paths, thinking }: Of<"folded">): void {
    this.hasJustFolded = true;
    for (const item of items) this.folded.set(item.call, { ...item, cause });
    for (const key of thinking) this.shed.add(key);
    for (const path of paths) Object.assign(this.#lastRead.get(path) ?? {}, { hasLeft: true });
  }

  #unfile(handles: ReadonlySet<string>): void {
    for (const handle of handles) {
      this.restored.add(handle);
      this.items.delete(handle);
      this.tidied.delete(handle);
    }
    for (const [call, { handle }] of this.folded) if (handles.has(handle)) this.folded.delete(call);
    this.trimmed = new Map([...this.trimmed].filter(([handle]) => !handles.has(handle)));
  }

  #read({ call, path, digest }: Of<"read">): void {
    const last = this.#lastRead.get(path);
    if (last?.hasLeft && last.digest === digest) this.fetchedBack++;
    this.#lastRead.set(path, { digest });
    this.reads.set(`${call} ${path}`, digest);
  }
}

/** Text that Cleardesk has added to the history. */
export class NoteState {
  /** By the key of the entry, or the id of the receipt, that they follow. */
  readonly byPlace = new Map<string, readonly Of<"note">[]>();
  readonly ids = new Set<string>();

  apply(event: Recorded): void {
    if (event.type !== "note") return;
    this.ids.add(event.id);
    this.byPlace.set(event.after, [...(this.byPlace.get(event.after) ?? []), event]);
  }
}
