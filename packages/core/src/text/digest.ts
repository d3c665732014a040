import { createHash } from "node:crypto";

export const DIGEST_LENGTH = 8;

/** A short name for some text: 41 bits, which tells apart the items of one session. */
export function digest(...parts: readonly string[]): string {
  const hash = createHash("sha1");
  for (const part of parts) hash.update(part).update("\0");
  const number = Number.parseInt(hash.digest("hex").slice(0, 12), 16);
  return number.toString(36).padStart(DIGEST_LENGTH, "0").slice(-DIGEST_LENGTH);
}
