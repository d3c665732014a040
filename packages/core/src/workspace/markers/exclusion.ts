export const MARKER = ".agent-no-read.md";

/** One excluded directory, or one glob of excluded files. `covers` says what either holds. */
export interface Exclusion {
  /** Absolute, with links resolved. For a glob, which it only identifies, the glob after the root. */
  readonly directory: string;
  /** Relative to the project, with forward slashes. For a glob, the glob as written. */
  readonly name: string;
  /** What to do instead: the marker's body, the config's text, or empty. Never an instruction. */
  readonly guidance: string;
  readonly glob?: FileGlob;
}

export interface FileGlob {
  readonly root: string;
  /** The file or directory at or below which all matches lie, with links resolved. */
  readonly base: string;
  /** The `!` globs of its entry in the config. */
  readonly except: readonly string[];
  /** Matches that the user has opened for the session. Absolute. */
  readonly opened: readonly string[];
}

/** The exclusion over the first of some paths that has one. */
export const firstOver = (exclusions: Exclusions, paths: readonly string[] = []) =>
  paths.map((path) => exclusions.over(path)).find(Boolean);

/** An exclusion as messages show it. */
export const exclusionName = ({ name, glob }: Exclusion): string => (glob ? name : `${name}/`);

/**
 * What is excluded for one session. Each answer reflects the disk at the time of the call. Lists
 * hold only the outermost directories, sorted by name, with the project's own first, and then
 * the globs. Only `below` leaves out a glob that matches nothing.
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
