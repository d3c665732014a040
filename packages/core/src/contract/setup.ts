import type { Profile } from "./profile.ts";
import type { TranscriptFormat } from "./transcript.ts";

/**
 * All that the command line knows of one host. An adapter's `./setup` has a list of these as its
 * default export, and its plugin never loads them. A setup only describes: it writes and runs
 * nothing. All paths are absolute.
 */
export interface HostSetup {
  /** What `--host` takes. */
  readonly id: string;
  readonly name: string;
  /** The name of the adapter's package, by which its entry in the host's settings is known. */
  readonly adapter: string;
  /** Later releases of the same minor version count as tested too. */
  readonly testedVersion: string;
  /** Where the tested range begins, if before `testedVersion`. */
  readonly oldestVersion?: string;
  readonly profile: Profile;
  readonly detection: Detection;
  /** The settings in which `init` lists the adapter, and `doctor` looks for it. */
  plugins(project: SetupProject): PluginSettings;
  /** Further settings that must list the adapter, each with the warning for when they do not. */
  otherPlugins?(project: SetupProject): (PluginSettings & { readonly missing: Finding })[];
  /** A host whose entry this one reads too. If both are set up, only that entry is written. */
  readonly servedBy?: string;
  /** What the user must know once the entry is written. */
  readonly installNote?: string;
  /** What stops requests if the plugin fails to load. `doctor` tries the first, in the project. */
  guards(project: SetupProject): Guard[];
  /** The same for `init --global`: guards among the user's own files, which hold in every project. */
  globalGuards?(): Guard[];
  /** Where the host keeps its copy of a plugin whose entry is a name or an address. */
  installedCopy?(entry: PluginEntry, project: SetupProject): string | undefined;
  /** How `doctor` finds other plugins that rewrite context. It runs none of them. */
  readonly rivals?: {
    /** Matches the source of a plugin that subscribes to outgoing messages or to compaction. */
    readonly hooks: RegExp;
    /** The folders whose plugins the host loads without an entry. */
    folders(project: SetupProject): string[];
  };
  /** What else decides whether the adapter's entry takes effect, such as trust. */
  checks?(entry: PluginEntry, project: SetupProject): Check[];
  /**
   * What runs the host for `doctor`: the name of a driver in `@cleardesk/harness`, or a function
   * that loads a `HostDriver`. Without one, `doctor` only reads the settings.
   */
  readonly driver?: string | (() => Promise<object>);
  /** For `replay`. Loaded on demand, since a format brings in the adapter's translation. */
  recordings?(): Promise<Recordings>;
  /** The declaration that `@cleardesk/matrix` checks against conformance runs. */
  readonly support?: object;
}

export interface Detection {
  /** Its names on PATH, the usual one first. Each prints its version for `--version`. */
  readonly programs: readonly string[];
  /** For a program that several hosts share: the semver range of those that are this host. */
  readonly versions?: string;
  /** Names in a project's root which show that someone runs the host there. */
  readonly traces: readonly string[];
  /** What to check if the program is there and does not run. */
  readonly requirement?: string;
}

/** The project that is being set up or checked. */
export interface SetupProject {
  readonly root: string;
  /**
   * Reads JSON with comments; a missing file is `{}`. If `parse` throws, the user is told that
   * the file has an unexpected shape.
   */
  readJson<Value>(file: string, parse: (json: unknown) => Value): Value;
}

export type JsonPath = (string | number)[];

/** `init` keeps the file's comments and layout, and creates missing parents. */
export type JsonEdit =
  | { readonly set: JsonPath; readonly value: unknown }
  | { readonly append: JsonPath; readonly value: unknown };

/** JSON files that list plugins. */
export interface PluginSettings {
  /** `init` edits the first that exists, or else creates the first. */
  readonly project: readonly [string, ...string[]];
  /** Those that hold for all of the user's projects. */
  readonly user: readonly string[];
  /** Those of `user` from which `init --global` chooses in the same way, if not all of them. */
  readonly global?: readonly string[];
  /** Relative paths start beside this file, where they do not start beside the one that has them. */
  readonly relativeTo?: string;
  /** Every plugin in one file. Throws if the file has the wrong shape. */
  read(json: unknown): ListedPlugin[];
  /**
   * The edits that list a plugin in a file that does not yet. `uninstall` removes the entry, and
   * whatever else these edits would write to an empty file.
   */
  add(plugin: Pick<ListedPlugin, "spec" | "options">, json: unknown): JsonEdit[];
}

export interface ListedPlugin {
  /** A path, a package's name or an address, as written. */
  readonly spec: string;
  readonly options: Record<string, unknown>;
  /** The list item or member to remove, for the file to list the plugin no more. */
  readonly at: JsonPath;
  /** The string that holds the spec. */
  readonly specAt: JsonPath;
  /** The entry is under a key that this host ignores, so `init` moves it. */
  readonly isIgnored?: boolean;
  /** Why the host cannot install this spec, unless it is a path. Continues "SPEC in FILE …". */
  readonly fault?: string | undefined;
}

export interface PluginEntry extends ListedPlugin {
  readonly file: string;
  readonly level: "project" | "user";
  /** The place on disk, if the spec is a path. */
  readonly path: string | undefined;
}

/**
 * A file that the host loads by itself, or an item of a list in its settings, such as a hook.
 * `uninstall` removes the file, or the item that equals `value`.
 */
export type Guard = {
  readonly file: string;
  /** Shown in the plan of `init`. */
  readonly purpose: string;
} & (GuardFile | { readonly append: JsonPath; readonly value: unknown });

interface GuardFile {
  readonly text: string;
  /**
   * For a file that all of the user's projects share: what starts a comment line in it. `init`
   * names each project in such a line, and `uninstall` removes the file with the last of them.
   */
  readonly sharedComment?: string;
}

export interface Finding {
  readonly id: string;
  readonly message: string;
  readonly fix?: string;
}

/** Only `fail` changes the exit code of `doctor`. */
export interface Check extends Finding {
  readonly status: "ok" | "warn" | "fail";
}

/** The host's stored sessions. */
export interface Recordings {
  readonly format: TranscriptFormat;
  /**
   * A folder of session files. With `byDirectory`, it holds a folder for each working directory,
   * named after that path with its punctuation replaced.
   */
  readonly store?: { readonly folder: string; readonly byDirectory: boolean };
  /** For a host with a database: the arguments with which its program prints sessions. */
  readonly commands?: {
    /** Prints the project's sessions, as a JSON list of objects with an `id`. */
    readonly list: string[];
    export(id: string): string[];
  };
}
