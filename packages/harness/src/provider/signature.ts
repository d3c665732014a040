import { createHash } from "node:crypto";

const sortKeys = (_key: string, value: unknown) =>
  typeof value === "object" && value && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A short fingerprint of JSON data, whatever the order of its keys. */
export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value, sortKeys)).digest("hex").slice(0, 16);
}

/**
 * Packs facts into base64 that shows any change, so that the provider needs no memory of them. A
 * real signature holds the thinking, encrypted, so this one grows with `hiddenTokens` as that does.
 */
export function sign(facts: object, hiddenTokens = 0): string {
  const packed = JSON.stringify([facts, hiddenTokens, digest([facts, hiddenTokens])]);
  return Buffer.from(packed + " ".repeat(hiddenTokens * 4)).toString("base64");
}

/** The facts in a signature, or undefined if `sign` did not make it. */
export function verify<Facts>(signature = ""): Facts | undefined {
  try {
    const [facts, hiddenTokens] = JSON.parse(Buffer.from(signature, "base64").toString());
    return sign(facts, hiddenTokens) === signature ? facts : undefined;
  } catch {
    return undefined;
  }
}
