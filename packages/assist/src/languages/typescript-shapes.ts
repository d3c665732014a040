import type { Context, Cut, Node, Rule, Shape, Value } from "../outline/language.ts";
import { child, children, field, fields, hasToken, unquote } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";
import { placeholder, WITHHELD } from "../outline/values.ts";
import { FUNCTIONS, required, requireLinks } from "./commonjs.ts";

export const SCRIPT = /\.[cm]?jsx?$/;
export const DECLARATIONS = /\.d\.[cm]?ts$/;

/** Ambient code exports everything, until it exports something by a separate statement. */
export const exportsAll = (block: Node | undefined) =>
  children(block, "export_statement").every((each) => field(each, "declaration"));

export const nameOf = (node: Node) =>
  unquote((field(node, "name") ?? field(node, "key") ?? node).text);

export function classShape(node: Node): Shape {
  const bases = fields(child(child(node, "class_heritage"), "extends_clause"), "value");
  return { kind: "type", bases, body: fields(node, "body"), open: true };
}

const unwrapped = (value: Node | undefined): Node | undefined =>
  value?.type === "as_expression" || value?.type === "satisfies_expression"
    ? unwrapped(child(value))
    : value;

/** Respells `const name = (a) => …` as `function name(a)`: half of an arrow function is not valid. */
function asFunction(value: Node, declaration: Node, head: string): Cut[] {
  const bare = field(value, "parameter");
  const first = field(value, "type_parameters") ?? field(value, "parameters");
  const last = field(value, "return_type") ?? field(value, "parameters");
  const isStatic = hasToken(declaration, "static") || head.startsWith("static ");
  const modifiers = `${isStatic ? "static " : ""}${hasToken(value, "async") ? "async " : ""}`;
  const start = modifiers + head.replace(/^static /, "");
  if (!first || !last) return [[value.startIndex, value.endIndex, `${start}(${bare?.text})`]];
  return [
    [value.startIndex, first.startIndex, start],
    [last.endIndex, value.endIndex, ""],
  ];
}

/** What `node` declares by giving it a value. `head` is how a function of that name begins. */
export function valueShape(given: Node | undefined, node: Node, head: string): Shape {
  const value = unwrapped(given);
  if (value?.type === "class") return classShape(value);
  if (value?.type === "object") return { kind: "field", body: [value], open: true };
  if (value && (FUNCTIONS.has(value.type) || value.type === "method_definition"))
    return {
      kind: "function",
      node: value,
      prefix: "",
      returns: field(value, "return_type"),
      cuts: asFunction(value, node, head),
    };
  return { kind: "field", returns: field(value, "constructor") ?? field(value, "function") };
}

/** The operands of `A & { … } & B`. */
function intersected(type: Node | undefined): Node[] {
  const parts: Node[] = [];
  for (; type?.type === "intersection_type"; type = child(type))
    parts.push(...children(type).slice(1));
  return type ? [type, ...parts.reverse()] : [];
}

/** The outermost object types within a type. */
function objectTypesIn(type: Node): Node[] {
  if (type.type === "object_type") return [type];
  let end = 0;
  return (type.text.includes("{") ? type.descendantsOfType("object_type") : []).flatMap((each) => {
    if (!each || each.startIndex < end) return [];
    end = each.endIndex;
    return each;
  });
}

/** Types that plainly have no members to list. */
const MEMBERLESS = /^(predefined|literal|template_literal|function|constructor|array|tuple)_type$/;

const isSpelledOut = (type: Node): boolean =>
  type.type === "object_type"
    ? !child(child(type, "index_signature"), "mapped_type_clause")
    : type.type.endsWith("type_identifier") ||
      MEMBERLESS.test(type.type) ||
      (type.type === "union_type" && !/[{<A-Z]/.test(type.text.replace(/"[^"]*"|'[^']*'/g, "")));

export function typeShape(type: Node | undefined): Omit<Shape, "kind"> {
  const parts = intersected(type);
  const body = parts.filter((part) => part.type === "object_type" && isSpelledOut(part));
  const bases = parts.filter((part) => /^generic_type$|type_identifier$/.test(part.type));
  const nested = parts.filter((part) => !body.includes(part)).flatMap(objectTypesIn);
  return { body, bases, nested, isComputed: !parts.every(isSpelledOut), open: true };
}

/** A declaration file's way: a parameter becomes optional, and a variable keeps only its type. */
export function withhold({ parent, equals, end, text }: Value): Cut[] | undefined {
  const type = field(parent, "type");
  const dropped: Cut = [equals.startIndex, end, ""];
  if (parent.type !== "required_parameter") {
    const isVariable = /^(variable_declarator|public_field_definition|enum_assignment)$/.test(
      parent.type,
    );
    return isVariable && (type || placeholder(text) === WITHHELD) ? [dropped] : undefined;
  }
  if (!type && placeholder(text) !== WITHHELD) return undefined;
  const isRequired = (each: Node) =>
    each.type === "required_parameter" && !field(each, "value") && !each.text.startsWith("...");
  // No required parameter may follow an optional one.
  if (
    children(parent.parent ?? undefined).some((each) => each.startIndex > end && isRequired(each))
  )
    return undefined;
  const name = field(parent, "pattern")?.endIndex ?? equals.startIndex;
  return [[name, name, "?"], dropped];
}

export function variable(node: Node, prefix = ""): Shape {
  const type = child(field(node, "type"));
  const name = nameOf(node);
  if (!type) {
    const head = prefix
      ? `function ${name}`
      : (field(node, "name") ?? field(node, "key") ?? node).text;
    return { node, name, prefix, ...valueShape(field(node, "value"), node, head) };
  }
  // A member's object type reads better in its signature than as a further level.
  const shape = prefix ? typeShape(type) : { nested: objectTypesIn(type) };
  return {
    ...shape,
    kind: type.type === "function_type" ? "function" : "field",
    node,
    name,
    prefix,
  };
}

export const variables: Rule = (node) =>
  children(node, "variable_declarator").flatMap((each): (Shape | Link)[] => {
    const target = field(each, "name");
    const from = required(field(each, "value"));
    if (target && from) return requireLinks(target, from);
    return target?.type === "identifier" ? [variable(each, `${node.firstChild?.text} `)] : [];
  });

export function method(node: Node, { file }: Context): Shape[] {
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

export function namespace(node: Node, { file, wrappers, owner }: Context): Shape {
  const ambient = DECLARATIONS.test(file) || wrappers.includes("ambient_declaration");
  const open = (ambient || owner?.open === true) && exportsAll(field(node, "body"));
  if (field(node, "name")?.type !== "string") return { kind: "type", open };
  return { kind: "module", name: nameOf(node), open, isPublic: true };
}
