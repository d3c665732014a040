import { writeSync } from "node:fs";
import { createRequire, flushCompileCache, syncBuiltinESMExports } from "node:module";
import { digest } from "../src/base/text/digest.ts";
import { Conversation, lines } from "./conversation.ts";

/*
 * A session that files something at each step. Run as a program, it can kill itself in mid-write.
 */

export const outputOf = (step: number): string =>
  `<!--ephemeral-->\n${lines(`é😀 step ${step}`, 5 + (step % 7) * 20)}`;

export const addStep = (talk: Conversation, step: number): Conversation =>
  talk.reply([{ tool: "bash", input: { command: `run ${step}` }, text: outputOf(step) }]);

export function resume(directory: string, steps: number): Conversation {
  const talk = new Conversation({ directory }).say("go");
  for (let step = 0; step < steps; step++) addStep(talk, step);
  return talk;
}

/** Writes only `share` of the given append, as the system may when it ends a process. */
function dieDuring(append: number, share: number): void {
  const fs = createRequire(import.meta.url)("node:fs");
  const { appendFileSync } = fs;
  let left = append;
  fs.appendFileSync = (path: string, text: string, options: object) => {
    if (left-- > 0) return appendFileSync(path, text, options);
    const bytes = Buffer.from(text);
    appendFileSync(path, bytes.subarray(0, Math.floor(bytes.length * share)), options);
    process.kill(process.pid, "SIGKILL");
  };
  syncBuiltinESMExports();
}

if (import.meta.main) {
  const [directory, from, append, share] = process.argv.slice(2);
  flushCompileCache();
  if (append) dieDuring(Number(append), Number(share));
  const talk = resume(directory, Number(from));
  // Each line stands for a request that reached the provider.
  for (let step = Number(from); step < 1000; step++)
    writeSync(1, `${digest(await addStep(talk, step).sendText())}\n`);
}
