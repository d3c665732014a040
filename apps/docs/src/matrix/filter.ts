import type { Outline } from "@cleardesk/matrix";

type Row = Outline["groups"][number]["rows"][number];

const plain = (text: string) => text.toLowerCase().replace(/[-_`]/g, " ");

function textOf({ id, title, group, cells }: Row): string {
  const remarks = cells.map(({ isGap, status, remark }) => `${isGap ? status : ""} ${remark}`);
  return plain([id, title, group, ...remarks].join(" "));
}

/** The rows that hold every word of `query` and, if hosts are named, have a gap in one of them. */
export function filterGroups({ groups }: Outline, query: string, gapsIn: readonly string[]) {
  const words = plain(query).split(/\s+/);
  const matches = (row: Row) =>
    words.every((word) => textOf(row).includes(word)) &&
    (gapsIn.length === 0 || row.cells.some(({ host, isGap }) => isGap && gapsIn.includes(host)));
  return groups
    .map(({ name, rows }) => ({ name, rows: rows.filter(matches) }))
    .filter(({ rows }) => rows.length > 0);
}
