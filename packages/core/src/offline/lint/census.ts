import { byteLength } from "../../base/text/bytes.ts";
import { catalogue } from "../../workflow/guidance/files/catalogue.ts";
import type { Inventory, Page } from "./inventory.ts";

/** All counts are UTF-8 bytes, with LF line endings and no byte order mark. */
export interface FileCensus {
  readonly file: string;
  readonly kind: Page["kind"];
  /** The whole file, front matter included. */
  readonly bytes: number;
  readonly always: number;
  readonly onDemand: number;
  /** What lies between each pair of tags. It is part of `always` or `onDemand`. */
  readonly blocks: readonly { readonly name: string; readonly bytes: number }[];
}

export interface Census {
  /** The files' shares and the catalogue. */
  readonly always: number;
  readonly onDemand: number;
  readonly catalogue: number;
  readonly files: readonly FileCensus[];
}

export function takeCensus({ pages, guidance }: Inventory): Census {
  const hasAgentsFile = pages.some(({ file }) => file === "AGENTS.md");
  const files = pages.map((page) => count(page, hasAgentsFile));
  const listed = byteLength(catalogue(guidance.instructions, ""));
  const sum = (key: "always" | "onDemand") => files.reduce((bytes, file) => bytes + file[key], 0);
  return { always: sum("always") + listed, onDemand: sum("onDemand"), catalogue: listed, files };
}

function count(page: Page, hasAgentsFile: boolean): FileCensus {
  const { file, kind, text, lines, tags, guide } = page;
  const blocks = tags.blocks.map(({ name, open, close }) => ({
    name,
    bytes: byteLength(lines.slice(open + 1, close).join("")),
  }));
  const body = byteLength(guide?.body ?? text);
  const share = (always: number, onDemand: number) => ({
    file,
    kind,
    bytes: byteLength(text),
    always,
    onDemand,
    blocks,
  });
  if (kind === "lifecycle")
    return share(
      blocks.reduce((sum, { bytes }) => sum + bytes, 0),
      0,
    );
  // The hosts read CLAUDE.md only in place of a missing AGENTS.md.
  if (kind === "context")
    return file === (hasAgentsFile ? "AGENTS.md" : "CLAUDE.md") ? share(body, 0) : share(0, body);
  if (!guide) return share(0, 0);
  if (guide.kind === "skill") return share(byteLength(guide.name + guide.description), body);
  return guide.kind === "instruction" && guide.always ? share(body, 0) : share(0, body);
}
