import { byteLength } from "../base/text/bytes.ts";
import { cachedEntries, type RequestView } from "../context/layout/request-view.ts";
import { windowOf } from "../context/layout/window.ts";
import { providerOf } from "../context/providers/table.ts";
import { sinceLastReply, turnOf } from "../history/exchanges.ts";
import type { Entry } from "../history/ledger.ts";
import { originalSizes, sentSizes } from "../history/meter.ts";
import type { Pricing } from "../journal/format/events.ts";
import type { Step } from "../session/step.ts";

/** Later requests learn from this what the provider has cached, and `report` what was saved. */
export const recordRequest: Step<RequestView> = async (view) => {
  const { entries, request, own, shared } = view;
  const layout = await view.layout();
  const sent = sentSizes(entries, layout.forms);
  const bare = { ...originalSizes(entries) };
  sent.system += layout.frame.size;
  sent.receipt += byteLength(layout.receiptText ?? "");
  bare.system += request.overhead;
  const cached = cachedEntries(view, layout);
  const rewritten = layout.forms.slice(cached.unchanged, cached.sent);
  const underMark = request.marksCache ? layout.forms.slice(0, layout.settled) : [];
  const { estimate, room } = windowOf(view, layout);
  const step = sinceLastReply(entries);
  const isWork = ({ action }: Entry) =>
    action && action.kind !== "read" && action.tool !== "recall";
  return [
    {
      type: "request",
      answersWork: step.some(isWork) || undefined,
      through: entries.at(-1)?.key ?? "",
      turn: turnOf(entries, own.requests.byKey),
      model: request.model.id,
      window: request.model.context,
      estimate: Math.round(estimate),
      room: Number.isFinite(room) ? Math.round(room) : undefined,
      generation: shared.markers.generation,
      sent,
      bare,
      rewritten: rewritten.reduce((sum, { size }) => sum + size, 0),
      fingerprint: layout.fingerprints.at(-1),
      marked:
        underMark.length > 0
          ? underMark.reduce((sum, { size }) => sum + size, layout.frame.size)
          : undefined,
    },
  ];
};

/** Savings are worked out from the journal alone, so it holds the prices of the time. */
export const recordPricing: Step<RequestView> = ({ request: { model }, own }) => {
  const { read, write, minutes, mark } = providerOf(model);
  const { input = 0, output = 0 } = model.prices ?? {};
  const pricing: Pricing = {
    dollars: input || undefined,
    output: input > 0 ? output / input : undefined,
    read,
    write,
    markWrite: mark?.write,
    minutes: Number.isFinite(minutes) ? minutes : undefined,
    tier: model.tier,
  };
  const { type: _type, at: _at, ...known } = own.requests.pricing ?? {};
  return JSON.stringify(pricing) === JSON.stringify(known) ? [] : [{ type: "priced", ...pricing }];
};
