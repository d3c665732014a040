import { isWrapped } from "../base/text/front-matter.ts";
import { BLOCK_NAME } from "../config/block-name.ts";

/** A well-formed block. Lines are zero-based and include both tags. */
export interface Block {
  readonly name: string;
  readonly open: number;
  readonly close: number;
}

export interface TagProblem {
  readonly code: "near-miss" | "unclosed" | "nested" | "duplicate" | "stray-end";
  /** Zero-based. */
  readonly line: number;
  readonly message: string;
  /** For a near miss that has one clear reading: the line as it should be. */
  readonly fix?: string;
}

export interface Tags {
  readonly blocks: readonly Block[];
  readonly discards: readonly string[];
  readonly ephemeral: boolean;
  readonly problems: readonly TagProblem[];
}

export const EPHEMERAL_TAG = "<!--ephemeral-->";

const EXACT = /^<!--(BLOCK_ID|\/BLOCK_ID|DISCARD_BLOCK):([a-z0-9_-]+)-->$/;
const LOOSE = /^<!--\s*(\/\s*)?(block[-_ ]?id|discard[-_ ]?block|ephemeral(?=\s*-->$))(.*)-->$/i;
// CommonMark: a backtick fence has no backtick in its info string. Indentation is not limited to
// three blanks, because fences inside list items are indented further.
const FENCE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?!.*`)|~{3,})/;
const LONGEST_TAG = 500;

/** Splits after each line ending, so that joining the lines gives the text back. */
export const splitLines = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n?|\n)|.+/gs) ?? [];

/** Finds the lifecycle tags of one document. Malformed blocks are reported and stay as text. */
export function parseTags(lines: readonly string[]): Tags {
  const discards: string[] = [];
  const problems: TagProblem[] = [];
  const edges: Edge[] = [];
  let ephemeral = false;
  for (const [line, text] of commentsOutsideFences(lines)) {
    const [, keyword, name] = EXACT.exec(text) ?? [];
    if (text === EPHEMERAL_TAG) ephemeral = true;
    else if (name === undefined) problems.push(...nearMiss(text, line));
    else if (keyword === "DISCARD_BLOCK") discards.push(name);
    else edges.push({ name, line, opens: keyword === "BLOCK_ID" });
  }
  const blocks = pairEdges(edges, problems);
  return { blocks, discards, ephemeral, problems: problems.sort((a, b) => a.line - b.line) };
}

function* commentsOutsideFences(lines: readonly string[]): Generator<[number, string]> {
  let fence: string | undefined;
  for (const [line, raw] of lines.entries()) {
    const text = (raw.startsWith("\uFEFF") ? raw.slice(1) : raw).trimEnd();
    if (fence) {
      const bare = text.trimStart();
      if (bare.startsWith(fence) && /^(?:`+|~+)$/.test(bare)) fence = undefined;
    } else if (text.endsWith("-->") && text.trimStart().startsWith("<!--")) {
      if (text.length <= LONGEST_TAG) yield [line, text];
    } else if (line > 0 || !isWrapped(raw)) fence = FENCE.exec(text.slice(0, LONGEST_TAG))?.[1];
  }
}

function nearMiss(text: string, line: number): TagProblem[] {
  const [, slash, keyword, rest = ""] = LOOSE.exec(text.trimStart()) ?? [];
  if (!keyword) return [];
  const name = rest.trim().replace(/^[:=]/, "").trim().toLowerCase();
  const known = BLOCK_NAME.test(name);
  const word = /^d/i.test(keyword) ? "DISCARD_BLOCK" : `${slash ? "/" : ""}BLOCK_ID`;
  const isEphemeral = /^e/i.test(keyword);
  const spelling = isEphemeral ? EPHEMERAL_TAG : `<!--${word}:${known ? name : "name"}-->`;
  const message = `${text.trim()} is not a tag. Write ${spelling} alone on its line, unindented`;
  return known || isEphemeral
    ? [{ code: "near-miss", line, message: `${message}.`, fix: spelling }]
    : [{ code: "near-miss", line, message: `${message}, with a name of a-z, 0-9, _ and -.` }];
}

interface Edge {
  readonly name: string;
  readonly line: number;
  readonly opens: boolean;
}

/**
 * Tags pair by name, so one forgotten tag spoils one block and not every later one. Overlapping
 * blocks and repeated names are all refused, since what the author meant would be a guess.
 */
function pairEdges(edges: readonly Edge[], problems: TagProblem[]): Block[] {
  const pairs: Block[] = [];
  const open = new Map<string, Edge>();
  const report = (code: TagProblem["code"], line: number, message: string) =>
    problems.push({ code, line, message });
  const unclosed = ({ name, line }: Edge) =>
    report(
      "unclosed",
      line,
      `Block "${name}" is never closed. End it with <!--/BLOCK_ID:${name}-->.`,
    );
  for (const edge of edges) {
    const { name, line } = edge;
    const opener = open.get(name);
    if (edge.opens) {
      if (opener) unclosed(opener);
      open.set(name, edge);
    } else if (opener) {
      pairs.push({ name, open: opener.line, close: line });
      open.delete(name);
    } else
      report("stray-end", line, `Nothing opens "${name}". Start it with <!--BLOCK_ID:${name}-->.`);
  }
  const spoilt = new Set<Block>();
  const first = new Map<string, Block>();
  let outer: Block | undefined;
  for (const edge of open.values()) unclosed(edge);
  for (const block of pairs.sort((a, b) => a.open - b.open)) {
    const { name } = block;
    const twin = first.get(name);
    if (twin) {
      spoilt.add(twin).add(block);
      report(
        "duplicate",
        block.open,
        `Block "${name}" also opens on line ${twin.open + 1}. Rename one.`,
      );
    } else first.set(name, block);
    if (outer && block.open < outer.close) {
      spoilt.add(outer).add(block);
      const fix = `Put <!--/BLOCK_ID:${outer.name}--> before it.`;
      report("nested", block.open, `Block "${name}" opens inside "${outer.name}". ${fix}`);
    }
    if (!outer || block.close > outer.close) outer = block;
  }
  return pairs.filter((block) => !spoilt.has(block));
}
