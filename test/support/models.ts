/** A model whose provider rejects thinking if anything before it has changed. */
export const BINDS_THINKING = {
  id: "claude-fable-5-1",
  protocol: "anthropic",
  reasoning: true,
  prefixMismatch: "error",
} as const;
