import { join, relative, resolve } from "node:path";
import { IdleMap } from "../base/cache/idle-map.ts";
import { isWithin, nameOf, realPath, resolvePath } from "../base/files/paths.ts";
import { SourceFiles } from "../base/files/source-file.ts";
import { CONFIG_FILE } from "../config/defaults.ts";
import { configFrom, findRoot, readConfigText } from "../config/load.ts";
import type { Config } from "../config/schema.ts";
import type { Host } from "../contract/host.ts";
import { Markers, type MarkerView } from "../workspace/markers/markers.ts";

/** What to read in place of a directory's own config, markers and files, as a replay does. */
export interface Disk {
  readonly root: string;
  readonly markers: Markers;
  readonly files: SourceFiles;
}

/** One directory that a host serves, and what its sessions have in common. */
export class Project {
  readonly host: Host;
  /** Where the host resolves relative paths. */
  readonly directory: string;
  readonly root: string;
  readonly markers: Markers;
  readonly files: SourceFiles;
  readonly now: () => number;
  /** The plugin's options, which win over the config file. */
  readonly options: object;
  /** The root as the host spells it, which differs where it is reached through a link. */
  readonly #givenRoot: string;
  readonly #configs = new IdleMap<string, Promise<Config>>(60 * 60_000, 8);

  constructor(host: Host, directory: string, options: object = {}, disk?: Disk) {
    this.host = host;
    this.directory = directory;
    this.root = disk?.root ?? findRoot(directory);
    this.#givenRoot = disk
      ? directory
      : resolve(directory, relative(realPath(directory), this.root));
    this.markers = disk?.markers ?? new Markers(this.root);
    this.files = disk?.files ?? new SourceFiles();
    this.now = host.now ?? Date.now;
    this.options = options;
  }

  get configFile(): string {
    return join(this.root, CONFIG_FILE);
  }

  /** Rejects with a message for the user if the text is no valid config. */
  parseConfig(text: string): Promise<Config> {
    return this.#configs.use(text, () => configFrom(text, this.configFile, this.options));
  }

  /** The config and the markers on disk, for what is done apart from any session. */
  async saved(): Promise<{ config: Config; exclusions: MarkerView }> {
    const config = await this.parseConfig(readConfigText(this.configFile));
    return { config, exclusions: this.markers.view({ configured: config.markers }) };
  }

  /** What a path that the user typed may mean: from the working directory, or from the root. */
  meaningsOf(typed: string): string[] {
    return typed ? [resolvePath(typed, this.directory), resolve(this.root, typed)] : [];
  }

  /** A path as messages show it. */
  name(path: string): string {
    const base = [this.root, this.#givenRoot].find((root) => isWithin(path, root));
    return base === undefined ? path : nameOf(path, base);
  }
}
