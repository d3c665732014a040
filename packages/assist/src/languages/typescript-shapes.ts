import type { Context, Node, Rule, Shape } from "../outline/language.ts";
import { child, children, field, fields, hasToken, unquote } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";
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

export function valueShape(value: Node | undefined): Shape {
  while (value?.type === "as_expression" || value?.type === "satisfies_expression")
    value = child(value);
  if (value?.type === "class") return classShape(value);
  if (value?.type === "object") return { kind: "field", body: [value], open: true };
  if (value && (FUNCTIONS.has(value.type) || value.type === "method_definition"))
    return { kind: "function", returns: field(value, "return_type") };
  return { kind: "field", returns: field(value, "constructor") ?? field(value, "function") };
}

/** The operands of `A & { … } & B`. */
function intersected(type: Node | undefined): Node[] {
  const parts: Node[] = [];
  for (; type?.type === "intersection_type"; type = child(type))
    parts.push(...children(type).slice(1));
  return type ? [type, ...parts.reverse()] : [];
}

export function typeShape(type: Node | undefined): Pick<Shape, "body" | "bases" | "open"> {
  const parts = intersected(type);
  const body = parts.filter((part) => part.type === "object_type");
  const bases = parts.filter((part) => /^generic_type$|type_identifier$/.test(part.type));
  return { body, bases, open: true };
}

export function variable(node: Node, prefix = ""): Shape {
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
