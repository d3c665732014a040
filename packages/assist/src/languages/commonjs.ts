import type { Node, Shape } from "../outline/language.ts";
import { child, children, field, unquote } from "../outline/nodes.ts";
import type { Link } from "../outline/outline.ts";

export const FUNCTIONS = new Set(["arrow_function", "function_expression", "generator_function"]);

/** The module named by `require("…")`. */
export function required(value: Node | undefined): string | undefined {
  if (value?.type !== "call_expression" || field(value, "function")?.text !== "require") return;
  const from = child(field(value, "arguments"), "string");
  return from && unquote(from.text);
}

/** `const { A, B: C } = require(…)`, or `const A = require(…)`, which may be used either way. */
export function requireLinks(target: Node, from: string): Link[] {
  if (target.type === "identifier")
    return ["default", "*"].map((name) => ({ from, name, as: target.text, exported: false }));
  return children(target).map((part) => ({
    from,
    name: (field(part, "key") ?? part).text,
    as: (field(part, "value") ?? part).text,
    exported: false,
  }));
}

/** Reads `module.exports = …`, `exports.name = …`, `Type.prototype.name = …`, `Type.name = …`. */
export function assignment(
  node: Node,
  valueShape: (value: Node, node: Node, head: string) => Shape,
): (Shape | Link)[] {
  const target = field(node, "left")?.text ?? "";
  const value = field(node, "right");
  if (!value || !/^[\w$]+(\.[\w$]+)+$/.test(target)) return [];
  const exportAs = (as: string, from: Node, declaration: Node): (Shape | Link)[] => {
    const module = required(from);
    if (module) return [{ from: module, name: "default", as, exported: true }];
    if (from.type.endsWith("identifier")) return [{ name: from.text, as, exported: true }];
    const name = as === "default" ? (field(from, "name")?.text ?? as) : as;
    // Compilers reserve every export with `void 0` before they assign it.
    if (from.text.endsWith("void 0")) return [];
    const head = name === "default" ? "function" : `function ${name}`;
    const shape = {
      node: declaration,
      ...valueShape(from, declaration, head),
      name,
      isPublic: false,
    };
    return [shape, { name, as, exported: true }];
  };

  if (target === "module.exports") {
    const from = required(value);
    if (from) return [{ from, name: "*", exported: true }, ...exportAs("default", value, node)];
    if (value.type !== "object") return exportAs("default", value, node);
    return children(value).flatMap((part) => {
      if (part.type === "spread_element") {
        const spread = required(child(part));
        return spread ? [{ from: spread, name: "*", exported: true }] : [];
      }
      const name = unquote((field(part, "key") ?? field(part, "name") ?? part).text);
      return exportAs(name, field(part, "value") ?? part, part);
    });
  }
  const path = target.replace(/^module\./, "").split(".");
  const name = path.pop() ?? "";
  if (path.join() === "exports") return exportAs(name, value, node);
  if (name === "prototype") return [];
  const owner = path.filter((step) => step !== "prototype" && step !== "exports").join(".");
  const head = path.includes("prototype") ? name : `static ${name}`;
  return [{ ...valueShape(value, node, head), name, owner, isPublic: !name.startsWith("_") }];
}
