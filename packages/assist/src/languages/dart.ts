import { posix } from "node:path";
import type { Language, Node, Rule, Shape } from "../outline/language.ts";
import { child, children, field, fields, isComment, unquote } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";
import { below, nearestManifest } from "./manifest.ts";
import { type Lexicon, skeleton } from "./skeleton.ts";

const VARIABLE_LISTS = ["static_final_declaration_list", "initialized_identifier_list"];
const OMITTED = new Set(["initializers", "redirection"]);
/** The grammar leaves a variable's modifiers and type as loose tokens before it. */
const BEFORE_VARIABLE =
  /^(?:\.|late|static|external|covariant|abstract|\w+_builtin|type_identifier|type_arguments|\w+_type)$/;

const lexicon: Lexicon = {
  keepsString: (before) => /(?:^|;)\s*(?:import|export|part|part of)\s+$/.test(before),
  escapes: (_quote, prefix) => prefix !== "r",
  interpolates: (_quote, prefix) => prefix !== "r",
  opensMembers: (head) =>
    /^\s*(?:[a-z]+\s+){0,3}(?:class|mixin|enum|extension)\s/.test(
      head.slice(head.lastIndexOf(";") + 1),
    ),
  filler: (before) => (/\bswitch\s*\([^;]*\)\s*$/.test(before) ? "_ => 0" : undefined),
  opensList: (before) => /[(,]\s*$/.test(before),
};

const identifiers = (node: Node | undefined) =>
  children(node, "identifier").map(({ text }) => text);
const uriIn = (node: Node) => unquote(node.descendantsOfType("uri")[0]?.text ?? "");

function links(node: Node): Link[] {
  const from = uriIn(node);
  const exported = child(node, "library_export") !== undefined;
  const directive = child(child(node), "import_specification") ?? child(node);
  const [prefix] = identifiers(directive);
  if (prefix) return [{ from, name: "*", as: prefix, exported }];
  const listed = (word: string) =>
    children(directive, "combinator")
      .filter(({ text }) => text.startsWith(word))
      .flatMap(identifiers);
  const shown = listed("show").map((name) => ({ from, name, as: name, exported }));
  return shown.length > 0 ? shown : [{ from, name: "*", except: listed("hide"), exported }];
}

/** `$pb.Message` is two nodes. What follows the first is read from the source with it. */
const typesIn = (node: Node | undefined): Node[] =>
  children(node).flatMap((each) => {
    if (each.type === "type_identifier") return each.previousSibling?.type === "." ? [] : each;
    return /^(superclass|mixins|interfaces|mixin_application)/.test(each.type) ? typesIn(each) : [];
  });

const type: Rule = (node) => ({
  kind: "type",
  name: identifiers(child(node, "mixin_application_class") ?? node)[0],
  bases: typesIn(node),
  body: children(node, "class_body", "enum_body"),
});

const variables: Rule = (list) => {
  let first = list;
  const before: Node[] = [];
  while (first.previousSibling && BEFORE_VARIABLE.test(first.previousSibling.type)) {
    first = first.previousSibling;
    before.unshift(first);
  }
  const comments: string[] = [];
  const statement = list.parent?.type === "declaration" ? list.parent : first;
  for (let at = statement.previousSibling; at && isComment(at.type); at = at.previousSibling)
    if (at.type === "documentation_comment") comments.unshift(at.text);
  const prefix = before
    .map((each, at) => each.text + (each.endIndex < (before[at + 1] ?? list).startIndex ? " " : ""))
    .join("")
    .replace(/\s+/g, " ");
  return children(list).map((node) => ({
    kind: "field",
    node,
    name: identifiers(node)[0],
    prefix,
    returns: before.find((each) => each.type === "type_identifier"),
    doc: comments.join("\n") || undefined,
  }));
};

/** A function, accessor or constructor. `outer` also holds its modifiers. */
function callable(signature: Node, outer = signature): Shape {
  const names = identifiers(signature);
  const shape = { node: outer, name: names.at(-1), returns: child(signature, "type_identifier") };
  if (signature.type === "operator_signature") return { kind: "operator", node: outer };
  if (!signature.type.includes("constructor"))
    return { ...shape, kind: signature.type === "function_signature" ? "function" : "field" };
  // A factory may name the private class that implements it.
  const end = child(signature, "formal_parameter_list")?.endIndex ?? outer.endIndex;
  return {
    kind: "constructor",
    node: outer,
    name: names[1] ?? "constructor",
    cuts: [[end, outer.endIndex, ""]],
    ...(outer.parent?.type === "enum_body" && !/^factory/.test(outer.text) && { isPublic: false }),
  };
}

const member: Rule = (node) => {
  const signature = children(node).find(({ type }) => type.endsWith("_signature"));
  return signature ? callable(signature, node) : "through";
};

export const dart: Language = {
  name: "Dart",
  grammars: { ".dart": "dart" },
  ignore: /(?<!(^|\/)lib\/.*)(^|\/)(test|example|tool|bin)\/|_test\.dart$/,

  prepare: (source) => skeleton(source, lexicon),
  // The grammar knows no abstract fields.
  mask: (source) =>
    source.replace(/\babstract(?= (?!(?:[a-z]+ ){0,2}class ))/g, (found) =>
      " ".repeat(found.length),
    ),

  rules: {
    import_or_export: links,
    part_directive: (node) => ({ from: uriIn(node), name: "*", exported: true, isPart: true }),
    class_definition: type,
    mixin_declaration: type,
    enum_declaration: type,
    extension_type_declaration: "type",
    extension_declaration: (node) =>
      /^[^_]/.test(field(node, "name")?.text ?? "")
        ? { kind: "extension", name: fields(node, "class").findLast(isTypeName)?.text }
        : undefined,
    type_alias(node) {
      const parts = node.children.filter((each) => each !== null);
      const end = parts.findIndex(({ type }) => type === "=" || type === "formal_parameter_list");
      const name = parts.slice(0, end).findLast(isTypeName)?.text;
      return { kind: "type", name, bases: parts.slice(end).filter(isTypeName).slice(0, 1) };
    },
    enum_constant: (node) => ({ kind: "field", signature: field(node, "name")?.text }),
    declaration: member,
    method_signature: member,
    function_signature: (node) => callable(node),
    getter_signature: (node) => callable(node),
    setter_signature: (node) => callable(node),
    ...Object.fromEntries(VARIABLE_LISTS.map((each) => [each, variables])),
  },
  isPublic: (_node, name) => !name.startsWith("_"),
  resultFields: [],
  docComment: /^\/\/\/|^\/\*\*/,
  hidesAnywhere: true,
  omits: (type) => OMITTED.has(type) || type === "class_body",
  showsValue: (parent) => /^(type_alias|mixin_application_class)$/.test(parent.type),

  separator: "/",
  module(place) {
    const manifest = nearestManifest(place, "pubspec.yaml");
    const name = /^name: *["']?(\w+)/m.exec(manifest?.text ?? "")?.[1];
    const path = below(manifest?.directory ?? ".", place.file);
    return name && path.startsWith("lib/") ? `package:${name}/${path.slice(4)}` : `./${place.file}`;
  },
  imported(from, module) {
    if (from.includes(":")) return [from];
    const path = posix.join(posix.dirname(module), from);
    return [path, `./${path}`];
  },
  importLine: ({ module }) =>
    `import '${module}';${module.startsWith(".") ? " // from the project root" : ""}`,
  importsExtensions: true,
  inherits: ({ kind, signature }) => kind !== "constructor" && !signature.startsWith("static "),

  diagnostics: [
    /The (?:getter|setter|method) '(?<member>[\w$]{1,200})' isn't defined for the (?:type|class) '(?<type>[\w$]{1,200})/g,
    /Class '(?<type>[\w$]{1,200})[^'\n]{0,200}' has no instance \w{1,10} '(?<member>[\w$]{1,200})/g,
  ],
};

function isTypeName({ type }: Node): boolean {
  return type === "type_identifier";
}
