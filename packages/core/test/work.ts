import { type Conversation, lines, type Step } from "./conversation.ts";

/* The pieces from which tests of expiry build a session. */

export const run = (command: string, text: string, failed = false): Step => ({
  tool: "bash",
  input: { command },
  text,
  failed,
});

export const write = (path: string, content: string): Step => ({
  tool: "write",
  input: { path, content },
  text: "Written",
});

export const big = (word: string) => lines(word, 300);

/** A rewrite costs nothing here, so whatever may leave does. */
export const NO_CACHE = { prices: { input: 1, cacheRead: 1, cacheWrite: 1 } };

export const nextTurn = (talk: Conversation) =>
  talk.reply([], { prose: "Done." }).say("next").sendText();
