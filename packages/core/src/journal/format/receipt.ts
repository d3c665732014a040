import type { Passage } from "../../contract/dialect.ts";

/** What stands for compacted history. A receipt adds to the one before it. */
export interface Receipt {
  /** Also the handle of the list of all that it filed. */
  readonly id: string;
  readonly previous?: string | undefined;
  /** The key of the last entry that it stands for. */
  readonly through: string;
  /** Which generation of markers its facts were screened for. */
  readonly generation: number;
  readonly replies: number;
  readonly facts: readonly Fact[];
  /** Names the start of a phase that began from a clear desk. */
  readonly handOff?: string | undefined;
  /** It stands for a branch that the user has left. */
  readonly isBranch?: boolean | undefined;
}

/** Something that the trace holds. Nothing here is inferred. */
export type Fact = { readonly handle: string } & (
  | { readonly kind: "words"; readonly text: string }
  | ({
      readonly kind: "instructions";
      readonly text: string;
      /** They came with a read that the user has discarded, and stay all the same. */
      readonly outlastsDiscard?: true | undefined;
    } & Pick<Passage, "path" | "copies">)
  /** A change that was found on disk has its time, and no handle. */
  | { readonly kind: "read" | "changed"; readonly path: string; readonly at?: number }
  | {
      readonly kind: "command";
      readonly command: string;
      readonly failed: boolean;
      readonly outcome: string;
      /** When it had ended. */
      readonly at?: number;
      readonly excerpt?: string | undefined;
    }
  | { readonly kind: "claim"; readonly text: string }
  /** The file names and identifiers in a call and its result. */
  | { readonly kind: "names"; readonly label: string; readonly names: readonly string[] }
  /** An image or a document that the user attached, or that the model has yet to see. */
  | {
      readonly kind: "media";
      readonly label: string;
      readonly isSeen: boolean;
      readonly path?: string | undefined;
    }
  /** A read or an edit of a file. Of those in one receipt, the lowest `place` gets room first. */
  | {
      readonly kind: "source";
      readonly label: string;
      readonly text: string;
      readonly path?: string | undefined;
      readonly place: number;
      /** A later edit changed the file. */
      readonly isStale?: true;
    }
  /**
   * Carried whole: the todo list or a change to it, the host's mode, the user's answers, a model's
   * summary, an answer of Assist, an unanswered result.
   */
  | {
      readonly kind: "todo" | "todo-change" | "reminder" | "kept" | "contract" | "unanswered";
      readonly label: string;
      readonly text: string;
      readonly path?: string | undefined;
    }
);
