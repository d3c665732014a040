import type { Parser } from "@vscode/tree-sitter-wasm";
import { firstParagraph, typeTags } from "./doc-comment.ts";
import type { Context, Language, Node, Shape } from "./language.ts";
import { field, isComment } from "./nodes.ts";
import type { Declaration, Outline, Section } from "./outline.ts";
import { parse } from "./parser.ts";
import { signatureOf } from "./signature.ts";

const MAX_DEPTH = 64;
/** Each level of nested object types repeats the text of those inside it. */
const MAX_NESTED = 10;
const MAX_TYPE_NAME = 400;
/** Names that share a statement each repeat it, so the outline could grow by the square. */
const MAX_GROWTH = 200;

class Unreadable extends Error {}

/** Where declarations are being collected. */
interface Scope {
  readonly section: Section;
  readonly into: Declaration[];
  readonly owner: Shape | undefined;
  readonly open: boolean;
  readonly depth: number;
  /** The name of the overloads just seen. */
  overloaded?: string | undefined;
}

/** Reduces a source file to its declarations, by its language's rules. */
export function readOutline(
  parser: Parser,
  language: Language,
  file: string,
  source: string,
): Outline {
  const { tree, text } = parse(parser, source, language);
  if (!tree) return { sections: [], problem: "takes too long to parse" };
  try {
    return new Reader(language, file, text).read(tree.rootNode);
  } catch (error) {
    if (error instanceof Unreadable) return { sections: [], problem: error.message };
    throw error;
  } finally {
    tree.delete();
  }
}

class Reader {
  readonly #language: Language;
  readonly #file: string;
  readonly #source: string;
  readonly #sections: Section[] = [];
  readonly #aliased = new Set<string>();
  #written = 0;
  #errors: Node[] = [];
  #firstLoss: Node | undefined;

  constructor(language: Language, file: string, source: string) {
    this.#language = language;
    this.#file = file;
    this.#source = source;
  }

  read(root: Node): Outline {
    this.#errors = localErrors(root, this.#language);
    const { declared = [], open = false } = this.#language.top?.(root, this.#file) ?? {};
    this.#walk(root, this.#openSection(declared, false, open, 0));
    for (const section of this.#sections) {
      const exported = new Set(section.links.map((link) => link.exported && link.name));
      section.declarations = section.declarations.filter(
        ({ hidden, kind, name, alias }) =>
          !hidden || kind === "type" || alias || exported.has(name) || this.#aliased.has(name),
      );
    }
    const sections = this.#sections;
    if (!this.#firstLoss) return { sections };
    return { sections, problem: `in part: ${doesNotParse(this.#firstLoss)}` };
  }

  #openSection(declared: readonly string[], closed: boolean, open: boolean, depth: number): Scope {
    const section: Section = { declared, closed, declarations: [], links: [] };
    this.#sections.push(section);
    return { section, into: section.declarations, owner: undefined, open, depth };
  }

