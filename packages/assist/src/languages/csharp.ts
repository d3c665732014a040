import type { Cut, Language, Node, Rule } from "../outline/language.ts";
import { child, children, field } from "../outline/nodes.ts";
import { CONDITIONAL_COMPILATION } from "./directives.ts";

const OMITTED = new Set(["attribute_list", "constructor_initializer", "argument_list"]);
const CONDITIONALS = ["preproc_if", "preproc_elif", "preproc_else"];

const modifiers = (node: Node) => children(node, "modifier").map(({ text }) => text);
const isInterface = (signature: string) => /\binterface /.test(signature);

const type: Rule = (node) => ({
  kind: "type",
  bases: children(child(node, "base_list")),
  body: [
    ...(node.type === "record_declaration" ? children(node, "parameter_list") : []),
    ...children(node, "declaration_list", "enum_member_declaration_list"),
  ],
  open: /^(interface|enum)/.test(node.type),
});

/** `get { … }` becomes `get;`. */
const accessorCuts = (node: Node): Cut[] =>
  children(child(node, "accessor_list"), "accessor_declaration")
    .flatMap((accessor) => children(accessor, "block"))
    .map(({ startIndex, endIndex }) => [startIndex, endIndex, ";"]);

const variables: Rule = (node) => {
  const declaration = child(node, "variable_declaration");
  return children(declaration, "variable_declarator").map((each) => ({
    kind: "field",
    name: field(each, "name")?.text,
    returns: field(declaration, "type"),
  }));
};

/** An extension method is a member of its class, and is called as one of its first parameter. */
const method: Rule = (node) => {
  const first = child(field(node, "parameters"), "parameter");
  const extended = first && modifiers(first).includes("this") && field(first, "type")?.text;
  const shape = { kind: "function" } as const;
  return extended ? [shape, { ...shape, owner: extended.split("<")[0] }] : shape;
};

export const csharp: Language = {
  name: "C#",
  grammars: { ".cs": "c-sharp" },
  ignore: /(^|\/)(obj|bin|[\w.]+\.Tests?)\//,

  dispensable: CONDITIONAL_COMPILATION,

  top(root) {
    const name = field(child(root, "file_scoped_namespace_declaration"), "name");
    return { declared: name ? [name.text] : [] };
  },
  rules: {
    ...Object.fromEntries(CONDITIONALS.map((each) => [each, "through"])),
    using_directive(node) {
      const from = children(node).at(-1)?.text.replace("global::", "");
      return { from, name: "*", as: field(node, "name")?.text, exported: false };
    },
    namespace_declaration: () => ({ kind: "module", isPublic: true }),
    class_declaration: type,
    struct_declaration: type,
    interface_declaration: type,
    enum_declaration: type,
    record_declaration: type,
    delegate_declaration: "type",
    // Met only in a record's head, where it declares a property.
    parameter: () => ({ kind: "field", isPublic: true }),
    enum_member_declaration: "field",
    constructor_declaration: "constructor",
    method_declaration: method,
    property_declaration: (node) => ({ kind: "field", cuts: accessorCuts(node) }),
    event_declaration: (node) => ({ kind: "field", cuts: accessorCuts(node) }),
    field_declaration: variables,
    event_field_declaration: variables,
    indexer_declaration: (node) => ({ kind: "operator", cuts: accessorCuts(node) }),
    operator_declaration: "operator",
    conversion_operator_declaration: "operator",
  },
  isPublic(node) {
    const access = modifiers(node).find((each) =>
      /^(public|private|protected|internal)$/.test(each),
    );
    return access === undefined ? undefined : access === "public";
  },
  resultFields: ["returns", "type"],
  docComment: /^\/\/\/|^\/\*\*/,
  omits: (type, node) =>
    OMITTED.has(type) ||
    type.startsWith("preproc_") ||
    (type === "accessor_declaration" && modifiers(node).some((each) => each !== "readonly")),

  assigns: { arrow_expression_clause: "=>" },
  withhold: ({ parent, equals, end }) =>
    parent.type === "arrow_expression_clause" ? [[equals.startIndex, end, "{ get; }"]] : undefined,

  separator: ".",
  module: ({ declared }) => declared.join("."),
  prelude: (module) => module.split(".").map((_, at, path) => path.slice(0, -at - 1).join(".")),
  importLine: ({ module }) => (module ? `using ${module};` : "In the global namespace."),
  inherits: (member, base, heir) =>
    member.kind !== "constructor" &&
    (isInterface(heir.signature) ||
      !isInterface(base.signature) ||
      /\(this /.test(member.signature)),
  importsExtensions: true,
  overloadsBases: true,

  diagnostics: [
    /'(?<type>[\w.]{1,300})(?:<[^'\n]{0,200})?' does not contain a definition for '(?<member>\w{1,200})'/g,
  ],
};
