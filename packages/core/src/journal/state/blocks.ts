import type { DiscardCause, Recorded } from "../format/events.ts";

/** A file in which blocks are defined. */
export interface BlockSource {
  readonly names: readonly string[];
  /** The file as it was last read. Absent for instructions that came from no file. */
  readonly text?: string | undefined;
}

export class BlockState {
  readonly sources = new Map<string, BlockSource>();
  readonly discarded = new Map<string, DiscardCause>();
  /** Blocks that the user brought back, which a phase does not hide until the next one begins. */
  readonly restored = new Set<string>();
  readonly pins = new Map<string, string>();

  apply(event: Recorded): void {
    switch (event.type) {
      case "blocks":
        this.sources.set(event.source, event);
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
      case "gate":
        if (event.passed) this.restored.clear();
    }
  }
}
