import type { Of, Recorded } from "../format/events.ts";

/** The agent that the user chose and, for one turn, the prompt file that they ran. */
export class RoleState {
  agent: Of<"agent"> | undefined;
  /** By the digest of the message that each made. */
  readonly prompts = new Map<string, Of<"prompt">>();
  /** The prompt file that began this turn. */
  prompt: Of<"prompt"> | undefined;

  apply(event: Recorded): void {
    if (event.type === "agent") this.agent = event;
    if (event.type === "prompt") this.prompts.set(event.digest, event);
    if (event.type === "turn") this.prompt = this.prompts.get(event.prompt ?? "");
  }
}

/** Which of the project's instruction files the model has, or should have. */
export class GuideState {
  catalogue: Of<"catalogue"> | undefined;
  /** Files that the model asked for with `read_guide`. */
  readonly fetched = new Set<string>();
  /** For each file that some instruction applies to: the value of `requests` when last in use. */
  readonly touched = new Map<string, number>();
  requests = 0;
  /** What the last request carried. */
  delivered: Pick<Of<"delivered">, "notes" | "byHost"> = { notes: {}, byHost: [] };

  apply(event: Recorded): void {
    switch (event.type) {
      case "catalogue":
        this.catalogue = event;
        break;
      case "fetched":
        this.fetched.add(event.path);
        break;
      case "touched":
        for (const path of event.paths) this.touched.set(path, this.requests);
        break;
      case "delivered":
        this.delivered = { notes: event.notes, byHost: event.byHost };
        break;
      case "request":
        this.requests++;
    }
  }
}
