import type { Intervention, Of, Recorded } from "../format/events.ts";

/** Tells, from the requests of a journal, when the user has begun a new turn. */
class Turns {
  #current: string | undefined;

  begins(event: Recorded): boolean {
    if (event.type === "prompted") return true;
    if (event.type !== "request" || (event.turn ?? this.#current) === this.#current) return false;
    this.#current = event.turn;
    return true;
  }
}

/** What verification needs to know. */
export class CheckState {
  /** Whether any file was edited in this turn. */
  edited = false;
  /** The tasks that have run whole since the last edit. */
  readonly results = new Map<string, Of<"task">>();
  /** For each command under way, by its call's id: the working tree's stamp from before it. */
  readonly treesBefore = new Map<string, string>();
  readonly #turns = new Turns();

  apply(event: Recorded): void {
    if (this.#turns.begins(event)) this.edited = false;
    switch (event.type) {
      case "edited":
        this.edited = true;
        this.results.clear();
        break;
      case "task":
        if (event.whole) this.results.set(event.name, event);
        break;
      case "tree":
        if (event.stamp === undefined) this.treesBefore.delete(event.call);
        else this.treesBefore.set(event.call, event.stamp);
    }
  }
}

export class InterventionState {
  /** Each time in this turn that Cleardesk kept the run going, or ended it. */
  inTurn: Intervention[] = [];
  readonly #turns = new Turns();

  apply(event: Recorded): void {
    if (this.#turns.begins(event)) this.inTurn = [];
    if (event.type === "intervened") this.inTurn.push(event.cause);
  }
}

export class PhaseState {
  /** The current phase's place in the config. The number of phases once all have passed. */
  index = 0;
  /** The last run of each phase's gate. */
  readonly gates = new Map<string, Of<"gate">>();
  readonly reopened = new Map<string, Of<"reopened">>();
  started: Of<"started"> | undefined;

  apply(event: Recorded): void {
    switch (event.type) {
      case "phase":
        this.index = event.index;
        break;
      case "gate":
        this.gates.set(event.phase, event);
        if (event.passed) this.reopened.delete(event.phase);
        break;
      case "reopened":
        this.gates.delete(event.phase);
        this.reopened.set(event.phase, event);
        break;
      case "started":
        this.started = event;
    }
  }
}
