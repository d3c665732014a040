import uPlot from "uplot";
import type { SessionView } from "./model.ts";

export type Side = "bare" | "sent";

/** What both charts of a session show. Requests count from 1. */
export interface Viewport {
  first: number;
  last: number;
  picked?: number | undefined;
}

const colour = (name: string) => () =>
  getComputedStyle(document.body).getPropertyValue(`--${name}`);
export const kilobytes = (bytes: number) => `${Math.round(bytes / 1000).toLocaleString("en")} kB`;

/** Running totals, the highest first, so that each area is painted over the one above it. */
export function stacked({ layers }: SessionView, side: Side): number[][] {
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

function drawPicked(plot: uPlot, { first, last, picked = 0 }: Viewport): void {
  if (picked < first || picked > last) return;
  const { ctx: canvas, bbox } = plot;
  canvas.save();
  canvas.fillStyle = colour("text")();
  const x = plot.valToPos(picked, "x", true);
  canvas.fillRect(x - uPlot.pxRatio, bbox.top, 2 * uPlot.pxRatio, bbox.height);
  canvas.restore();
}

export function optionsFor(
  session: SessionView,
  side: Side,
  peak: number,
  viewport: Readonly<Viewport>,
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
    height: 0,
    padding: [18, 8, 0, 0],
    legend: { show: false },
    // uPlot's own cursor and zoom know only the mouse. See gestures.ts.
    cursor: { show: false },
    scales: {
      x: { time: false, range: () => [viewport.first - 0.5, viewport.last + 0.5] },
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
    hooks: { draw: [(plot) => drawMarks(plot, marks), (plot) => drawPicked(plot, viewport)] },
  };
}
