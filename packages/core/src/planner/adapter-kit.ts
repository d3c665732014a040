import type { Attachment, Request } from "../contract/item.ts";
import { OWN_TOOLS, type ToolCall } from "../contract/tool.ts";
import type { Found, Search } from "../guard/search-around.ts";
import type { Desk } from "./desk.ts";

/* What every adapter would otherwise write for itself around `Desk`. */

/** Runs one of `TOOLS` as hosts expect of a plugin's tool: a failure is thrown. */
export async function callOwnTool(
  desk: Desk,
  { session, name, input, signal }: OwnToolCall,
): Promise<{ text: string; media: readonly Attachment[] }> {
  const { text, failed, media = [] } = await desk.runTool(session, name, Object(input), { signal });
  if (failed) throw new Error(text);
  return { text, media };
}

interface OwnToolCall {
  readonly session: string;
  readonly name: string;
  readonly input: unknown;
  readonly signal?: AbortSignal | undefined;
}

/**
 * Call before each tool call, with `search` if it is a search. Throws the refusal, if there is one.
 * Gives `found` where the search must not enter an excluded directory: the host's own should then
 * be made to find nothing, and these hits be sent instead.
 */
export async function beforeCall(
  desk: Desk,
  session: string,
  call: ToolCall,
  search?: Search,
): Promise<{ found?: Promise<Found> }> {
  const refusal = await desk.admit(session, call);
  if (refusal) throw new Error(refusal);
  const found = search && !call.foreign ? (await desk.search(session, search))?.() : undefined;
  // The host may refuse the call by its own rules, and then nothing waits for the hits.
  found?.catch(() => {});
  return found ? { found } : {};
}

/** The parts of a request that follow from its tools, given the size of each one's definition. */
export function toolsOnOffer(
  sizes: ReadonlyMap<string, number>,
  prefix = "",
): Pick<Request, "tools" | "overhead" | "canRecall"> {
  // Most of ours are left out of most requests, and the host alone would send none.
  const tools = [...sizes.keys()].filter((tool) => !OWN_TOOLS.some((own) => prefix + own === tool));
  const overhead = tools.reduce((sum, tool) => sum + (sizes.get(tool) ?? 0), 0);
  return { tools, overhead, canRecall: sizes.has(`${prefix}recall`) };
}
