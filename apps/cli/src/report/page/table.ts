import { button, element } from "./element.ts";
import type { Table } from "./model.ts";

interface Options {
  /** How many rows show until the reader asks for all. */
  readonly limit?: number;
  readonly onRow?: (row: HTMLTableRowElement, at: number) => void;
}

const byText = new Intl.Collator("en", { numeric: true }).compare;

/** A table that sorts by any column. */
export function table(
  { title, columns, numeric, rows, values, totals = [] }: Table,
  { limit = rows.length, onRow }: Options = {},
): HTMLElement {
  const classOf = (column: number) => (numeric.includes(column) ? "number" : "");
  function rowOf(texts: readonly string[]): HTMLTableRowElement {
    const cells = texts.map((text, column) => {
      const cell = element("td", classOf(column), text);
      // A narrow screen has no room for columns, so each cell shows its own heading there.
      cell.dataset.heading = columns[column];
      return cell;
    });
    return element("tr", "", ...cells);
  }

  const order = rows.map((_, at) => at);
  const body = element("tbody", "");
  function fill(): void {
    body.replaceChildren();
    for (const at of order.slice(0, limit)) {
      const row = body.appendChild(rowOf(rows[at] ?? []));
      onRow?.(row, at);
    }
  }

  function compare(column: number, a: number, b: number): number {
    const [first, second] = [values?.[a]?.[column], values?.[b]?.[column]];
    return typeof first === "number" && typeof second === "number"
      ? first - second
      : byText(rows[a]?.[column] ?? "", rows[b]?.[column] ?? "");
  }

  const headings = columns.map((name, column) =>
    element(
      "th",
      classOf(column),
      button(name, () => sortBy(column), "sort"),
    ),
  );
  function sortBy(column: number): void {
    const before = headings[column]?.ariaSort;
    const isDescending = before ? before === "ascending" : numeric.includes(column);
    for (const heading of headings) heading.ariaSort = null;
    headings[column]?.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
    order.sort((a, b) => compare(column, a, b) * (isDescending ? -1 : 1));
    fill();
  }

  const showAll = button(`Show all ${rows.length.toLocaleString("en")}`, () => {
    limit = rows.length;
    showAll.remove();
    fill();
  });
  fill();
  return element(
    "section",
    "table",
    element("h2", "", title),
    element(
      "table",
      "",
      element("thead", "", element("tr", "", ...headings)),
      body,
      element("tfoot", "", ...totals.map(rowOf)),
    ),
    ...(rows.length > limit ? [showAll] : []),
  );
}
