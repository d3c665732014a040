import { byteLength } from "../../base/text/bytes.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Decision } from "../../session/step.ts";
import type { HistoryView, View } from "../../session/view.ts";
import { instructs } from "../blocks/instructions.ts";
import { formIn, type Layout } from "../layout/layout.ts";
import { ofKind, untrimmed } from "../layout/receipt-sections.ts";
import { labelOf, store } from "../recall/file-away.ts";

/** A text that a request carries, in a message or inside the receipt, and that could be cut. */
export interface Bulk {
  readonly handle: string;
  readonly label: string;
  readonly text: string;
  readonly size: number;
  /** Tool output or arguments, as against the user's words and instructions. */
  readonly isOutput: boolean;
  readonly entry?: Entry;
}

/** The label that marks a cut, and the message around it. */
export const LABEL_BYTES = 300;

export function bulkOf(view: HistoryView, layout: Layout): Bulk[] {
  const onDesk = view.entries.flatMap((entry): Bulk[] => {
    const { item, action, handle } = entry;
    const form = formIn(layout, entry);
    const canBeCut =
      item.kind === "call"
        ? action?.bulk.length
        : ["user", "injected", "result"].includes(item.kind);
    if (!canBeCut || form.size <= LABEL_BYTES) return [];
    const isOutput = item.kind !== "user" && !instructs(view, entry);
    return [
      { handle, label: labelOf(view, entry), text: form.text, size: form.size, isOutput, entry },
    ];
  });
  // The rest of a receipt gives way by itself.
  const unanswered = layout.isAnswered ? [] : ofKind(layout.receipt?.facts ?? [], "unanswered");
  const carried = [...layout.live, ...unanswered].map(
    (fact): Bulk => ({
      handle: fact.handle,
      label: fact.kind === "words" ? "user message" : fact.label,
      text: fact.text,
      size: byteLength(untrimmed(view, fact)),
      isOutput: fact.kind !== "words",
    }),
  );
  return [...onDesk, ...carried];
}

/** Makes texts recallable, so that they can be cut or filed by handle. */
export const storeBulk = (view: View, bulk: readonly Bulk[]): Decision[] =>
  store(
    view,
    bulk.flatMap(({ entry }) => entry ?? []),
  );

/**
 * Leaves `keep` bytes of each text. Arguments go whole, as a part of them could pass for the edit.
 */
export function showInPart(view: View, bulk: readonly Bulk[], keep: number): Decision[] {
  if (bulk.length === 0) return [];
  const items = bulk.map(({ handle, label, size, entry }) => ({
    handle,
    label,
    bytes: size,
    ...(entry?.item.kind !== "call" && { keep }),
  }));
  return [...storeBulk(view, bulk), { type: "filed", cause: "oversize", items }];
}
