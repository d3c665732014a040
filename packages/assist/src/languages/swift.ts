import { posix } from "node:path";
import type { Language, Node, Rule } from "../outline/language.ts";
import { child, children, field, fields } from "../outline/nodes.ts";
import { CONDITIONAL_COMPILATION } from "./directives.ts";

const OMITTED = new Set(["computed_property", "willset_didset_block"]);

/** `private(set)` limits only the setter. */
function isPublic(node: Node): boolean | undefined {
  const access = children(child(node, "modifiers"), "visibility_modifier")
    .map(({ text }) => text)
    .find((text) => !text.includes("("));
  return access === undefined ? undefined : access === "public" || access === "open";
}

const type: Rule = (node) => {
  const bases = children(node, "inheritance_specifier");
  const keyword = field(node, "declaration_kind")?.text;
  if (keyword === "extension") return { kind: "extension", bases, open: isPublic(node) };
  return { kind: "type", bases, open: keyword === "protocol" };
};

const property: Rule = (node) =>
  fields(node, "name").map((pattern) => ({
    kind: "field",
    name: field(pattern, "bound_identifier")?.text.replaceAll("`", "") ?? "",
    returns: child(node, "type_annotation"),
  }));

const method: Rule = (node) => {
  const arrow = node.children.find((each) => each?.type === "->");
  return { kind: "function", returns: arrow?.nextNamedSibling ?? undefined };
};

export const swift: Language = {
  name: "Swift",
  grammars: { ".swift": "swift" },
  ignore: /(^|\/)(Tests\/|Package(@[\w.-]+)?\.swift$)/,

  dispensable: CONDITIONAL_COMPILATION,
  mask: (source) => source.replace(/#(?=selector|keyPath)/g, "_"),

  rules: {
    import_declaration: (node) => ({
      from: child(node, "identifier")?.text,
      name: "*",
      exported: false,
    }),
    class_declaration: type,
    protocol_declaration: type,
    typealias_declaration: (node) => ({ kind: "type", bases: children(node, "user_type") }),
    associatedtype_declaration: "field",
    enum_entry: (node) =>
      children(node, "simple_identifier").map(({ text }) => ({
        kind: "field",
        name: text.replaceAll("`", ""),
        isPublic: true,
      })),
    init_declaration: () => ({ kind: "constructor", name: "init" }),
    function_declaration: method,
    protocol_function_declaration: method,
    property_declaration: property,
    protocol_property_declaration: property,
    subscript_declaration: "operator",
  },
  isPublic,
  resultFields: [],
  docComment: /^\/\/\/|^\/\*\*/,
  omits: (type, node) => OMITTED.has(type) || (type === "attribute" && node.text.includes("(")),
  showsValue: (parent) => parent.type === "typealias_declaration",

  separator: ".",
  module: ({ file, library }) =>
    /(?:^|\/)Sources\/([^/]+)\//.exec(file)?.[1] ?? posix.basename(library),
  importLine: ({ module }) => `import ${module} // unless it is part of your own target`,
  overloadsBases: true,

  diagnostics: [
    /type '(?:any )?(?<type>[\w.]{1,300})[^'\n]{0,200}'(?: \(aka [^\n]{1,200}\))? has no member '(?<member>\w{1,200})'/g,
  ],
};
