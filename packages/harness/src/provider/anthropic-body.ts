export interface CacheControl {
  ttl?: "5m" | "1h";
}

export interface Block {
  type: string;
  text?: string;
  thinking?: string;
  signature?: string;
  id?: string;
  name?: string;
  input?: Record<string, unknown>;
  tool_use_id?: string;
  content?: string | Block[];
  cache_control?: CacheControl | undefined;
}

export interface Body {
  model: string;
  system?: string | Block[];
  tools?: { name: string; defer_loading?: boolean; cache_control?: CacheControl }[];
  messages: { role: "user" | "assistant" | "system"; content: string | Block[] }[];
  thinking?: { type: string; block_binding?: { prefix_mismatch_behavior?: string } };
  cache_control?: CacheControl;
  speed?: string;
  tool_choice?: unknown;
  output_config?: { effort?: string };
}

export const blocksOf = (content: string | Block[] = []): Block[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;
