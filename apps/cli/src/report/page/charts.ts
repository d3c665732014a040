import uPlot from "uplot";
import { element } from "./element.ts";
import type { SessionView } from "./model.ts";

type Side = "bare" | "sent";

const SIDES: [Side, string][] = [
  ["bare", "Without Cleardesk"],
  ["sent", "With Cleardesk"],
];
const HEIGHT = 330;

const colour = (name: string) => () =>
  getComputedStyle(document.body).getPropertyValue(`--${name}`);
const kilobytes = (bytes: number) => `${Math.round(bytes / 1000).toLocaleString("en")} kB`;

/** Running totals, the highest first, so that each area is painted over the one above it. */
function stacked({ layers }: SessionView, side: Side): number[][] {
  const stack: number[][] = [];
  for (const layer of layers)
    stack.unshift(layer[side].map((size, at) => size + (stack[0]?.[at] ?? 0)));
  return stack;
}

/** Batches are many, so they get a small wedge. The rarer marks get a line as well. */
function drawMarks(plot: uPlot, marks: SessionView["marks"]): void {
  const { ctx: canvas, bbox } = plot;
  const unit = uPlot.pxRatio;
  const taken = new Set<number>();
  canvas.save();
  for (const { request, kind } of marks) {
    const x = plot.valToPos(request, "x", true);
    if (x < bbox.left || x > bbox.left + bbox.width) continue;
    // A second mark on one request goes above the first.
    const tip = bbox.top - (taken.has(request) ? 8 * unit : 0);
    taken.add(request);
    canvas.fillStyle = colour(kind)();
    canvas.beginPath();
    canvas.moveTo(x - 4 * unit, tip - 8 * unit);
    canvas.lineTo(x + 4 * unit, tip - 8 * unit);
    canvas.lineTo(x, tip);
    canvas.fill();
    if (kind !== "batch") canvas.fillRect(x - unit, bbox.top, 2 * unit, bbox.height);
  }
  canvas.restore();
}

function optionsFor(
  session: SessionView,
  side: Side,
  peak: number,
  onPoint: (at: number | undefined) => void,
): uPlot.Options {
  const font = `12px ${getComputedStyle(document.body).fontFamily}`;
  const axis = { stroke: colour("muted"), font, ticks: { show: false } };
  const marks = session.marks.filter(({ kind }) => side === "sent" || kind === "phase");
  // Bars, each as wide as its request, so that a session of one request shows too.
  const paths = uPlot.paths.bars?.({
    size: [1, Number.POSITIVE_INFINITY],
  }) as uPlot.Series.PathBuilder;
  const areas = session.layers.map((_, at) => ({
    paths,
    width: 0,
    fill: colour(`layer-${at}`),
    points: { show: false },
  }));
  return {
    width: 0,
    height: HEIGHT,
    padding: [18, 8, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, sync: { key: "requests" } },
    scales: {
      x: { time: false, range: (_plot, min, max) => [min - 0.5, max + 0.5] },
      y: { range: [0, peak * 1.03] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        grid: { show: false },
        incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000],
      },
      {
        ...axis,
        size: 62,
        space: 50,
        grid: { stroke: colour("line"), width: 1 },
        values: (_plot, ticks) => ticks.map(kilobytes),
      },
    ],
    series: [{}, ...areas.reverse()],
    hooks: {
      draw: [(plot) => drawMarks(plot, marks)],
      setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)],
    },
  };
}

/** Both sides on one scale. The legend gives the sizes of the request under the pointer. */
export function charts(session: SessionView, signal: AbortSignal): HTMLElement {
  const stacks = { bare: stacked(session, "bare"), sent: stacked(session, "sent") };
  const requests = (stacks.bare[0] ?? []).map((_, at) => at + 1);
  const peak = [stacks.bare[0] ?? [], stacks.sent[0] ?? []]
    .flat()
    .reduce((a, b) => Math.max(a, b), 1);
  const legend = element("ul", "legend");
  const caption = element("p", "caption");

  function onPoint(at = requests.length - 1): void {
    const change = (bare: number[] = [], sent: number[] = []) =>
      `${kilobytes(bare[at] ?? 0)} → ${kilobytes(sent[at] ?? 0)}`;
    const keys = session.layers.flatMap(({ name, bare, sent }, layer) => {
      if (!bare.some(Boolean) && !sent.some(Boolean)) return [];
      const key = element("li", "", name, element("small", "", change(bare, sent)));
      key.style.setProperty("--key", `var(--layer-${layer})`);
      return key;
    });
    legend.replaceChildren(...keys);
    const events = session.marks
      .filter(({ request }) => request === at + 1)
      .map(({ label }) => label);
    caption.textContent = [
      `Request ${at + 1}: ${change(stacks.bare[0], stacks.sent[0])}`,
      ...events,
    ].join(" · ");
  }

  const panels = SIDES.map(([side, title]) => {
    const panel = element("figure", "", element("figcaption", "", title));
    const plot = new uPlot(
      optionsFor(session, side, peak, onPoint),
      [requests, ...stacks[side]],
      panel,
    );
    const observer = new ResizeObserver(() =>
      plot.setSize({ width: panel.clientWidth, height: HEIGHT }),
    );
    observer.observe(panel);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plot.redraw(), {
      signal,
    });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      plot.destroy();
    });
    return panel;
  });
  onPoint();
  const kinds = [...new Set(session.marks.map(({ kind }) => kind))];
  const marks = element("span", "marks", ...kinds.map((kind) => element("span", kind, kind)));
  return element(
    "section",
    "card",
    element("div", "panels", ...panels),
    element("div", "under", caption, marks),
    legend,
  );
}
