import { hash } from "node:crypto";

export const DIGEST_LENGTH = 8;

/** A short name for some text: 41 bits, which tells apart the items of one session. */
export function digest(...parts: readonly string[]): string {
  const number = Number.parseInt(hash("sha1", parts.join("\0")).slice(0, 12), 16);
  return number.toString(36).padStart(DIGEST_LENGTH, "0").slice(-DIGEST_LENGTH);
}
