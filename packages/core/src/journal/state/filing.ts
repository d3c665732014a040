import type { FiledItem, FilingCause, Of, Recorded } from "../format/events.ts";
import type { Fact, Receipt } from "../format/receipt.ts";

/** The history that has left the request, and can be recalled. */
export class FilingState {
  /** By handle. */
  readonly items = new Map<string, FiledItem & { cause: FilingCause }>();
  /** How many bytes stay of texts that were cut for size, or filed by the user. */
  trimmed: ReadonlyMap<string, number> = new Map();
  readonly receipts = new Map<string, Receipt>();
  /** The instructions that receipts carry, by their file or else their handle. */
  readonly instructions = new Map<string, Fact & { kind: "instructions" }>();
  /** `cleardesk clean` has removed what this session stored earlier. */
  wasCleaned = false;
  /** Whether the request being planned has already had to file something to fit its window. */
  isShortOfRoom = false;

  apply(event: Recorded): void {
    if (event.type === "cleaned") this.wasCleaned = true;
    if (event.type === "request") this.isShortOfRoom = false;
    if (event.type === "receipt") {
      this.receipts.set(event.receipt.id, event.receipt);
      for (const fact of event.receipt.facts)
        if (fact.kind === "instructions") this.instructions.set(fact.path ?? fact.handle, fact);
    }
    if (event.type !== "filed") return;
    const { items, cause } = event;
    this.isShortOfRoom ||= cause === "window";
    for (const item of items) this.items.set(item.handle, { ...item, cause });
    if (cause === "command" || cause === "oversize")
      this.trimmed = new Map([
        ...this.trimmed,
        ...items.map(({ handle, keep = 0 }) => [handle, keep] as const),
      ]);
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
