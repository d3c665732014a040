import type { Lineage } from "@cleardesk/core";

export function lineageOf(transcript: string): Lineage {
  return { transcript };
}
