import { posix } from "node:path";
import type { Context, Language, Node, Rule, Shape } from "../outline/language.ts";
import { child, children, field, fields, hasToken, unquote } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";
import { assignment, FUNCTIONS, required, requireLinks } from "./commonjs.ts";

const GLOBAL = "global";
const SCRIPT = /\.[cm]?jsx?$/;
const DECLARATIONS = /\.d\.[cm]?ts$/;
const EXTENSION = /(?:\.d)?\.([cm]?)[jt]sx?$/;
const TYPE_PARENTS = new Set(["type_alias_declaration", "default_type"]);

/** Ambient code exports everything, until it exports something by a separate statement. */
const exportsAll = (block: Node | undefined) =>
  children(block, "export_statement").every((each) => field(each, "declaration"));

const nameOf = (node: Node) => unquote((field(node, "name") ?? field(node, "key") ?? node).text);

function classShape(node: Node): Shape {
  const bases = fields(child(child(node, "class_heritage"), "extends_clause"), "value");
  return { kind: "type", bases, body: fields(node, "body"), open: true };
}

function valueShape(value: Node | undefined): Shape {
  while (value?.type === "as_expression" || value?.type === "satisfies_expression")
    value = child(value);
  if (value?.type === "class") return classShape(value);
  if (value?.type === "object") return { kind: "field", body: [value], open: true };
  if (value && (FUNCTIONS.has(value.type) || value.type === "method_definition"))
    return { kind: "function", returns: field(value, "return_type") };
  return { kind: "field", returns: field(value, "constructor") };
}

/** The operands of `A & { … } & B`. */
function intersected(type: Node | undefined): Node[] {
  const parts: Node[] = [];
  for (; type?.type === "intersection_type"; type = child(type))
    parts.push(...children(type).slice(1));
  return type ? [type, ...parts.reverse()] : [];
}

function typeShape(type: Node | undefined): Pick<Shape, "body" | "bases" | "open"> {
  const parts = intersected(type);
  const body = parts.filter((part) => part.type === "object_type");
  const bases = parts.filter((part) => /^generic_type$|type_identifier$/.test(part.type));
  return { body, bases, open: true };
}

function variable(node: Node, prefix = ""): Shape {
  const type = child(field(node, "type"));
  const name = nameOf(node);
  if (!type) return { ...valueShape(field(node, "value")), node, name, prefix };
  // A member's object type reads better in its signature than as a further level.
  const shape = prefix ? typeShape(type) : {};
  return {
    ...shape,
    kind: type.type === "function_type" ? "function" : "field",
    node,
    name,
    prefix,
  };
}

const variables: Rule = (node) =>
  children(node, "variable_declarator").flatMap((each): (Shape | Link)[] => {
    const target = field(each, "name");
    const from = required(field(each, "value"));
    if (target && from) return requireLinks(target, from);
    return target?.type === "identifier" ? [variable(each, `${node.firstChild?.text} `)] : [];
  });

function method(node: Node, { file }: Context): Shape[] {
  const name = nameOf(node);
  const overload = node.type !== "method_definition";
  if (hasToken(node, "get") || hasToken(node, "set")) return [{ kind: "field", name }];
  if (name !== "constructor") return [{ kind: "function", name, overload }];
  const properties = children(field(node, "parameters"))
    .filter((each) => child(each, "accessibility_modifier") || hasToken(each, "readonly"))
    .map((each): Shape => ({ kind: "field", node: each, name: field(each, "pattern")?.text }));
  const assigned = SCRIPT.test(file) ? assignedToThis(node) : [];
  return [{ kind: "constructor", overload }, ...properties, ...assigned];
}

const assignedToThis = (node: Node): Shape[] =>
  children(field(node, "body"), "expression_statement").flatMap((statement) => {
    const name = /^this\.([\w$]+) *=[^=]/.exec(statement.text)?.[1];
    return name ? [{ kind: "field", name, signature: name, doc: "" }] : [];
  });

function namespace(node: Node, { file, wrappers, owner }: Context): Shape {
  const ambient = DECLARATIONS.test(file) || wrappers.includes("ambient_declaration");
  const open = (ambient || owner?.open === true) && exportsAll(field(node, "body"));
  if (field(node, "name")?.type !== "string") return { kind: "type", open };
  return { kind: "module", name: nameOf(node), open, isPublic: true };
}

function links(node: Node, exported: boolean): Link[] {
  const source = field(node, "source") ?? field(child(node, "import_require_clause"), "source");
  const from = source && unquote(source.text);
  const link = (name: string, as?: string): Link => ({ from, name, as, exported });
  const clause = child(node, "import_clause", "import_require_clause") ?? node;
  const found = children(clause).flatMap((part): Link[] => {
    if (part.type.startsWith("namespace_")) return [link("*", child(part)?.text)];
    if (part.type === "identifier")
      return [exported ? link(part.text, "default") : link("default", part.text)];
    if (part.type !== "named_imports" && part.type !== "export_clause") return [];
    return children(part).map((each) =>
      link(nameOf(each), field(each, "alias")?.text ?? nameOf(each)),
    );
  });
  return hasToken(node, "*") ? [link("*")] : found;
}

function exportStatement(node: Node, context: Context): (Shape | Link)[] {
  let declaration = field(node, "declaration");
  const value = field(node, "value");
  if (value && value.type !== "identifier")
    return [{ ...valueShape(value), name: "default", isPublic: true }];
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
    const name = nameOf(shape.node ?? declaration);
    return isDefault ? [shape, { name, as: "default", exported: true }] : [shape];
  });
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

  top(root, file) {
    if (!DECLARATIONS.test(file)) return {};
    const isModule = child(root, "import_statement", "export_statement");
    return { declared: isModule ? [] : [GLOBAL], open: exportsAll(root) };
  },
  rules: {
    import_statement: (node) => links(node, false),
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
    interface_declaration: (node) => ({
      kind: "type",
      bases: children(child(node, "extends_type_clause")),
      open: true,
    }),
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
    const modifier = child(node, "accessibility_modifier");
    return modifier && modifier.text === "public";
  },
  resultFields: ["return_type", "type"],
  attribute: "decorator",
  docComment: /^\/\*\*/,
  omits: (type) => type === "decorator",
  showsValue: (parent, value) =>
    TYPE_PARENTS.has(parent.type) || FUNCTIONS.has(value.type) || value.type === "class",
  assigns: { pair: ":", export_statement: "default" },

  separator: "/",
  module: ({ file, declared }) => declared.at(-1) ?? `./${file.replace(EXTENSION, ".$1js")}`,
  imported(from, _module, file) {
    if (!from.startsWith(".")) return [from];
    const path = `./${posix.join(posix.dirname(file), from, ".")}`;
    return [path.replace(EXTENSION, ".$1js"), `${path}.js`, `${path}/index.js`];
  },
  prelude: () => [GLOBAL],
  importLine(module, name, local) {
    if (module === GLOBAL) return "Global: needs no import.";
    const clause = name === "default" ? local.replace(/^default$/, "value") : `{ ${name} }`;
    const note = module.startsWith(".") ? " // from the project root" : "";
    return `import ${clause} from "${module}";${note}`;
  },
  inherits: (member) => member.kind !== "type",

  diagnostics: [
    /'(?<member>[\w$-]{1,200})' does not exist [oi]n type '(?:typeof )?(?<type>[\w$.]{1,200})(?!\[)[<']/g,
    /TypeError: (?<type>[\w$.]{1,200})\.(?<member>[\w$]{1,200}) is not a function/g,
  ],
};
