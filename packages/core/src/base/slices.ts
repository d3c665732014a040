import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 10;

/** Synchronous work that offers, by yielding, to let the event loop run. */
export type Steps<Result = void> = Generator<void, Result>;

/**
 * Runs long work without freezing the host. For many small files this is several times faster than
 * asynchronous calls, whose trip through the thread pool costs more than the call itself.
 */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let until = performance.now() + SLICE_MS; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + SLICE_MS;
  }
}
