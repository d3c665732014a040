import { posix } from "node:path";
import type { Context, Language, Node, Shape } from "../outline/language.ts";
import { child, children, field, fields } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";
import { below } from "./manifest.ts";

const PACKAGE_FILE = /(^|\/)__init__\.pyi?$/;
const TYPE_EXPRESSION = /^(\w+\.)?(Union|Literal|Optional|Callable)\[/;
const BLOCKS = ["block", "else_clause", "elif_clause", "try_statement", "expression_statement"];

/** Decorators change how a thing is called, so their names stay. Their arguments are values. */
const decorators = ({ leading }: Context) =>
  leading.flatMap((text) => /^@[\w.]+/.exec(text)?.[0].concat(" ") ?? []).join("");

function docstring(node: Node): string | undefined {
  const first = child(field(node, "body"));
  const text = first?.type === "expression_statement" ? child(first, "string") : undefined;
  return child(text, "string_content")?.text;
}

function method(node: Node, context: Context): Shape[] {
  const prefix = decorators(context);
  const shape = { prefix, doc: docstring(node), overload: prefix.includes("overload ") };
  if (/property |\.setter /.test(prefix)) return [{ ...shape, kind: "field" }];
  if (!/^__(init|new)__$/.test(field(node, "name")?.text ?? ""))
    return [{ ...shape, kind: "function" }];
  const assigned = children(field(node, "body"), "expression_statement").flatMap((statement) => {
    const assignment = child(statement, "assignment");
    const name = /^self\.(\w+)$/.exec(field(assignment, "left")?.text ?? "")?.[1];
    return name ? [{ kind: "field", node: assignment, name } as const] : [];
  });
  return [{ ...shape, kind: "constructor" }, ...assigned];
}

function imports(node: Node, { file }: Context): Link[] {
  const from = field(node, "module_name")?.text;
  const exported = PACKAGE_FILE.test(file);
  if (child(node, "wildcard_import")) return [{ from, name: "*", exported }];
  return fields(node, "name").map((each) => {
    const name = (field(each, "name") ?? each).text;
    const as = field(each, "alias")?.text ?? name;
    if (!from) return { from: name, name: "*", as, exported: false };
    return { from, name, as, exported: exported && !as.startsWith("_") };
  });
}

export const python: Language = {
  name: "Python",
  grammars: { ".py": "python", ".pyi": "python" },
  ignore: /(^|\/)(tests?\/|(setup|conftest|__main__|test_\w+)\.py$)/,
  supersededBy: (file) => [`${file}i`],
  indented: true,

  rules: {
    ...Object.fromEntries(BLOCKS.map((type) => [type, "through"])),
    if_statement: (node) =>
      field(node, "condition")?.text.includes("__main__") ? undefined : "through",
    decorated_definition: "through",
    import_statement: imports,
    import_from_statement: imports,
    class_definition: (node, context) => ({
      kind: "type",
      prefix: decorators(context),
      doc: docstring(node),
      bases: children(field(node, "superclasses"), "identifier", "attribute", "subscript"),
    }),
    function_definition: method,
    type_alias_statement: (node) => ({ kind: "type", name: /^type +(\w+)/.exec(node.text)?.[1] }),
    assignment(node) {
      const target = field(node, "left");
      if (target?.type !== "identifier" || target.text.startsWith("_")) return undefined;
      const isType = TYPE_EXPRESSION.test(field(node, "right")?.text ?? "");
      return { kind: isType ? "type" : "field", name: target.text };
    },
  },
  isPublic: (_node, name, { owner }) => !name.startsWith("_") || (!!owner && name.endsWith("__")),
  resultFields: ["return_type", "type"],
  attribute: "decorator",
  showsValue: (parent, value) =>
    parent.type === "type_alias_statement" || TYPE_EXPRESSION.test(value.text),

  separator: ".",
  module({ file, library, read }) {
    const isPackage = (directory: string) =>
      ["py", "pyi"].some((each) => read(`${directory}/__init__.${each}`) !== undefined);
    let top = isPackage(library) ? posix.dirname(library) : library;
    // The outermost package counts: a directory between two packages needs no `__init__`.
    for (let at = posix.dirname(file); at !== "."; at = posix.dirname(at))
      if (isPackage(at)) top = posix.dirname(at);
    return below(top, file)
      .replace(PACKAGE_FILE, "")
      .replace(/\.pyi?$/, "")
      .replaceAll("/", ".");
  },
  privateModule: /\._/,
  imported(from, module, file) {
    const rest = from.replace(/^\.+/, "");
    if (rest === from) return [from];
    const path = module.split(".");
    const up = from.length - rest.length - Number(PACKAGE_FILE.test(file));
    return [[...path.slice(0, path.length - up), rest].filter(Boolean).join(".")];
  },
  importLine: (module, name) => `from ${module} import ${name}`,
  inherits: () => true,

  diagnostics: [
    /["'](?<type>[\w.]{1,200})(?:\[[^"\n]{0,200})?["'](?: object)? has no attribute ["'](?<member>\w{1,200})/g,
    /"type\[(?<type>[\w.]{1,200})\]" has no attribute "(?<member>\w{1,200})/g,
    /Cannot access attribute "(?<member>\w{1,200})" for class "(?:type\[)?(?<type>\w{1,200})/g,
  ],
};
