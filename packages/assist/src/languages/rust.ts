import type { Context, Language, Node, Rule } from "../outline/language.ts";
import { child, children, field } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";
import { below, nearestManifest } from "./manifest.ts";

const HIDDEN = "#[doc(hidden)]";
const TYPE_PARENTS = new Set(["type_item", "type_binding", "type_parameter"]);

const isPub = (node: Node | undefined) => child(node, "visibility_modifier")?.text === "pub";
const isTest = ({ leading }: Context) => leading.includes("#[cfg(test)]");

/** Derived traits are part of the contract: `Default` is often the only constructor. */
const derives = ({ leading }: Context) =>
  leading
    .flatMap((text) =>
      /^#\[derive\([\w\s:,]*\)\]$/.test(text) ? `${text.replace(/\s+/g, " ")} ` : [],
    )
    .join("");

const data: Rule = (node, context) => {
  const prefix = derives(context);
  const body = field(node, "body");
  if (body?.type !== "ordered_field_declaration_list") return { kind: "type", prefix };
  const name = `${field(node, "name")?.text}${field(node, "type_parameters")?.text ?? ""}`;
  const parts = children(body).filter(({ type }) => type !== "attribute_item");
  const shown = parts.flatMap((part, at) => {
    if (part.type === "visibility_modifier") return [];
    return parts[at - 1]?.text === "pub" ? `pub ${part.text}` : "_";
  });
  return { kind: "type", prefix, body: [], signature: `pub struct ${name}(${shown.join(", ")})` };
};

function uses(node: Node | undefined, prefix: string[], exported: boolean): Link[] {
  if (!node) return [];
  if (node.type === "use_list")
    return children(node).flatMap((each) => uses(each, prefix, exported));
  const path = [...prefix, ...(field(node, "path")?.text.split("::") ?? [])];
  if (node.type === "scoped_use_list") return uses(field(node, "list"), path, exported);
  if (node.type !== "use_as_clause") path.splice(prefix.length, Infinity, ...node.text.split("::"));
  if (path.at(-1) === "self") path.pop();
  const name = path.pop() ?? "";
  const as = name === "*" ? undefined : (field(node, "alias")?.text ?? name);
  return [{ from: path.join("::"), name, as, exported }];
}

export const rust: Language = {
  name: "Rust",
  grammars: { ".rs": "rust" },
  ignore: /(?<!(^|\/)src\/.*)(^|\/)((tests|examples|benches|target)\/|build\.rs$)/,

  rules: {
    use_declaration: (node) => uses(field(node, "argument"), [], isPub(node)),
    mod_item: (node, context) => ({
      kind: "module",
      body: isTest(context) ? [] : undefined,
      isPublic: isPub(node) && !context.leading.includes(HIDDEN),
    }),
    foreign_mod_item: "through",
    declaration_list: "through",
    struct_item: data,
    union_item: data,
    enum_item: (_node, context) => ({ kind: "type", prefix: derives(context), open: true }),
    trait_item: (node) => ({ kind: "type", bases: children(field(node, "bounds")), open: true }),
    type_item: (node, { owner }) =>
      owner ? { kind: "field" } : { kind: "type", bases: children(node).slice(-1) },
    impl_item(node, context) {
      const trait = field(node, "trait");
      const name = /^[\w:]+/.exec(field(node, "type")?.text ?? "")?.[0];
      if (!name || isTest(context)) return undefined;
      return { kind: "extension", name, bases: trait && [trait], open: trait !== undefined };
    },
    function_item: "function",
    function_signature_item: "function",
    associated_type: "field",
    const_item: "field",
    static_item: "field",
    field_declaration: "field",
    enum_variant: () => ({ kind: "field", showsBody: true }),
  },
  isPublic(node, _name, context) {
    if (isTest(context) || context.leading.includes(HIDDEN)) return false;
    return isPub(node) || undefined;
  },
  resultFields: ["return_type", "type"],
  attribute: "attribute_item",
  docComment: /^\/\/\/|^\/\*\*/,
  omits: (type) => type === "attribute_item",
  showsValue: (parent) => TYPE_PARENTS.has(parent.type),

  separator: "::",
  module(place) {
    const manifest = nearestManifest(place, "Cargo.toml");
    const isOwn = manifest && `${manifest.directory}/`.startsWith(`${place.library}/`);
    const section = manifest?.text.split(/^\[(?=lib\])/m)[1]?.split(/^\[/m)[0];
    const named = (text = "") => /^name *= *["']([\w-]+)/m.exec(text)?.[1];
    const crate = isOwn && (named(section) ?? named(manifest.text.split("[package]")[1]));
    const path = below(manifest?.directory ?? place.library, place.file)
      .replace(/^src\//, "")
      .replace(/(^(lib|main)|(^|\/)mod)?\.rs$/, "");
    const root = crate ? crate.replaceAll("-", "_") : "crate";
    return [root, ...path.split(/[/.]/).filter(Boolean), ...place.declared].join("::");
  },
  imported(from, module) {
    const path = module.split("::");
    for (const step of from.split("::")) {
      if (step === "crate") path.length = 1;
      else if (step === "super") path.pop();
      else if (step !== "self" && step !== "") path.push(step);
    }
    return [path.join("::"), from];
  },
  importLine: ({ module, name }) => `use ${module}::${name};`,
  privateConformance: true,

  diagnostics: [
    /no [a-z ,]{1,50} named `(?<member>\w{1,200})` found for [a-z ]{1,30} `&?(?:mut )?(?<type>[\w:]{1,300})/g,
    /no field `(?<member>\w{1,200})` on type `&?(?:mut )?(?<type>[\w:]{1,300})/g,
    /struct `(?<type>[\w:]{1,300})[^`\n]{0,200}` has no field named `(?<member>\w{1,200})`/g,
  ],
};
