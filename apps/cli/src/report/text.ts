import TextTable from "cli-table3";
import type { Group, Table } from "./page/model.ts";

/** A session's text must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

const BORDERS =
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid";
const chars = { ...Object.fromEntries(BORDERS.split(" ").map((name) => [name, ""])), middle: "  " };

function aligned(rows: readonly (readonly string[])[], numeric: readonly number[]): string {
  const table = new TextTable({
    chars,
    colAligns: (rows[0] ?? []).map((_, column) => (numeric.includes(column) ? "right" : "left")),
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of rows) table.push(row.map(printable));
  return table
    .toString()
    .split("\n")
    .map((line) => `  ${line}`.trimEnd())
    .join("\n");
}

export const tableText = ({ title, columns, numeric, rows, totals = [] }: Table): string =>
  rows.length === 0
    ? `${title}: none`
    : `${title}\n${aligned([columns, ...rows, ...totals], numeric)}`;

export const groupText = ({ title, figures }: Group): string =>
  `${title}\n${aligned(
    figures.map(({ label, value, note = "" }) => [label, value, note]),
    [1],
  )}`;
