import { posix } from "node:path";
import type { Context, Language, Node, Rule, Shape } from "../outline/language.ts";
import { child, children, field, hasToken, unquote } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";
import { assignment, FUNCTIONS } from "./commonjs.ts";
import { EXTENSION, importLine } from "./typescript-import.ts";
import {
  classShape,
  DECLARATIONS,
  exportsAll,
  method,
  nameOf,
  namespace,
  SCRIPT,
  typeShape,
  valueShape,
  variable,
  variables,
  withhold,
} from "./typescript-shapes.ts";

const GLOBAL = "global";
const CLASS = /^(abstract )?class |= class\b/;
const VARIANCE = /\b(?:in out|in|out)(?= [A-Z$_])(?<=[<,]\s{0,40}(?:in out|in|out))/g;
/** A member called `in` after a line without a semicolon, and the start of `import("…").Type[]`. */
const MISREAD_AS_OPERATOR = /\b(?:in|instanceof)(?=\??:)|\bimport\(["'][^"'\n]{1,300}["']\)(?=\.)/g;
const TYPE_PARENTS = new Set(["type_alias_declaration", "default_type"]);

function links(node: Node, exported: boolean): Link[] {
  const source = field(node, "source") ?? field(child(node, "import_require_clause"), "source");
  const from = source && unquote(source.text);
  const link = (name: string, as?: string, spelt = node): Link => ({
    from,
    name,
    as,
    exported,
    ...((/^\w+ type\b/.test(node.text) || hasToken(spelt, "type")) && { isTypeOnly: true }),
  });
  const clause = child(node, "import_clause", "import_require_clause") ?? node;
  const found = children(clause).flatMap((part): Link[] => {
    if (part.type.startsWith("namespace_")) return [link("*", child(part)?.text)];
    if (part.type === "identifier")
      return [exported ? link(part.text, "default") : link("default", part.text)];
    if (part.type !== "named_imports" && part.type !== "export_clause") return [];
    return children(part).map((each) =>
      link(nameOf(each), field(each, "alias")?.text ?? nameOf(each), each),
    );
  });
  return hasToken(node, "*") ? [link("*")] : found;
}

function exportStatement(node: Node, context: Context): (Shape | Link)[] {
  let declaration = field(node, "declaration");
  const value = field(node, "value");
  if (value && value.type !== "identifier")
    return [{ ...valueShape(value, node, "function"), name: "default", isPublic: true }];
  if (!declaration && context.owner)
    return links(node, true).map(({ name, as = name }) => {
      const signature = `export { ${name === as ? name : `${name} as ${as}`} }`;
      return { kind: "field", name: as, alias: name, signature, isPublic: true };
    });
  if (!declaration) return hasToken(node, "namespace") ? [] : links(node, true);
  const wrappers = [...context.wrappers, declaration.type];
  if (declaration.type === "ambient_declaration") declaration = child(declaration) ?? declaration;
  const rule = typescript.rules[declaration.type];
  if (typeof rule !== "function") return [];
  const isDefault = hasToken(node, "default");
  return [rule(declaration, { ...context, wrappers })].flat().flatMap((found): (Shape | Link)[] => {
    if (typeof found !== "object") return [];
    if (!("kind" in found)) return [found];
    const shape = { node: declaration, ...found, isPublic: !isDefault };
    const name = shape.name ?? nameOf(shape.node ?? declaration);
    return isDefault ? [shape, { name, as: "default", exported: true }] : [shape];
  });
}

/** The class field that a function is the value of, which holds its modifiers. */
function fieldAround(node: Node | null): Node | undefined {
  while (node && node.type !== "public_field_definition") node = node.parent;
  return node ?? undefined;
}

/** In a script, a capitalised function is a class by convention. */
const declaredFunction: Rule = (node, { file }) =>
  SCRIPT.test(file) && /^[A-Z]/.test(nameOf(node))
    ? { kind: "type", body: [] }
    : { kind: "function" };

