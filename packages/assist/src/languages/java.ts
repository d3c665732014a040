import type { Language, Node, Rule, Shape } from "../outline/language.ts";
import { child, children, field, fields, hasToken } from "../outline/nodes.ts";

const HERITAGE = ["superclass", "super_interfaces", "extends_interfaces"];

function type(node: Node): Shape {
  const listed = children(node, ...HERITAGE).flatMap((each) => children(each));
  const bases = listed.flatMap((each) => (each.type === "type_list" ? children(each) : each));
  const body = [...fields(node, "parameters"), ...fields(node, "body")];
  return { kind: "type", bases, body, open: /^(interface|annotation)/.test(node.type) };
}

const variables: Rule = (node) =>
  fields(node, "declarator").map((each) => ({ kind: "field", name: field(each, "name")?.text }));

export const java: Language = {
  name: "Java",
  grammars: { ".java": "java" },
  ignore: /(^|\/)src\/test\//,

  top: (root) => ({ declared: [children(child(root, "package_declaration")).at(-1)?.text ?? ""] }),
  rules: {
    import_declaration(node) {
      const path = child(node);
      const name = field(path, "name")?.text;
      if (!name || child(node, "asterisk")) return { from: path?.text, name: "*", exported: false };
      return { from: field(path, "scope")?.text, name, as: name, exported: false };
    },
    class_declaration: type,
    interface_declaration: type,
    enum_declaration: type,
    record_declaration: type,
    annotation_type_declaration: type,
    enum_body_declarations: "through",
    enum_constant: (node) => ({
      kind: "field",
      signature: field(node, "name")?.text,
      isPublic: true,
    }),
    // Met only as a record's component, which is read through a method of its name.
    formal_parameter: (node) => ({
      kind: "function",
      signature: `public ${field(node, "type")?.text} ${field(node, "name")?.text}()`,
      isPublic: true,
    }),
    constructor_declaration: "constructor",
    method_declaration: "function",
    annotation_type_element_declaration: "function",
    field_declaration: variables,
    constant_declaration: variables,
  },
  isPublic(node) {
    const modifiers = child(node, "modifiers");
    if (hasToken(modifiers, "public")) return true;
    return hasToken(modifiers, "private") ? false : undefined;
  },
  resultFields: ["type"],
  docComment: /^\/\*\*|^\/\/\//,
  omits: (type) => type === "annotation" || type === "marker_annotation",
  withhold: ({ parent, equals, end }) =>
    parent.type === "variable_declarator" ? [[equals.startIndex, end, ""]] : undefined,
  assigns: { annotation_type_element_declaration: "default" },

  separator: ".",
  module: ({ declared }) => declared.join("."),
  importLine: ({ module, name }) =>
    module ? `import ${module}.${name};` : "In the unnamed package.",
  inherits: (member, base) =>
    member.kind !== "constructor" &&
    !(/\binterface /.test(base.signature) && /\bstatic .*\(/.test(member.signature)),
  overloadsBases: true,

  diagnostics: [
    /symbol: +(?:method|variable|class) (?<member>[\w$]{1,200})[^\n]{0,500}\n[^\n]{0,40}location: +(?:variable [\w$]{1,200} of type|class|interface) (?<type>[\w$.]{1,300})/g,
    /The method (?<member>[\w$]{1,200})\([^\n]{0,300}\) is undefined for the type (?<type>[\w$.]{1,300})/g,
    /NoSuchMethodError: '\S{1,300} (?<type>[\w$.]{1,300})\.(?<member>[\w$]{1,200})\(/g,
  ],
};
