import { styleText } from "node:util";

const WRAPPED = /.{1,88}(?: |$)|\S+/g;

export const heading = (text: string): void => console.log(`\n${styleText("bold", text)}\n`);

/** Prints what the demo says happened. If it did not, the demo fails. */
export function claim(holds: boolean, text: string): void {
  console.log(`  ${holds ? styleText("green", "✓") : styleText("red", "✗ NOT TRUE:")} ${text}`);
  if (!holds) process.exitCode = 1;
}

/** Prints the lines of a captured text that match. */
export function quote(text: string, wanted: RegExp): void {
  for (const line of text.split("\n").filter((line) => wanted.test(line))) {
    for (const part of line.match(WRAPPED) ?? [])
      console.log(styleText("dim", `      │ ${part.trimEnd()}`));
  }
}

export function table(head: string[], rows: string[][]): void {
  const widths = head.map((_, at) =>
    Math.max(...[head, ...rows].map((row) => row[at]?.length ?? 0)),
  );
  for (const row of [head, widths.map((width) => "─".repeat(width)), ...rows])
    console.log(`  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd());
  console.log();
}

export const kilobytes = (text: string): string =>
  `${(Buffer.byteLength(text) / 1000).toFixed(1)} kB`;
