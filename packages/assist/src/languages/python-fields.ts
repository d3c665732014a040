import type { Context, Node, Shape } from "../outline/language.ts";
import { child, children, field } from "../outline/nodes.ts";
import { isPlain, placeholder, WITHHELD } from "../outline/values.ts";

/** The calls with which pydantic, dataclasses and attrs describe a field. */
const DESCRIBES_FIELD = /^(?:\w+\.)*(?:Field|FieldInfo|\w*_field|field|ib)$/;
const EMPTY: Readonly<Record<string, string>> = { list: "[]", dict: "{}", tuple: "()" };

/** The text of a statement that is only a string. */
export const docstringIn = (statement: Node | null | undefined): string | undefined =>
  statement?.type === "expression_statement" ? textOf(child(statement)) : undefined;

function textOf(node: Node | undefined): string | undefined {
  if (node?.type === "string") return child(node, "string_content")?.text;
  const isJoined =
    node?.type === "concatenated_string" || node?.type === "parenthesized_expression";
  return isJoined ? children(node).map(textOf).join("") : undefined;
}

const letters = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");

/** An annotated field of a class. It has an `=` exactly if a caller may leave it out. */
export function annotatedField(node: Node, name: string, { file }: Context): Shape {
  const [type, value] = [field(node, "type"), field(node, "right")];
  const isDescription = (call: Node | null | undefined): call is Node =>
    call?.type === "call" && DESCRIBES_FIELD.test(field(call, "function")?.text ?? "");
  const calls = [value, ...(type?.descendantsOfType("call") ?? [])].filter(isDescription);
  const given = calls.flatMap((call) => children(field(call, "arguments")));
  const option = (key: string) =>
    field(
      given.find((each) => field(each, "name")?.text === key),
      "value",
    );

  const isPydantic = calls.some((call) =>
    /Field(Info)?$/.test(field(call, "function")?.text ?? ""),
  );
  const positional = isPydantic ? given.find((each) => !field(each, "name")) : undefined;
  const preset = value && !isDescription(value) ? value : (option("default") ?? positional);
  const factory = (option("default_factory") ?? option("factory"))?.text;
  let shown: string | undefined;
  if (factory) shown = Object.hasOwn(EMPTY, factory) ? EMPTY[factory] : WITHHELD;
  // In a stub `...` is some default. In a model it means that there is none.
  else if (preset?.text === "...") shown = file.endsWith(".pyi") ? "..." : undefined;
  else if (preset) {
    const isConstant = name === name.toUpperCase() || /\bFinal\b/.test(type?.text ?? "");
    shown = !isConstant && isPlain(preset.text) ? preset.text : placeholder(preset.text);
  }

  // An alias is the field's keyword in the constructor. One in other letters is a string value.
  const alias = textOf(option("alias"));
  const isRespelling = alias && letters(alias) === letters(name);
  const note = alias && alias !== name && `Alias: ${isRespelling ? alias : '"…"'}.`;
  const description = textOf(option("description")) ?? docstringIn(node.parent?.nextNamedSibling);
  const typeEnd = type?.endIndex ?? node.endIndex;
  return {
    kind: "field",
    name,
    doc: [note, description?.trim().replaceAll("\\n", "\n")].filter(Boolean).join(" "),
    cuts: [[typeEnd, node.endIndex, shown ? ` = ${shown}` : ""]],
  };
}
