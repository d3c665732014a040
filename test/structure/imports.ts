import { posix } from "node:path";
import { parseSync, Visitor } from "rolldown/utils";

export interface Import {
  readonly from: string;
  readonly to: string;
}

/** A file's relative imports of every kind: values, types, re-exports, `import()` and `require()`. */
export function importsOf(file: string, text: string): Import[] {
  const { program, errors } = parseSync(file, text);
  if (errors[0]) throw new Error(`${file} does not parse: ${errors[0].message}`);
  const imports: Import[] = [];
  const add = (literal: { start: number; end: number } | null | undefined) => {
    const path = literal && /^["'`](\.\.?\/.*)["'`]$/.exec(text.slice(literal.start, literal.end));
    if (path?.[1]) imports.push({ from: file, to: posix.join(posix.dirname(file), path[1]) });
  };
  new Visitor({
    ImportDeclaration: ({ source }) => add(source),
    ExportNamedDeclaration: ({ source }) => add(source),
    ExportAllDeclaration: ({ source }) => add(source),
    ImportExpression: ({ source }) => add(source),
    TSImportType: ({ source }) => add(source),
    CallExpression({ callee, arguments: [path] }) {
      if (callee.type === "Identifier" && callee.name === "require") add(path);
    },
  }).visit(program);
  return imports;
}
