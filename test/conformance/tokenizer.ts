import type { RecordedRequest, Reply } from "@cleardesk/harness";
import { memoize } from "es-toolkit";

// Its tables take a while to load, and most runs of a few scenarios need none.
const tokenizer = () => import("gpt-tokenizer");
const MOST_REQUESTS = 60;

const counted = memoize(async (line: string) => (await tokenizer()).countTokens(line));

export async function tokensIn({ text }: RecordedRequest): Promise<number> {
  // Each request repeats most of the one before it.
  const counts = await Promise.all(text.split(/(?<=\n)/).map((line) => counted(line)));
  return counts.reduce((sum, count) => sum + count);
}

/** Answers as a provider does that counts with a real tokenizer, and rejects what is too long. */
export function counting(
  window: number,
  script: object[] | ((request: RecordedRequest) => object),
): Reply[] {
  const left = Array.isArray(script) ? [...script] : [];
  const next = Array.isArray(script) ? () => left.shift() ?? { text: "done" } : script;
  const reply: Reply = async (request) => {
    const input = await tokensIn(request);
    if (input <= window) return { ...(await next(request)), usage: { input } };
    return { status: 400, message: `prompt is too long: ${input} tokens > ${window} maximum` };
  };
  return Array(MOST_REQUESTS).fill(reply);
}
