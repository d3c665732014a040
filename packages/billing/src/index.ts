export { anthropicRules } from "./anthropic.ts";
export { automaticRules } from "./automatic.ts";
export { type Charge, costOf, type Prices, sizeOf } from "./charge.ts";
export { openaiRules } from "./openai.ts";
export { PromptCache } from "./prompt-cache.ts";
export { type Block, FIVE_MINUTES, ONE_HOUR, type Rules } from "./rules.ts";
