import uPlot from "uplot";
import { button, element } from "./element.ts";
import { watchGestures } from "./gestures.ts";
import type { SessionView } from "./model.ts";
import { kilobytes, optionsFor, type Side, stacked, type Viewport } from "./plot.ts";
import { table } from "./table.ts";

const SIDES: [Side, string][] = [
  ["bare", "Without Cleardesk"],
  ["sent", "With Cleardesk"],
];
const HINT = "Drag across a chart to zoom. Choose a ▼, or Next, to see what was removed and why.";

/** The sizes of one request, in all and by kind of content. */
function readout({ layers }: SessionView, request: number): HTMLElement[] {
  const change = (some: SessionView["layers"]) =>
    SIDES.map(([side]) =>
      kilobytes(some.reduce((sum, layer) => sum + (layer[side][request - 1] ?? 0), 0)),
    ).join(" → ");
  const keys = layers.flatMap((layer, at) => {
    if (!layer.bare.some(Boolean) && !layer.sent.some(Boolean)) return [];
    const key = element("li", "", layer.name, element("small", "", change([layer])));
    key.style.setProperty("--key", `var(--layer-${at})`);
    return key;
  });
  return [
    element("p", "caption", `Request ${request}: ${change(layers)}`),
    element("ul", "legend", ...keys),
  ];
}

/** What happened just before one request. */
function eventsAt({ marks, tables }: SessionView, request: number): HTMLElement[] {
  const labels = marks
    .filter((mark) => mark.request === request)
    .map(({ kind, label }) => element("p", `mark ${kind}`, label));
  const lists = tables.flatMap(({ title, columns, numeric, rows, values = [] }) => {
    const here = <Cell>(all: readonly (readonly Cell[])[]) =>
      all.filter((_, at) => rows[at]?.[0] === String(request)).map((row) => row.slice(1));
    const part = {
      title: `${title} before request ${request}`,
      columns: columns.slice(1),
      numeric: numeric.map((column) => column - 1),
      rows: here(rows),
      values: here(values),
    };
    return part.rows.length > 0 ? table(part, { limit: 5 }) : [];
  });
  const events = [...labels, ...lists];
  return events.length > 0
    ? events
    : [element("p", "", `Nothing was removed just before request ${request}.`)];
}

/** Both sides on one scale, with one zoom and one readout. */
export function charts(session: SessionView, signal: AbortSignal): HTMLElement {
  const stacks = { bare: stacked(session, "bare"), sent: stacked(session, "sent") };
  const requests = (stacks.bare[0] ?? []).map((_, at) => at + 1);
  const peak = [stacks.bare[0] ?? [], stacks.sent[0] ?? []]
    .flat()
    .reduce((a, b) => Math.max(a, b), 1);
  const marked = session.marks.map(({ request }) => request).filter((at) => at <= requests.length);
  const viewport: Viewport = { first: 1, last: requests.length };
  const width = () => viewport.last - viewport.first + 1;
  const nearest = (request: number) =>
    Math.min(Math.max(Math.round(request), viewport.first), viewport.last);

  const sizes = element("div", "readout");
  const events = element("div", "events");
  const range = element("span", "range");
  events.ariaLive = "polite";

  function point(request = viewport.picked ?? viewport.last): void {
    sizes.replaceChildren(...readout(session, request));
  }

  function zoom(centre: number, wanted: number): void {
    const count = Math.min(Math.max(Math.round(wanted), 1), requests.length);
    const first = Math.round(centre - (count - 1) / 2);
    viewport.first = Math.min(Math.max(first, 1), requests.length - count + 1);
    viewport.last = viewport.first + count - 1;
    update();
  }

  function pick(request: number | undefined): void {
    if (request === undefined) return;
    viewport.picked = request;
    events.replaceChildren(...eventsAt(session, request));
    if (request === nearest(request)) update();
    else zoom(request, width());
    events.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  const middle = () => (viewport.first + viewport.last) / 2;
  const focus = ({ picked = 0 } = viewport) => (picked === nearest(picked) ? picked : middle());
  const earlier = () => marked.findLast((at) => at < (viewport.picked ?? viewport.last + 1));
  const later = () => marked.find((at) => at > (viewport.picked ?? viewport.first - 1));
  const isZoomed = () => width() < requests.length;
  const controls: [HTMLButtonElement, isUsable: () => unknown][] = [
    [button("Zoom in", () => zoom(focus(), Math.floor(width() / 2))), () => width() > 1],
    [button("Zoom out", () => zoom(middle(), width() * 2)), isZoomed],
    [button("Reset", () => zoom(1, requests.length)), isZoomed],
    [button("Previous", () => pick(earlier())), earlier],
    [button("Next", () => pick(later())), later],
  ];

  function update(): void {
    for (const plot of plots) plot.setScale("x", { min: viewport.first, max: viewport.last });
    for (const plot of plots) plot.redraw();
    for (const [control, isUsable] of controls) control.disabled = !isUsable();
    range.textContent = `Requests ${viewport.first} to ${viewport.last} of ${requests.length}`;
    point();
  }

  const panels = element("div", "panels");
  const plots = SIDES.map(([side, title]) => {
    const frame = element("div", "frame");
    panels.append(element("figure", "", element("figcaption", "", title), frame));
    const options = optionsFor(session, side, peak, viewport);
    const plot = new uPlot(options, [requests, ...stacks[side]], frame);
    watchGestures(plot, {
      point: (request) => point(request === undefined ? undefined : nearest(request)),
      click(request, reach) {
        const distance = (at: number) => Math.abs(at - request);
        const near = marked.filter((at) => distance(at) <= reach);
        pick(near.sort((a, b) => distance(a) - distance(b))[0] ?? nearest(request));
      },
      drag: (from, to) => zoom((nearest(from) + nearest(to)) / 2, nearest(to) - nearest(from) + 1),
    });
    const observer = new ResizeObserver(() =>
      plot.setSize({ width: frame.clientWidth, height: frame.clientHeight }),
    );
    observer.observe(frame);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      plot.destroy();
    });
    return plot;
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update, { signal });
  update();

  const kinds = [...new Set(session.marks.map(({ kind }) => kind))];
  const keys = kinds.map((kind) => element("span", `mark ${kind}`, kind));
  return element(
    "section",
    "card charts",
    element("div", "controls", ...controls.map(([control]) => control), range),
    element("p", "hint", element("span", "", HINT), ...keys),
    panels,
    sizes,
    events,
  );
}
