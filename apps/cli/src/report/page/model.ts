/* What a report shows, already worded. The terminal and the browser only lay it out. */

export interface Page {
  readonly title: string;
  /** The figures of all sessions together. */
  readonly total?: Group;
  /** One row for each of `sessions`. */
  readonly overview?: Table;
  readonly sessions: readonly SessionView[];
  readonly notes: readonly string[];
}

export interface SessionView {
  readonly name: string;
  readonly about: string;
  /** Marks the session in the overview, as when it cost more with Cleardesk. */
  readonly warning?: string | undefined;
  /** The first is the headline. */
  readonly groups: readonly Group[];
  /** From the bottom of the stack up, in bytes for each request. */
  readonly layers: readonly { name: string; bare: number[]; sent: number[] }[];
  readonly marks: readonly { request: number; kind: string; label: string }[];
  /** Each row starts with the number of the request that it came before. */
  readonly tables: readonly Table[];
}

export interface Group {
  readonly title: string;
  readonly figures: readonly Figure[];
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly note?: string;
}

export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  /** The columns that align to the right. */
  readonly numeric: readonly number[];
  readonly rows: readonly string[][];
  /** For sorting: the number behind each cell of `rows`. A cell with none sorts by its text. */
  readonly values?: readonly (readonly (number | null)[])[];
  readonly totals?: readonly string[][];
}
