import type { Of, Recorded } from "../format/events.ts";

/** What has been kept from the model because it lies behind a marker. */
export class ScreeningState {
  /** By the entry's handle. */
  readonly withheld = new Map<string, Of<"withheld">>();
  /** What the latest markers take out of notes and receipts. */
  rescreened: Of<"rescreened"> | undefined;
  /** User messages that a template made, by their digest. */
  readonly templated = new Map<string, Of<"templated">>();
  /** Digests of messages that were held back once, and pass if the user sends them again. */
  readonly heldMessages = new Set<string>();
  /** Digests of the refusals given, which are our own words and need no screen. */
  readonly refusals = new Set<string>();
  /** Directories whose full refusal, with the marker's text, is still in the request. */
  readonly explained = new Set<string>();

  apply(event: Recorded): void {
    switch (event.type) {
      case "withheld":
        this.withheld.set(event.handle, event);
        break;
      case "rescreened":
        this.rescreened = event;
        break;
      case "templated":
        this.templated.set(event.digest, event);
        break;
      case "message-held":
        this.heldMessages.add(event.digest);
        break;
      case "refused":
        this.refusals.add(event.digest);
        if (event.directory) this.explained.add(event.directory);
        break;
      case "receipt":
        this.explained.clear();
    }
  }
}
