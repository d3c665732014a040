import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { gunzipSync } from "node:zlib";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import type { Language } from "./language.ts";

/** `imports` in package.json says where the build put the parser and its grammars. */
const PACKED = "#tree-sitter";
/** Error recovery is not linear on every input, and the host must not hang on one file. */
const PARSE_LIMIT_MS = 20_000;
/** Within the buffer that the runtime copies each piece of input to. */
const CHUNK = 4096;

const require = createRequire(import.meta.url);
const parsers = new Map<string, Promise<TreeSitter.Parser>>();
let runtime: Promise<typeof TreeSitter> | undefined;

/** The parser for a file, loaded on first use. */
export function parserFor(language: Language, file: string) {
  const grammar = language.grammars[extname(file)] ?? "";
  const parser = parsers.get(grammar) ?? load(grammar);
  parsers.set(grammar, parser);
  return parser;
}

/**
 * A tree, and the text that its nodes stand for. The caller deletes the tree, which lives outside
 * the garbage-collected heap.
 */
export function parse(parser: TreeSitter.Parser, written: string, language: Language) {
  const { dispensable, mask, prepare } = language;
  const source = prepare?.(written) ?? written;
  const attempt = (text: string) => ({ tree: parseAs(parser, mask?.(text) ?? text, text), text });
  const first = attempt(source);
  if (!dispensable || !first.tree?.rootNode.hasError) return first;
  const reduced = source.replace(dispensable, (found) => found.replace(/[^\n]/g, " "));
  if (reduced === source) return first;
  first.tree.delete();
  return attempt(reduced);
}

/** Never ends on half a surrogate pair, which the parser would take for two broken characters. */
function chunkAt(text: string, at: number): string {
  const splitsPair = (text.codePointAt(at + CHUNK - 1) ?? 0) > 0xffff;
  return text.slice(at, at + CHUNK + (splitsPair ? 1 : 0));
}

/** A tree reads its nodes' text through the callback that fed the parser, so it can be swapped. */
function parseAs(parser: TreeSitter.Parser, parsed: string, shown: string) {
  const deadline = performance.now() + PARSE_LIMIT_MS;
  let text = parsed;
  parser.reset();
  const tree = parser.parse((at) => chunkAt(text, at), null, {
    progressCallback: () => performance.now() > deadline,
  });
  text = shown;
  return tree;
}

async function load(grammar: string) {
  const wasm = gunzipSync(readFileSync(require.resolve(`${PACKED}/${grammar}.wasm.gz`)));
  runtime ??= start();
  const { Parser, Language } = await runtime;
  return new Parser().setLanguage(await Language.load(wasm));
}

async function start(): Promise<typeof TreeSitter> {
  const treeSitter: typeof TreeSitter = require(`${PACKED}/tree-sitter.cjs`);
  await treeSitter.Parser.init();
  return treeSitter;
}
