import { outputLines } from "../../../base/logs/tidy-output.ts";
import { clip } from "../../../base/text/bytes.ts";
import type { ScreenOutput } from "./judge-run.ts";

const INTERVAL_MS = 1000;
const WINDOW = 8192;

/**
 * Shows the latest whole line of output once a second. It is screened, because a host may
 * keep a tool's progress in the transcript.
 */
export function showProgress(screen: ScreenOutput, onProgress: (line: string) => void) {
  let recent = "\n";
  let shown = "";
  let stopped = false;
  const show = async () => {
    // The window can cut its first line, and the last is unfinished: the screen knows neither.
    const whole = outputLines(recent).slice(1, -1).join("\n");
    if (whole === shown) return;
    shown = whole;
    const line = (await screen(whole)).split("\n").findLast((one) => one.trim());
    if (line && !stopped) onProgress(clip(line.trim(), 200));
  };
  // A failing screen is reported when the log is screened; a failing display must not end the task.
  const tick = () =>
    show()
      .catch(() => {})
      .then(() => stopped || timer.refresh());
  const timer: NodeJS.Timeout = setTimeout(tick, INTERVAL_MS);
  return {
    add(chunk: string): void {
      recent = (recent + chunk).slice(-WINDOW);
    },
    stop(): void {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
