export const MARKER = ".agent-no-read.md";

/** One excluded directory. */
export interface Exclusion {
  /** Absolute, with links resolved. */
  readonly directory: string;
  /** The directory as messages show it: relative to the project, with forward slashes. */
  readonly name: string;
  /** What to do instead: the marker's body, the config's text, or empty. Never an instruction. */
  readonly guidance: string;
}

/**
 * What is excluded for one session. Each answer reflects the disk at the time of the call. Lists
 * hold only the outermost directories, sorted by name, with the project's own first.
 */
export interface Exclusions {
  /** The project's root, absolute, with links resolved. */
  readonly root: string;
  /** A walk of the project met the scan's limit, so lists may be incomplete. `over` never is. */
  readonly partial: boolean;
  /** The nearest exclusion over a path, which is absolute and need not exist. It walks nothing. */
  over(path: string): Exclusion | undefined;
  /** Those that need no walk to find: the root, and what the config or the session has named. */
  known(): readonly Exclusion[];
  /** Walks the project, the repository or workspace around it, and wherever their links lead. */
  all(): Promise<readonly Exclusion[]>;
  /** Walks one directory, which may lie anywhere and has its links resolved. It follows no link. */
  below(directory: string): Promise<readonly Exclusion[]>;
}
