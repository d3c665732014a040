export const MARKER = ".agent-no-read.md";

/** One closed directory. */
export interface Exclusion {
  /** Absolute, with links resolved. */
  readonly directory: string;
  /** The directory as messages show it: relative to the project, with forward slashes. */
  readonly name: string;
  /** What to do instead: the marker's body, the config's text, or empty. Never an instruction. */
  readonly guidance: string;
}

/** What is closed to one session. Both answers reflect the disk at the time of the call. */
export interface Exclusions {
  /** The project's root, absolute, with links resolved. */
  readonly root: string;
  /** The nearest exclusion over a path, which is absolute and need not exist. */
  over(path: string): Exclusion | undefined;
  /** The outermost closed directories of the project, sorted by name. */
  all(): Promise<readonly Exclusion[]>;
}
