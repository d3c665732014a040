import type { Request } from "../../contract/item.ts";
import type { HistoryView } from "../../session/view.ts";
import type { Layout } from "./layout.ts";

/** A view while a request is being planned. */
export interface RequestView extends HistoryView {
  readonly request: Request;
  /** What would be sent, by the decisions made so far. */
  layout(): Promise<Layout>;
}

/** A retry must send what the first try sent, if it can. */
export const isRetry = ({ entries, own }: HistoryView): boolean =>
  own.requests.byKey.has(entries.at(-1)?.key ?? "");

/** How many leading entries an earlier request had, and how many of those it sent just so. */
export function cachedEntries(
  { entries, own }: HistoryView,
  { fingerprints }: Layout,
): { sent: number; unchanged: number } {
  const { byKey } = own.requests;
  const isUnchanged = (key: string, index: number) =>
    byKey.has(key) && (byKey.get(key)?.fingerprint ?? fingerprints[index]) === fingerprints[index];
  return {
    sent: entries.findLastIndex(({ key }) => byKey.has(key)) + 1,
    unchanged: entries.findLastIndex(({ key, index }) => isUnchanged(key, index)) + 1,
  };
}
