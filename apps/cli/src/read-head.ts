import { closeSync, openSync, readSync } from "node:fs";
import { decodeLoosely } from "@cleardesk/core/config";

/** The start of a file, which may be binary. Undefined if it cannot be read. */
export function readHead(path: string, bytes: number): string | undefined {
  try {
    const descriptor = openSync(path, "r");
    const head = Buffer.alloc(bytes);
    const length = readSync(descriptor, head);
    closeSync(descriptor);
    return decodeLoosely(head.subarray(0, length));
  } catch {
    return undefined;
  }
}
