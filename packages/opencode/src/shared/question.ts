import type { Dialog } from "@cleardesk/core";
import { TITLE } from "./notice.ts";

/**
 * The input of the host's `question` tool, whose dialog every client shows. The dialog for
 * permissions will not do: `--auto` answers it, and its "always" outlasts the session.
 */
export const questionInput = ({ text, choices }: Dialog) => ({
  questions: [
    {
      header: TITLE,
      question: text,
      options: choices.map((label) => ({ label, description: "" })),
    },
  ],
});

/** From the metadata of that tool's result. */
export const answerIn = (metadata: unknown): string =>
  String(Object(metadata).answers?.[0]?.[0] ?? "");

/** Both versions word it so. Any other failure means that nobody saw the question. */
export const isDismissal = (error: string): boolean => error.includes("dismissed this question");

/** The questions that are open, so that each can be closed when its session's run is stopped. */
export class OpenQuestions {
  readonly #open = new Map<AbortController, string>();

  async during<Result>(
    session: string,
    { signal }: Dialog,
    ask: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const stop = new AbortController();
    this.#open.set(stop, session);
    try {
      return await ask(AbortSignal.any([signal, stop.signal]));
    } finally {
      this.#open.delete(stop);
    }
  }

  close(session: string): void {
    for (const [stop, asker] of this.#open) if (asker === session) stop.abort();
  }
}
