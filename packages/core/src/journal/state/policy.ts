import { isWithin } from "../../base/files/paths.ts";
import type { Exclusion } from "../../workspace/markers/exclusion.ts";
import type { Of, PolicyFile, Recorded } from "../format/events.ts";

/** Which versions of the config and the lifecycle file a session follows. */
export class PolicyState {
  readonly accepted: Record<PolicyFile, string> = { config: "", lifecycle: "" };
  /** A newer version that the model may have written, and that so waits for the user. */
  readonly pending: Partial<Record<PolicyFile, Of<"policy-refused">>> = {};
  /** The sessions and tasks that have a program under way. */
  readonly running = new Set<string>();
  /** Once a program has run, a process that it left behind could change files at any time. */
  hasRunProgram = false;
  /** Native tool names under which another plugin has put its own tool. */
  readonly foreignTools = new Set<string>();

  apply(event: Recorded): void {
    switch (event.type) {
      case "policy":
        this.accepted[event.file] = event.text;
        delete this.pending[event.file];
        break;
      case "policy-refused":
        this.pending[event.file] = event;
        break;
      case "running":
        this.running[event.running ? "add" : "delete"](event.session);
        this.hasRunProgram = true;
        break;
      case "foreign":
        this.foreignTools.add(event.tool);
    }
  }
}

export class ExclusionState {
  /** The outermost directories that the model may not enter. */
  excluded: readonly Exclusion[] = [];
  /** Those, and any inside them that were seen first. They stay excluded if their marker goes. */
  seen: readonly Exclusion[] = [];
  /** Counts the changes to `excluded`. Text screened under an earlier count is screened again. */
  generation = 0;
  /** Directories that the user has opened with `/context-allow`. */
  readonly allowed = new Set<string>();
  /** How often the user has closed each again with `/context-close`. */
  readonly closings = new Map<string, number>();
  /** What each opening lifted. Its marker may be gone, or lie where no search for markers goes. */
  readonly #lifted = new Map<string, readonly Exclusion[]>();

  apply(event: Recorded): void {
    if (event.type === "allowed") {
      const lifted = this.seen.filter(({ directory }) => directory === event.directory);
      this.allowed.add(event.directory);
      this.#lifted.set(event.directory, lifted);
    }
    if (event.type === "disallowed") {
      this.allowed.delete(event.directory);
      this.closings.set(event.directory, (this.closings.get(event.directory) ?? 0) + 1);
      this.seen = [...this.seen, ...(this.#lifted.get(event.directory) ?? [])];
    }
    if (event.type !== "closed") return;
    const isInside = ({ directory: inner }: Exclusion) =>
      event.directories.some(({ directory }) => inner !== directory && isWithin(inner, directory));
    this.excluded = event.directories;
    this.seen = [...event.directories, ...this.seen.filter(isInside)];
    this.generation++;
  }
}

export class NoticeState {
  /** Digests of what the user has been told, so that nothing is said twice. */
  readonly told = new Set<string>();

  apply(event: Recorded): void {
    if (event.type === "told") this.told.add(event.digest);
  }
}
