import type { ProtocolId } from "./protocol.ts";

export interface Model {
  id: string;
  /** The context window, in tokens. */
  context: number;
  output: number;
  /** Dollars for a million tokens. */
  cost?: { input: number; output: number; cacheRead: number; cacheWrite: number };
  protocol: ProtocolId;
  reasoning: boolean;
  images: boolean;
  /**
   * What the host asks Anthropic to do with thinking whose prefix has changed. Unset, the host
   * chooses: both OpenCodes ask to drop it, and Pi does so only for its built-in models.
   */
  prefixMismatch?: "error" | "drop_block";
}

/** A model as a host is configured with it: under a provider name and an address. */
export interface ServedModel extends Model {
  provider: string;
  url: string;
}

export const DEFAULT_MODEL: Model = {
  id: "m",
  context: 200_000,
  output: 4000,
  protocol: "openai-chat",
  reasoning: false,
  images: false,
};
