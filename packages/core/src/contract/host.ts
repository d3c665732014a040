import type { SourceFiles } from "../base/files/source-file.ts";
import type { Markers } from "../workspace/markers/markers.ts";
import type { Dialect } from "./dialect.ts";
import type { Profile } from "./profile.ts";

/** What core needs from a host. An adapter supplies one for each directory that it serves. */
export interface Host {
  readonly id: string;
  readonly dialect: Dialect;
  readonly profile?: Profile;
  /** Asked once for each session that this process meets. */
  lineage(session: string): Promise<Lineage>;
  /** Shows text to the user and never to the model. Must not throw. */
  notify(session: string, notice: Notice): void;
  /** Whether the project's config may run commands. */
  trusted(): boolean;
  /** Patterns of the instruction files that the host loads, where requests do not show them. */
  readonly instructions?: () => readonly string[];
  /** The clock, where it is not the real one, as in a replay. */
  readonly now?: () => number;
  /** Where journals go, where it is not the user's state folder. */
  readonly sessionsDirectory?: string;
  /** What to read in place of the directory's own config, markers and files, as in a replay. */
  readonly disk?: { readonly root: string; readonly markers: Markers; readonly files: SourceFiles };
}

export interface Lineage {
  /** The session that started this one as a subagent. */
  readonly parent?: string | undefined;
  readonly forkOf?: string | undefined;
  /** When the host created the session, in milliseconds. */
  readonly born?: number | undefined;
}

export interface Notice {
  /** A `status` is the text of the status line. */
  readonly level: "status" | "info" | "warning" | "error";
  readonly text: string;
}
