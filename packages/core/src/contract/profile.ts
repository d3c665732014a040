/**
 * Where a host keeps its things. It holds without a running host, so the command line uses it too.
 * Leave out whatever the host does not have.
 */
export interface Profile {
  /**
   * The places from which the host, started in `directory`, reads its settings and plugins. The
   * model could switch Cleardesk off there, so it may not write to them while a policy exists.
   */
  readonly settings?: (directory: string) => readonly SettingsPlace[];
  /** Matches the names of the host's secret variables. Programs that Cleardesk runs lack them. */
  readonly secretVariables?: RegExp;
  /** The file names that the host loads as instructions. In one folder, the first found wins. */
  readonly instructionFiles?: readonly string[];
  /** The project's folders in which the host finds skills, as `NAME/SKILL.md`. */
  readonly skillFolders?: readonly string[];
  /** The project's folders of rules that were written for another tool, for Cleardesk to load. */
  readonly ruleFolders?: readonly string[];
}

export interface SettingsPlace {
  /** An absolute file or folder. It need not exist. */
  readonly path: string;
  /** Names directly inside the folder that cannot change the policy, and so stay writable. */
  readonly except?: readonly string[];
  /** Protects only what has this name in its path, such as a manifest that makes a folder a plugin. */
  readonly only?: string;
  /** In a JSON file, the keys that list plugins. One that is given by its path is protected too. */
  readonly pluginLists?: readonly string[];
}
