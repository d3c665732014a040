import type { ListedItem, Recorded } from "../format/events.ts";

/** The history that the user can name in a command, which has no request at hand. */
export class InventoryState {
  /** By handle, oldest first, each with the bytes that it took in the last request. */
  readonly items = new Map<string, ListedItem & { bytes: number }>();

  apply(event: Recorded): void {
    if (event.type !== "inventory") return;
    for (const handle of event.gone) this.items.delete(handle);
    for (const item of event.added) this.items.set(item.handle, { ...item, bytes: 0 });
    for (const [handle, bytes] of Object.entries(event.bytes))
      Object.assign(this.items.get(handle) ?? {}, { bytes });
  }
}
