import type { Context, Cut, Language, Node, Rule, Shape } from "../outline/language.ts";
import { child, children, field, hasToken } from "../outline/nodes.ts";
import { NO_ARGUMENTS, WITHHELD } from "../outline/values.ts";
import { type Lexicon, skeleton } from "./skeleton.ts";

const TYPES = ["user_type", "nullable_type", "function_type", "parenthesized_type"];
const BODIES = ["class_body", "enum_class_body"];
const OMITTED = new Set([
  ...BODIES,
  ...["primary_constructor", "constructor_delegation_call", "property_delegate"],
  ...["function_body", "block", "getter", "setter"],
]);

const lexicon: Lexicon = {
  escapes: (quote) => quote.length === 1,
  interpolates: (quote) => quote !== "'",
  opensMembers(head) {
    const keywords = head.match(/(?<![\w:.`])(?:class|interface|object|fun|va[lr]|init)\b/g);
    return /^(class|interface|object)$/.test(keywords?.at(-1) ?? "");
  },
};

/** Modifiers are ordinary names too, as in the enum entry `open("open")`. */
const MODIFIER_AS_NAME =
  /\b(?:open|data|value|inner|internal|public|private|protected|final|sealed|abstract|external|operator|actual|expect|annotation|enum|const|inline|override)(?=[(,;:]|\s{0,80}\})/g;
const BEFORE_CONSTRUCTOR =
  /\bclass \w+(?:<[^\n]{0,200}>)?\s{1,200}(?:(?:public|private|internal|protected|actual)\s+){0,2}constructor/g;

const unticked = (node: Node | undefined) => node?.text.replaceAll("`", "");
const visibility = (node: Node | undefined) =>
  child(child(node, "modifiers"), "visibility_modifier")?.text;

/** Takes out what a class passes to its base, and the object that it delegates to. */
const baseCuts = (bases: readonly Node[]): Cut[] =>
  bases.flatMap((base): Cut[] => {
    const [type, given] = children(child(base, "constructor_invocation", "explicit_delegation"));
    if (!type || !given || given.text === "()") return [];
    return [[type.endIndex, base.endIndex, given.type === "value_arguments" ? NO_ARGUMENTS : ""]];
  });

function type(node: Node): Shape {
  const bases = children(child(node, "delegation_specifiers"));
  const primary = children(node, "primary_constructor");
  return {
    kind: "type",
    name: unticked(field(node, "name")),
    bases: bases.map((base) => child(child(base), "user_type") ?? base),
    body: [...primary, ...children(primary[0], "class_parameters"), ...children(node, ...BODIES)],
    cuts: baseCuts(bases),
    open: true,
  };
}

/** An extension is a function of its package, and is called as a member of its receiver. */
function withReceiver(shape: Shape, node: Node, name: Node | undefined, { owner }: Context) {
  const receiver = children(node, ...TYPES).find((each) => name && each.endIndex < name.startIndex);
  const extended = !owner && receiver?.text.split(/[<?]/)[0];
  return extended ? [shape, { ...shape, owner: extended }] : shape;
}

const method: Rule = (node, context) => {
  const name = field(node, "name");
  const returns = child(node, "function_value_parameters")?.nextNamedSibling ?? undefined;
  const isTyped = returns && TYPES.includes(returns.type);
  const body = child(node, "function_body");
  // Without its `=`, a function whose result is inferred would seem to have none.
  const cuts: Cut[] =
    body?.text.startsWith("=") && !isTyped
      ? [[body.startIndex, body.endIndex, `= ${WITHHELD}`]]
      : [];
  const shape = { kind: "function", name: unticked(name), cuts } as const;
  return withReceiver(isTyped ? { ...shape, returns } : shape, node, name, context);
};

const property: Rule = (node, context) => {
  const variable = child(node, "variable_declaration");
  const name = child(variable, "identifier");
  const setter = child(node, "setter");
  const cuts: Cut[] =
    setter && (visibility(setter) ?? "public") !== "public"
      ? [[setter.startIndex, setter.endIndex, "; private set"]]
      : [];
  const returns = child(variable, ...TYPES);
  return withReceiver({ kind: "field", name: unticked(name), returns, cuts }, node, name, context);
};

export const kotlin: Language = {
  name: "Kotlin",
  grammars: { ".kt": "kotlin" },
  ignore: /(^|\/)src\/(test|\w+Test)\//,

  // protoc puts a whole package's name in backticks, which the grammar takes for one word.
  prepare: (source) => skeleton(source, lexicon).replace(/`(\w+(?:\.\w+)+)`/g, "$1"),
  mask: (source) =>
    source
      .replace(MODIFIER_AS_NAME, (found) => "_".repeat(found.length))
      .replaceAll("= []", "= __")
      .replace(BEFORE_CONSTRUCTOR, (found) => found.replaceAll("\n", " ")),

  top: (root) => ({ declared: [unticked(child(child(root, "package_header"))) ?? ""], open: true }),
  rules: {
    import(node) {
      const path = unticked(child(node, "qualified_identifier"))?.split(".") ?? [];
      if (hasToken(node, "*")) return { from: path.join("."), name: "*", exported: false };
      const name = path.pop() ?? "";
      const as = child(node, "identifier")?.text ?? name;
      return { from: path.join("."), name, as, exported: false };
    },
    class_declaration: type,
    object_declaration: type,
    companion_object: (node, { owner }) =>
      (visibility(node) ?? "public") === "public"
        ? { ...type(node), kind: "extension", name: owner?.name, bases: undefined }
        : undefined,
    type_alias: (node) => ({
      kind: "type",
      name: child(node, "identifier")?.text,
      bases: children(node, "user_type"),
    }),
    class_parameters: (node, { owner }) => ({
      kind: "constructor",
      name: "constructor",
      prefix: "constructor",
      isPublic:
        (visibility(node.parent ?? undefined) ?? "public") === "public" &&
        !owner?.body?.some((each) => each.type === "enum_class_body"),
    }),
    class_parameter: (node) =>
      hasToken(node, "val") || hasToken(node, "var")
        ? {
            kind: "field",
            name: unticked(child(node, "identifier")),
            returns: child(node, ...TYPES),
          }
        : undefined,
    secondary_constructor: () => ({ kind: "constructor", name: "constructor" }),
    enum_entry(node) {
      const name = child(node, "identifier");
      return { kind: "field", name: unticked(name), signature: name?.text };
    },
    function_declaration: method,
    property_declaration: property,
  },
  isPublic: (node) => (visibility(node) ?? "public") === "public",
  resultFields: [],
  docComment: /^\/\*\*/,
  hidesAnywhere: true,
  omits: (type) => OMITTED.has(type),
  showsValue: (parent) => parent.type === "type_alias",

  separator: ".",
  module: ({ declared }) => declared.join("."),
  sharesModulesWith: "Java",
  importLine: ({ module, name }) => (module ? `import ${module}.${name}` : "In the root package."),
  importsExtensions: true,
  inherits: (member, base) =>
    member.kind !== "constructor" && !/\bcompanion\b/.test(base.signature),
  overloadsBases: true,

  diagnostics: [
    /[Uu]nresolved reference '(?<member>\w{1,200})' on receiver of type '(?<type>[\w.]{1,300})/g,
  ],
};
