import type uPlot from "uplot";
import { element } from "./element.ts";

interface Listeners {
  /** The request under the pointer, or none once it has left. */
  point(request?: number): void;
  /** `reach` is how many requests to each side the click may have meant. */
  click(request: number, reach: number): void;
  drag(from: number, to: number): void;
}

/** In pixels. A shorter drag is a click, and a click may miss its mark by as much. */
const SLACK = 12;

/** Gives mouse, pen and finger the same gestures. Requests are reported with their fractions. */
export function watchGestures(plot: uPlot, { point, click, drag }: Listeners): void {
  const { root, over } = plot;
  const band = over.appendChild(element("div", "band"));
  const xOf = ({ clientX }: PointerEvent) =>
    Math.min(Math.max(clientX - over.getBoundingClientRect().left, 0), over.clientWidth);
  const requestAt = (x: number) => plot.posToVal(x, "x");
  let start: number | undefined;

  function cover(from: number, to: number): void {
    band.style.left = `${Math.min(from, to)}px`;
    band.style.width = `${Math.abs(to - from)}px`;
  }

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    start = xOf(event);
    root.setPointerCapture(event.pointerId);
  });
  root.addEventListener("pointermove", (event) => {
    const x = xOf(event);
    cover(start ?? x, x);
    point(requestAt(x));
  });
  root.addEventListener("pointerup", (event) => {
    if (start === undefined) return;
    const [from, to] = [Math.min(start, xOf(event)), Math.max(start, xOf(event))];
    start = undefined;
    cover(to, to);
    if (to - from >= SLACK) drag(requestAt(from), requestAt(to));
    else click(requestAt(from), requestAt(SLACK) - requestAt(0));
  });
  // This also follows a lifted finger, and a touch that became a scroll.
  root.addEventListener("pointerleave", () => {
    start = undefined;
    cover(-1, -1);
    point();
  });
}