  #walk(parent: Node, scope: Scope, wrappers: string[] = [], carried: string[] = []): void {
    if (scope.depth + wrappers.length > MAX_DEPTH)
      throw new Unreadable(`nests deeper than ${MAX_DEPTH} levels`);
    const { rules, attribute } = this.#language;
    let leading = carried;
    let previous: Node | undefined;
    for (const node of parent.namedChildren) {
      if (!node) continue;
      const { type } = node;
      if (previous && leading.length > 0 && node.startPosition.row > lastRow(previous) + 1)
        leading = leading.filter((text) => !/^\/\/(?!\/)/.test(text));
      if (isComment(type) || type === attribute) {
        const trails = previous && !leading.length && lastRow(previous) === node.startPosition.row;
        if (!trails || type === attribute) leading.push(this.#text(node));
      } else {
        const rule = Object.hasOwn(rules, type) ? rules[type] : undefined;
        const context = { file: this.#file, leading, wrappers, owner: scope.owner };
        const result = typeof rule === "function" ? rule(node, context) : rule;
        if (type === "ERROR") this.#firstLoss ??= node;
        else if (result === "through") this.#walk(node, scope, [...wrappers, type], leading);
        else if (typeof result === "string") this.#declare({ kind: result }, node, context, scope);
        else
          for (const found of Array.isArray(result) ? result : [result]) {
            if (found && "kind" in found) this.#declare(found, found.node ?? node, context, scope);
            else if (found) scope.section.links.push(found);
          }
        leading = [];
      }
      previous = node;
    }
  }

  #declare(shape: Shape, node: Node, context: Context, scope: Scope): void {
    const language = this.#language;
    const { kind, owner } = shape;
    const name = shape.name ?? (kind === "operator" ? "" : field(node, "name")?.text);
    if (name === undefined) return;
    const implementsOverloads = !shape.overload && scope.overloaded === name;
    scope.overloaded = shape.overload ? name : undefined;
    if (implementsOverloads && (kind === "function" || kind === "constructor")) return;

    const isPublic =
      kind === "extension" ||
      (shape.isPublic ?? language.isPublic(node, name, context) ?? scope.open);
    if (!isPublic && (owner || scope.owner) && kind !== "type") return;
    const holdsMembers = kind === "type" || kind === "extension" || kind === "module";
    const body = shape.body ?? (holdsMembers ? [field(node, "body")].filter((each) => !!each) : []);
    const open = shape.open ?? false;
    const depth = scope.depth + 1;
    if (kind === "module") {
      const inner = this.#openSection([...scope.section.declared, name], !isPublic, open, depth);
      for (const list of body) this.#walk(list, inner);
      return;
    }
    if (this.#isDamaged(node, body)) return;

    const isConstant =
      shape.isConstant ?? (kind === "field" && this.#isConstant(shape, node, name, scope));
    const signature =
      (shape.prefix ?? "") +
      (shape.signature ??
        signatureOf(node, this.#source, language, { ...shape, body, isConstant }));
    this.#written += signature.length;
    if (this.#written > MAX_GROWTH * this.#source.length)
      throw new Unreadable("declares too many names in one statement");
    const declaration: Declaration = { kind, name, signature };
    if (!isPublic) declaration.hidden = true;
    if (shape.alias) {
      declaration.alias = shape.alias;
      this.#aliased.add(shape.alias.split(".")[0] ?? "");
    }
    const doc = this.#doc(shape, context);
    if (doc) declaration.doc = doc;
    const bases = shape.bases?.flatMap((base) => this.#typeName(base) ?? []);
    if (bases?.length) declaration.bases = bases;
    const returns = holdsMembers ? undefined : this.#typeName(shape.returns ?? this.#result(node));
    if (returns) declaration.returns = returns;
    if (body.length > 0) {
      declaration.members = [];
      const into = declaration.members;
      for (const list of body)
        this.#walk(list, { section: scope.section, into, owner: shape, open, depth });
    }
    if (shape.isComputed) declaration.computed = true;
    for (const list of depth < MAX_NESTED ? (shape.nested ?? []) : []) {
      declaration.nested ??= [];
      const into = declaration.nested;
      this.#walk(list, { section: scope.section, into, owner: shape, open: true, depth });
    }
    scope.into.push(
      owner
        ? { kind: "extension", name: owner, signature: "", members: [declaration] }
        : declaration,
    );
  }

  /** Only what each instance may set for itself has a default. */
  #isConstant({ prefix = "" }: Shape, node: Node, name: string, { owner }: Scope): boolean {
    const head = prefix + this.#text(node).split("=", 1)[0];
    return (
      !owner ||
      name === name.toUpperCase() ||
      /\b(static|const|case)\b/.test(head) ||
      node.type.includes("enum")
    );
  }

  #text(node: Node): string {
    return this.#source.slice(node.startIndex, node.endIndex);
  }

  #result(node: Node): Node | undefined {
    for (const name of this.#language.resultFields) {
      const result = field(node, name);
      if (result) return result;
    }
    return undefined;
  }

  /** `Order` of `: &mut Order<T>`. */
  #typeName(node: Node | undefined): string | undefined {
    if (!node) return undefined;
    // Dart's grammar makes two nodes of `prefix.Order`.
    const end = this.#source[node.endIndex] === "." ? node.nextNamedSibling : node;
    const text = this.#source.slice(node.startIndex, (end ?? node).endIndex);
    return TYPE_NAME.exec(text.slice(0, MAX_TYPE_NAME))?.[1];
  }

  #doc(shape: Shape, { leading }: Context): string {
    const comments = leading.filter((text) => this.#language.docComment?.test(text));
    const last = comments.at(-1);
    const comment =
      shape.doc ?? (last?.startsWith("/*") ? last : comments.map((c) => c.trimEnd()).join("\n"));
    const tags = this.#language.untyped?.test(this.#file) ? typeTags(comment) : [];
    return comment && [firstParagraph(comment), ...tags].join(" ").trim();
  }

  /** Whether a syntax error lies in the part of a declaration that would be shown. */
  #isDamaged(node: Node, lists: readonly Node[]): boolean {
    if (this.#errors.length === 0 || !node.hasError) return false;
    const unshown = [...lists, field(node, "body")];
    const error = this.#errors.find(
      (each) => within(each, node) && !unshown.some((part) => part && within(each, part)),
    );
    this.#firstLoss ??= error;
    return error !== undefined;
  }
}

const TYPE_NAME = /^[:\s*&("']{0,8}(?:\w+ )??(?:global::)?([\p{L}_$][\p{L}\d_$.:]*)(?![\w ]*\w)/u;
const MAX_LOCAL_ERRORS = 200;

/**
 * Grammars lag their languages, so a slip within one line costs only its declaration. An error
 * that may have moved a block's bounds costs the file: a body's statements could pass for members.
 */
function localErrors(root: Node, { indented }: Language): Node[] {
  const errors: Node[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.isError || node.isMissing) {
      const spreads = node.startPosition.row !== node.endPosition.row;
      const movesBlock = /[{}]/.test(node.isMissing ? node.type : node.text);
      if (indented || spreads || movesBlock || errors.push(node) > MAX_LOCAL_ERRORS)
        throw new Unreadable(doesNotParse(node));
    } else for (const part of node.children.toReversed()) if (part?.hasError) pending.push(part);
  }
  return errors;
}

const doesNotParse = (node: Node) => `line ${node.startPosition.row + 1} does not parse`;

const within = (inner: Node, outer: Node) =>
  inner.startIndex >= outer.startIndex && inner.endIndex <= outer.endIndex;

/** Some grammars count a comment's line break as part of it. */
const lastRow = ({ endPosition: { row, column } }: Node) => (column === 0 ? row - 1 : row);
