import type { ExactCommand } from "../../workspace/shell/judge-command.ts";
import type { Recorded } from "../format/events.ts";

/** The shell commands that the user has allowed for a session in strict mode. */
export class CommandState {
  readonly prefixes = new Set<string>();
  readonly exact: ExactCommand[] = [];
  /** By session, the turn in which a question went unanswered. No more are asked in that turn. */
  readonly unanswered = new Map<string, string>();

  apply(event: Recorded): void {
    if (event.type === "unanswered") this.unanswered.set(event.session, event.turn);
    if (event.type === "prompted") this.unanswered.clear();
    if (event.type !== "commands-allowed") return;
    if (event.prefix) this.prefixes.add(event.prefix);
    this.exact.push(...(event.exact ?? []));
  }
}
