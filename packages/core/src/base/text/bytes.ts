export const byteLength = (text: string): number => Buffer.byteLength(text);

/** Cuts text to `limit` UTF-8 bytes on a character boundary. A cut text ends in an ellipsis. */
export function clip(text: string, limit: number): string {
  if (byteLength(text) <= limit) return text;
  const room = new Uint8Array(Math.max(0, limit - byteLength("…")));
  return `${text.slice(0, new TextEncoder().encodeInto(text, room).read)}…`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
