import { posix } from "node:path";
import type { Catalog } from "../catalog/catalog.ts";
import { typescript } from "../languages/typescript.ts";
import type { Declaration } from "../outline/outline.ts";

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|-?\d[\w.+]*|[\p{L}\d_$]+/gu;
const QUOTED_WORD = /(?<=["'`])[\p{L}\d_$]+(?=["'`])/gu;
const KEYWORD =
  /^(any|bigint|boolean|false|keyof|never|null|number|object|readonly|string|symbol|this|true|typeof|undefined|unknown|void)$/;

const isQuoted = (token: string) => /^["'`]/.test(token);
const bare = (token: string) => (isQuoted(token) ? token.slice(1, -1) : token);

/**
 * A compiler makes types out of values: `as const` turns a string into a literal type, and a mapped
 * type turns that into a key. This lets such text through only if some signature shows it already.
 */
export function valueMask(catalog: Catalog): (type: string) => string {
  const shown = new Set<string>();
  const learn = ({ name, signature, members = [], nested = [] }: Declaration) => {
    shown.add(name);
    for (const token of signature.match(TOKEN) ?? []) shown.add(bare(token));
    for (const each of [...members, ...nested]) if (!each.hidden) learn(each);
  };
  for (const entry of catalog.topLevel)
    if (entry.module.language === typescript && catalog.isReachable(entry))
      for (const { declaration } of entry.parts) learn(declaration);

  const read = catalog.reader();
  const strings = new Set(
    catalog.libraries.flatMap(({ name, files }) =>
      files.flatMap(({ path, language }) =>
        language === typescript ? (read(posix.join(name, path))?.match(QUOTED_WORD) ?? []) : [],
      ),
    ),
  );
  return (type) =>
    type.replace(TOKEN, (token) => {
      if (shown.has(bare(token)) || KEYWORD.test(token)) return token;
      if (/^-?\d/.test(token)) return token.endsWith("n") ? "bigint" : "number";
      return isQuoted(token) || strings.has(token) ? '"…"' : token;
    });
}
