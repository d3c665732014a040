// https://platform.claude.com/docs/en/build-with-claude/prompt-caching
import { anthropicRules, type Block as Billed, FIVE_MINUTES, ONE_HOUR } from "@cleardesk/billing";
import { type Block, type Body, blocksOf, type CacheControl } from "./anthropic-body.ts";
import { blockOf, type Prompt } from "./billing.ts";
import { digest } from "./signature.ts";
import { auditThinking, thinkingTokens } from "./thinking-binding.ts";

const MOST_MARKS = 4;
const KINDS: Record<string, Billed["kind"]> = {
  thinking: "thinking",
  tool_use: "call",
  tool_result: "result",
};

const lifetimeOf = (control: CacheControl | undefined) =>
  control ? (control.ttl === "1h" ? ONE_HOUR : FIVE_MINUTES) : undefined;

const canBeMarked = ({ type, text }: Block) => !type.endsWith("thinking") && text !== "";

/** A result may carry its mark on a part of its content. */
const withParts = (block: Block): Block[] => [...blocksOf(block.content), block];

export function findBadMark({ tools = [], system, messages, cache_control }: Body) {
  const blocks = [system, ...messages.map(({ content }) => content)]
    .flatMap((content) => blocksOf(content))
    .flatMap(withParts);
  if (blocks.some((block) => block.cache_control && !canBeMarked(block)))
    return "cache_control cannot be set on thinking or on empty text";
  const marks = [...tools, ...blocks, { cache_control }].flatMap(
    (part) => lifetimeOf(part.cache_control) ?? [],
  );
  if (marks.length > MOST_MARKS)
    return `A maximum of ${MOST_MARKS} blocks with cache_control may be provided. Found ${marks.length}.`;
  return marks.some((lifetime, at) => lifetime > (marks[at - 1] ?? lifetime))
    ? "A ttl='1h' cache_control block must not come after a ttl='5m' cache_control block"
    : undefined;
}

function billed(role: Billed["kind"], block: Block): Billed {
  const mark = lifetimeOf(withParts(block).findLast((part) => part.cache_control)?.cache_control);
  const content = block.content === undefined ? undefined : blocksOf(block.content);
  const sized = blockOf(KINDS[block.type] ?? role, { ...block, content }, mark);
  return block.type === "thinking" ? { ...sized, tokens: thinkingTokens(block) } : sized;
}

/** Takes no room, but a change in it loses the cache from here on. */
const settings = (...values: unknown[]): Billed => ({
  kind: "system",
  identity: digest(values),
  tokens: 0,
});

export function anthropicPrompt(body: Body): Prompt {
  const { model, tools = [], messages } = body;
  const dropped = new Set(auditThinking(body).unbound);
  const shown = messages.flatMap(({ role, content }, m) =>
    blocksOf(content).flatMap((block, b) =>
      dropped.has(`messages.${m}.content.${b}`) ? [] : { role, block },
    ),
  );
  const hasImage = shown.some(({ block }) => withParts(block).some(({ type }) => type === "image"));
  const last = shown.findLastIndex(({ block }) => canBeMarked(block));
  const blocks = [
    ...tools
      .filter((tool) => !tool.defer_loading)
      .map((tool) => blockOf("system", tool, lifetimeOf(tool.cache_control))),
    settings(body.speed),
    ...blocksOf(body.system).map((block) => billed("system", block)),
    settings(body.tool_choice, body.thinking, body.output_config?.effort, hasImage),
    ...shown.map(({ role, block }, at) =>
      billed(
        role,
        at === last && body.cache_control ? { ...block, cache_control: body.cache_control } : block,
      ),
    ),
  ];
  return { scope: model, rules: anthropicRules(model), blocks };
}
