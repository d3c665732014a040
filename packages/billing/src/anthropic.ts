// https://platform.claude.com/docs/en/build-with-claude/prompt-caching
import { type Block, marksIn, ONE_HOUR, type Rules } from "./rules.ts";

const LOOKBACK = 20;

function releaseOf(model: string): { family: string; version: number } {
  const [, family = "", major, minor = 0] =
    /claude-(?:([a-z]+)-)?(\d+)(?:[.-](\d)(?!\d))?/.exec(model.toLowerCase()) ?? [];
  // An alias is taken to be a current model.
  return { family, version: major ? Number(`${major}.${minor}`) : Number.POSITIVE_INFINITY };
}

function minimumOf(model: string): number {
  const { family, version } = releaseOf(model);
  if (version >= (family === "sonnet" ? 5.5 : 5)) return 512;
  if (family === "opus" && version === 4.7) return 2048;
  return family !== "sonnet" && (version === 4.5 || version === 4.6) ? 4096 : 1024;
}

// https://platform.claude.com/docs/en/build-with-claude/context-editing
function keepsThinking(model: string): boolean {
  const { family, version } = releaseOf(model);
  return version >= ({ haiku: 5.5, sonnet: 4.6 }[family] ?? 4.5);
}

/** Neighbouring calls count as one step back, and so do neighbouring results. */
function lookBack(blocks: readonly Block[], mark: number): number[] {
  const positions = [mark];
  for (let at = mark - 1; at >= 0 && positions.length < LOOKBACK; at--) {
    const kind = blocks[at]?.kind;
    const isInRun = (kind === "call" || kind === "result") && blocks[at + 1]?.kind === kind;
    if (!isInRun) positions.push(at);
  }
  return positions;
}

/** Entries exist only where a request had a mark, and are found only a short way before a mark. */
export const anthropicRules = (model: string): Rules => ({
  minimum: minimumOf(model),
  keepsThinking: keepsThinking(model),
  billsWrites: true,
  longLifetime: ONE_HOUR,
  stores: marksIn,
  lookups: (blocks) => [...marksIn(blocks).keys()].flatMap((mark) => lookBack(blocks, mark)),
});
