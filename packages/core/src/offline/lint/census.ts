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

export function takeCensus({ pages, guidance, profiles }: Inventory): Census {
  // Each host loads the first of its files that the root has. The largest of those counts.
  const [rootFile] = [{ instructionFiles: ["AGENTS.md"] }, ...profiles]
    .map(({ instructionFiles = [] }) =>
      instructionFiles.flatMap((name) => pages.filter(({ file }) => file === name)),
    )
    .flatMap((found) => found.slice(0, 1))
    .sort((a, b) => b.text.length - a.text.length);
  const files = pages.map((page) => count(page, page === rootFile));
  const listed = byteLength(catalogue(guidance.instructions, ""));
  const sum = (key: "always" | "onDemand") => files.reduce((bytes, file) => bytes + file[key], 0);
  return { always: sum("always") + listed, onDemand: sum("onDemand"), catalogue: listed, files };
}

function count(page: Page, isRootFile: boolean): FileCensus {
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
  if (kind === "context") return isRootFile ? share(body, 0) : share(0, body);
  if (!guide) return share(0, 0);
  if (guide.kind === "skill") return share(byteLength(guide.name + guide.description), body);
  return guide.kind === "instruction" && guide.always ? share(body, 0) : share(0, body);
}
