import type { Context, Cut, Language, Node, Shape } from "../outline/language.ts";
import { child, children, field, fields } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";
import { below } from "./manifest.ts";
import { annotatedField, docstringIn } from "./python-fields.ts";
import { importRoot } from "./python-root.ts";

const PACKAGE_FILE = /(^|\/)__init__\.pyi?$/;
const TYPE_EXPRESSION = /^(\w+\.)?(Union|Literal|Optional|Callable)\[/;
const BLOCKS = ["block", "else_clause", "elif_clause", "try_statement", "expression_statement"];

/** Decorators change how a thing is called, so their names stay. Their arguments are values. */
const decorators = ({ leading }: Context) =>
  leading.flatMap((text) => /^@[\w.]+/.exec(text)?.[0].concat("\n") ?? []).join("");

const docstring = (node: Node) => docstringIn(child(field(node, "body")));

function method(node: Node, context: Context): Shape[] {
  const prefix = decorators(context);
  const shape = { prefix, doc: docstring(node), overload: prefix.includes("overload\n") };
  if (/property\n|\.setter\n/.test(prefix)) return [{ ...shape, kind: "field" }];
  if (!/^__(init|new)__$/.test(field(node, "name")?.text ?? ""))
    return [{ ...shape, kind: "function" }];
  const parameters = children(
    field(node, "parameters"),
    "typed_parameter",
    "typed_default_parameter",
  );
  const assigned = children(field(node, "body"), "expression_statement").flatMap((statement) => {
    const assignment = child(statement, "assignment");
    const name = /^self\.(\w+)$/.exec(field(assignment, "left")?.text ?? "")?.[1];
    if (!name) return [];
    const value = field(assignment, "right")?.text;
    const given = parameters.find((each) => child(each)?.text === value);
    const type = field(assignment, "type") ?? field(given, "type");
    const shape = { kind: "field", node: assignment, name, isConstant: true } as const;
    if (!type?.parent) return shape;
    // The parameter that an attribute is set from gives it its type.
    const cuts: Cut[] = [
      [type.parent.startIndex, type.startIndex, `${name}: `],
      [type.endIndex, type.parent.endIndex, ""],
    ];
    return { ...shape, node: type.parent, cuts };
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
    assignment(node, context) {
      const target = field(node, "left");
      if (target?.type !== "identifier" || target.text.startsWith("_")) return undefined;
      if (context.owner && field(node, "type")) return annotatedField(node, target.text, context);
      const isType = TYPE_EXPRESSION.test(field(node, "right")?.text ?? "");
      return { kind: isType ? "type" : "field", name: target.text };
    },
  },
  isPublic: (_node, name, { owner }) => !name.startsWith("_") || (!!owner && name.endsWith("__")),
  resultFields: ["return_type", "type"],
  attribute: "decorator",
  hidesAnywhere: true,
  omits: (type) => type === "line_continuation",
  showsValue: (parent, value) =>
    parent.type === "type_alias_statement" || TYPE_EXPRESSION.test(value.text),
  withhold: ({ parent, start, end }) =>
    parent.type === "assignment" ? undefined : [[start, end, "..."]],
  noArguments: "(...)",

  separator: ".",
  module(place) {
    return below(importRoot(place), place.file)
      .replace(PACKAGE_FILE, "")
      .replace(/\.pyi?$/, "")
      .replaceAll("/", ".");
  },
  privateModule: /\._/,
  imported(from, module, file) {
    const rest = from.replace(/^\.+/, "");
    const path = module.split(".");
    // A generator may take its own output folder for the root.
    if (rest === from) return path.map((_, at) => [...path.slice(0, at), from].join("."));
    const up = from.length - rest.length - Number(PACKAGE_FILE.test(file));
    return [[...path.slice(0, path.length - up), rest].filter(Boolean).join(".")];
  },
  importLine: ({ module, name }) => `from ${module} import ${name}`,
  inherits: () => true,

  diagnostics: [
    /["'](?<type>[\w.]{1,200})(?:\[[^"\n]{0,200})?["'](?: object)? has no attribute ["'](?<member>\w{1,200})/g,
    /"type\[(?<type>[\w.]{1,200})\]" has no attribute "(?<member>\w{1,200})/g,
    /Cannot access attribute "(?<member>\w{1,200})" for class "(?:type\[)?(?<type>\w{1,200})/g,
  ],
};
