import { crc32 } from "node:zlib";
import { byteLength } from "../base/text/bytes.ts";
import type { Change, Item } from "../contract/item.ts";

/** One way to send an item. */
export interface Form extends Change {
  /** In bytes. */
  readonly size: number;
  /** Differs between two forms that do not send the same bytes. */
  readonly checksum: number;
}

export const DROPPED: Form = { dropped: true, text: "", size: 0, checksum: 0 };

/** An image costs about 1,600 tokens whatever its size in bytes. */
const MEDIA_BYTES = 6400;
/** Roles, ids and brackets. */
const FRAME_BYTES = { call: 80, result: 50, other: 20 };

function sizeOf(item: Item, change: Change, json: string): number {
  if (item.kind === "call") return FRAME_BYTES.call + item.id.length + byteLength(json);
  if (item.kind === "media" && change.text === "") return MEDIA_BYTES;
  const size = byteLength(change.text) + FRAME_BYTES.other;
  if (item.kind !== "result") return size;
  return size + FRAME_BYTES.result + (change.bare ? 0 : (item.media?.length ?? 0) * MEDIA_BYTES);
}

export function formOf(item: Item, change: Change): Form {
  const json = JSON.stringify(change.input ?? null);
  return { ...change, size: sizeOf(item, change, json), checksum: crc32(change.text + json) };
}

/** The item as it came. Its handle, and a call's arguments as `json`, save working them out again. */
export function originalForm(item: Item, handle: string, json = ""): Form {
  const text = "text" in item ? item.text : "";
  const change = item.kind === "call" ? { text, input: item.input } : { text };
  return { ...change, size: sizeOf(item, change, json), checksum: crc32(handle) };
}
