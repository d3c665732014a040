/** Replaces the text of the progress line. `share` is how much of the work is done, from 0 to 1. */
export type ShowProgress = (text: string, share?: number) => void;

const BAR_COLUMNS = 20;

/**
 * Keeps one line on standard error while `work` runs, with the time taken so far, and clears it
 * afterwards. A pipe or a log gets nothing.
 */
export async function withProgress<Result>(
  text: string,
  work: (show: ShowProgress) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work(() => {});
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    clearOnComplete: true,
    linewrap: true,
    format(_options, { startTime }, { text, share }) {
      const done = "█".repeat(Math.round(share * BAR_COLUMNS)).padEnd(BAR_COLUMNS, "░");
      const seconds = Math.floor((Date.now() - startTime) / 1000);
      const line = `${share === undefined ? "" : `${done} `}${seconds} s  ${text}`;
      // A line that wraps could not be cleared.
      return line.replace(/\p{Cc}/gu, " ").slice(0, (process.stderr.columns || 80) - 1);
    },
  });
  bar.start(1, 0, { text });
  try {
    return await work((text, share) => bar.update(0, { text, share }));
  } finally {
    bar.stop();
  }
}
