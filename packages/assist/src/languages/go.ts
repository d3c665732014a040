import { posix } from "node:path";
import type { Language, Node, Rule, Shape } from "../outline/language.ts";
import { child, children, field, fields, unquote } from "../outline/nodes.ts";
import { WITHHELD } from "../outline/values.ts";
import { below, nearestManifest } from "./manifest.ts";

const isExported = (name: string) => /^\p{Lu}/u.test(name);
const isEmbedded = (node: Node) => node.type === "field_declaration" && !field(node, "name");

const type: Rule = (node) => {
  const definition = field(node, "type");
  const shape = { kind: "type", prefix: "type " } as const;
  if (node.type === "type_alias") return { ...shape, bases: fields(node, "type") };
  if (definition?.type === "interface_type") {
    const signature = `${node.text.slice(0, definition.startIndex - node.startIndex)}interface`;
    const bases = children(definition, "type_elem").filter(({ text }) => !text.includes("|"));
    return { ...shape, signature, body: [definition], bases };
  }
  const body = definition?.type === "struct_type" ? children(definition) : [];
  return { ...shape, body, bases: children(body[0]).filter(isEmbedded) };
};

/** A constant without a value repeats the type of the one before it. */
function values(node: Node): Shape[] {
  let returns: Node | undefined;
  return children(node, "const_spec", "comment").flatMap((spec, at, all) => {
    if (field(spec, "value")) returns = field(spec, "type");
    const previous = all[at - 1];
    return fields(spec, "name").map(({ text: name }) => ({
      kind: "field",
      name,
      returns,
      signature: `const ${name} ${returns ? `${returns.text} ` : ""}= ${WITHHELD}`,
      doc: previous?.type === "comment" && previous.text.includes(name) ? previous.text : undefined,
    }));
  });
}

export const go: Language = {
  name: "Go",
  grammars: { ".go": "go" },
  ignore: /_test\.go$|(^|\/)testdata\//,

  top: (root) => ({ declared: [child(child(root, "package_clause"))?.text ?? ""] }),
  rules: {
    import_declaration: "through",
    import_spec_list: "through",
    import_spec(node) {
      const from = unquote(field(node, "path")?.text ?? "");
      const as = field(node, "name")?.text ?? posix.basename(from);
      return { from, name: "*", as, exported: false };
    },
    type_declaration: "through",
    type_spec: type,
    type_alias: type,
    const_declaration: values,
    var_declaration: "through",
    var_spec_list: "through",
    var_spec: (node) =>
      fields(node, "name").map(({ text }) => ({ kind: "field", name: text, prefix: "var " })),
    function_declaration: "function",
    method_declaration: (node) => ({
      kind: "function",
      owner: /[\p{L}\d_]+/u.exec(field(child(field(node, "receiver")), "type")?.text ?? "")?.[0],
    }),
    method_elem: "function",
    field_declaration: (node) =>
      isEmbedded(node)
        ? { kind: "field", name: field(node, "type")?.text.split("[")[0]?.split(".").at(-1) }
        : fields(node, "name").map(({ text }) => ({ kind: "field", name: text })),
  },
  isPublic: (_node, name) => isExported(name),
  resultFields: ["result", "type"],
  docComment: /^\/\/(?!go:|nolint)|^\/\*/,
  omits: (type, node) =>
    type.endsWith("string_literal") ||
    (type === "field_declaration" && !isExported(field(node, "name")?.text ?? "")),
  showsValue: (parent) => parent.type === "type_alias",
  listsByLine: ["field_declaration_list", "interface_type"],

  separator: "/",
  module(place) {
    const manifest = nearestManifest(place, "go.mod");
    const root = /^module\s+"?([^\s"]+)/m.exec(manifest?.text ?? "")?.[1] ?? "";
    const directory = posix.dirname(below(manifest?.directory ?? ".", place.file));
    return posix.join(root, directory).replace(/^(.*\/)?vendor\//, "");
  },
  privateModule: /\/internal(\/|$)/,
  importLine: ({ module, declared: [name] }) =>
    `import ${name === posix.basename(module) ? "" : `${name} `}"${module}"`,

  diagnostics: [
    /\(type \*?(?:"[^"\n]{1,300}"\.)?(?<type>[\w.]{1,300})\S{0,200} has no field or method (?<member>\w{1,200})/g,
    /unknown field '?(?<member>\w{1,200})'? in struct literal of type (?:"[^"\n]{1,300}"\.)?(?<type>[\w.]{1,300})/g,
  ],
};
