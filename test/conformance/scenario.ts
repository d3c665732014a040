import type {
  Files,
  Host,
  Plugin,
  Project,
  Session,
  Workspace,
  WorkspaceOptions,
} from "@cleardesk/harness";
import type { Feature } from "@cleardesk/matrix";

export interface OpenOptions extends Partial<Omit<WorkspaceOptions, "directory" | "plugin">> {
  /** Written as `cleardesk.json`. */
  config?: object;
  /** OpenCode's plugin options. */
  options?: Record<string, unknown>;
  /** Runs the host without Cleardesk. */
  bare?: boolean;
  commit?: boolean;
  titled?: boolean;
  /** The folder of the project in which the host starts, if not its root. */
  start?: string;
  /** Runs before the host sees the project, for links and the like. */
  prepare?: (project: Project) => void;
}

export interface Stage {
  host: Host;
  /** The built adapter. */
  plugin: Plugin;
  /** False if the adapter declares that the host has nothing for this row to test. */
  applies(row: string): boolean;
  /** A new project with one session. Both are removed when the scenario ends. */
  open(
    files?: Files,
    options?: OpenOptions,
  ): Promise<{ project: Project; workspace: Workspace; session: Session }>;
}

export type Scenario = (stage: Stage) => Promise<void>;

/** A row of the matrix, and the scenarios that prove it. A host's declaration decides which run. */
export interface Row extends Feature {
  scenarios: Record<string, Scenario>;
}

export const group = (name: string, rows: Omit<Row, "group">[]): Row[] =>
  rows.map((row) => ({ ...row, group: name }));

/** Distinct lines, for output that has some size. */
export const filler = (word: string, lines = 40): string =>
  Array.from(
    { length: lines },
    (_, line) => `${word} line ${line + 1} of the ${word} text, long enough to matter\n`,
  ).join("");

/** A table with three times the tokens of as much prose. */
export const numbers = (rows: number): string =>
  Array.from(
    { length: rows },
    (_, row) => `${row},${(row * 7919) % 997}.${row % 89},${row % 7},-${(row * 31) % 83}\n`,
  ).join("");

export const block = (name: string, text: string): string =>
  `<!--BLOCK_ID:${name}-->\n${text}\n<!--/BLOCK_ID:${name}-->\n`;

export const handleIn = (text: string): string => /recall (\w{8})\]/.exec(text)?.[1] ?? "none";

export const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
