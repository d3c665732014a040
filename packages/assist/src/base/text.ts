export const bytes = (text: string): number => Buffer.byteLength(text);

/** The longest start of `text` within `limit` UTF-8 bytes. */
export const head = (text: string, limit: number): string =>
  text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(limit)).read);

export const clip = (text: string, limit: number): string =>
  bytes(text) <= limit ? text : `${head(text, limit - bytes("…"))}…`;

/** By code unit, so that no answer depends on the locale. */
export const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export function tally(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