export const typescript: Language = {
  name: "TypeScript",
  grammars: {
    ...Object.fromEntries([".ts", ".mts", ".cts"].map((each) => [each, "typescript"])),
    ...Object.fromEntries([".tsx", ".js", ".jsx", ".mjs", ".cjs"].map((each) => [each, "tsx"])),
  },
  ignore: /\.(min|test|spec)\.\w+$|(^|\/)__tests__\//,
  supersededBy(file) {
    if (DECLARATIONS.test(file)) return [];
    const typed = ["$1ts", "$1tsx"].map((to) => file.replace(/([cm]?)jsx?$/, to));
    const declared = [".d.$1ts", ".d.ts"].map((to) => file.replace(EXTENSION, to));
    return SCRIPT.test(file) ? [...declared, ...typed] : declared.slice(0, 1);
  },

  mask: (source) =>
    source
      .replaceAll("export type *", "export      *")
      .replace(VARIANCE, (found) => " ".repeat(found.length))
      .replace(MISREAD_AS_OPERATOR, (found) => "_".repeat(found.length)),

  top(root, file) {
    if (!DECLARATIONS.test(file)) return {};
    const isModule = child(root, "import_statement", "export_statement");
    return { declared: isModule ? [] : [GLOBAL], open: exportsAll(root) };
  },
  rules: {
    import_statement: (node) => links(node, false),
    import_alias(node) {
      const [name, alias] = children(node).map(({ text }) => text);
      return { kind: "field", name, alias, isPublic: false };
    },
    export_statement: exportStatement,
    ambient_declaration: "through",
    expression_statement: "through",
    statement_block: (node, { wrappers }) =>
      wrappers.at(-1) === "ambient_declaration"
        ? { kind: "module", name: GLOBAL, body: [node], open: true, isPublic: true }
        : undefined,
    assignment_expression: (node) => assignment(node, valueShape),
    internal_module: namespace,
    module: namespace,
    class_declaration: classShape,
    abstract_class_declaration: classShape,
    interface_declaration(node) {
      const bases = children(child(node, "extends_type_clause"));
      const isComputed = bases.some(({ type }) => type === "generic_type");
      return { kind: "type", bases, isComputed, open: true };
    },
    type_alias_declaration: (node) => ({ kind: "type", ...typeShape(field(node, "value")) }),
    enum_declaration: () => ({ kind: "type", open: true }),
    function_declaration: declaredFunction,
    generator_function_declaration: declaredFunction,
    function_signature: () => ({ kind: "function", overload: true }),
    lexical_declaration: variables,
    variable_declaration: variables,
    method_definition: method,
    method_signature: method,
    abstract_method_signature: method,
    public_field_definition: (node) => variable(node),
    property_signature: (node) => variable(node),
    construct_signature: () => ({ kind: "constructor", name: "constructor" }),
    call_signature: "operator",
    index_signature: "operator",
    enum_assignment: (node) => variable(node),
    property_identifier: (node) => variable(node),
    shorthand_property_identifier: (node) => variable(node),
    pair: (node) => variable(node),
  },
  isPublic(node, name, { file, leading, owner }) {
    if (name.startsWith("#") || leading.at(-1)?.includes("@private")) return false;
    if (owner && SCRIPT.test(file) && name.startsWith("_")) return false;
    const modifier = child(
      FUNCTIONS.has(node.type) ? (fieldAround(node) ?? node) : node,
      "accessibility_modifier",
    );
    return modifier && modifier.text === "public";
  },
  resultFields: ["return_type", "type"],
  attribute: "decorator",
  docComment: /^\/\*\*/,
  untyped: SCRIPT,
  omits: (type) => type === "decorator",
  showsValue: (parent, value) => TYPE_PARENTS.has(parent.type) || value.type === "class",
  withhold,
  listsByLine: ["object_type"],
  assigns: { pair: ":", export_statement: "default" },

  separator: "/",
  module: ({ file, declared }) => declared.at(-1) ?? `./${file.replace(EXTENSION, ".$1js")}`,
  imported(from, _module, file) {
    if (!from.startsWith(".")) return [from];
    const path = `./${posix.join(posix.dirname(file), from, ".")}`;
    return [path.replace(EXTENSION, ".$1js"), `${path}.js`, `${path}/index.js`];
  },
  exportsModules: true,
  prelude: () => [GLOBAL],
  importLine: (request) =>
    request.module === GLOBAL ? "Global: needs no import." : importLine(request),
  inherits({ kind, signature }, holder, heir) {
    if (CLASS.test(heir.signature) && CLASS.test(holder.signature)) return true;
    if (/^static |^constructor\b/.test(signature.replace(/^public /, "")) || kind === "type")
      return false;
    return holder.kind === "type" && !/^(namespace|module|(const )?enum) /.test(holder.signature);
  },

  diagnostics: [
    /'(?<member>[\w$-]{1,200})' does not exist [oi]n type '(?:typeof )?(?<type>[\w$.]{1,200})(?!\[)[<']/g,
    /TypeError: (?<type>[\w$.]{1,200})\.(?<member>[\w$]{1,200}) is not a function/g,
  ],
};
