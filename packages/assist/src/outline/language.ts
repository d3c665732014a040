import type { Node } from "@vscode/tree-sitter-wasm";
import type { Declaration, Kind, Link } from "./outline.ts";

export type { Node };

/** A range of the source, and what a signature shows in its place. */
export type Cut = readonly [start: number, end: number, replacement: string];

/** What follows an `=`. */
export interface Value {
  readonly parent: Node;
  readonly equals: Node;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** How to read a declaration from a syntax node. Only `kind` has no default. */
export interface Shape {
  readonly kind: Kind | "module";
  /** The node that spells the declaration, if not the matched one. */
  readonly node?: Node | undefined;
  /** By default, the node's `name` field. */
  readonly name?: string | undefined;
  /** The nodes that hold its members. By default, a type's `body` field. */
  readonly body?: readonly Node[] | undefined;
  readonly bases?: readonly Node[] | undefined;
  readonly returns?: Node | undefined;
  /** The type that it is a member of, where it stands outside that type. */
  readonly owner?: string | undefined;
  /** What the grammar calls its `body` is data, and belongs in the signature. */
  readonly showsBody?: boolean | undefined;
  /** What it is another name for, as written. */
  readonly alias?: string | undefined;
  /** Text before the node's own. */
  readonly prefix?: string | undefined;
  /** Replaces the node's text. Built from names alone, since nothing is cut from it. */
  readonly signature?: string | undefined;
  /** Edits to the node's text, beyond those that every signature gets. */
  readonly cuts?: readonly Cut[] | undefined;
  /** Its value is no default, and is never shown. By default, judged by its place and name. */
  readonly isConstant?: boolean | undefined;
  /** Object types within its signature, whose members a question may be about. */
  readonly nested?: readonly Node[] | undefined;
  /** Its members follow from other types, in a way that only a compiler can work out. */
  readonly isComputed?: boolean | undefined;
  /** Overrides the language's `isPublic`. */
  readonly isPublic?: boolean | undefined;
  /** Whether members that say nothing of their visibility are public. */
  readonly open?: boolean | undefined;
  /** An overload, which hides the implementation that follows it. */
  readonly overload?: boolean | undefined;
  /** Documentation that does not stand before the node. */
  readonly doc?: string | undefined;
}

/** What surrounds a node. */
export interface Context {
  readonly file: string;
  /** The comments and attributes directly before it. */
  readonly leading: readonly string[];
  /** The types of the `through` nodes around it, within its owner. */
  readonly wrappers: readonly string[];
  /** The declaration whose body holds it. */
  readonly owner: Shape | undefined;
}

type Found = Shape | Link | undefined;

/** `through` looks for declarations among the node's children. */
export type Rule =
  Kind | "through" | ((node: Node, context: Context) => Found | Found[] | "through");

/** Where a file lies. Paths are relative to the project, with forward slashes. */
export interface FileInProject {
  readonly file: string;
  readonly library: string;
  readonly declared: readonly string[];
  /** The text of a regular file in the project. */
  read(path: string): string | undefined;
}

/** One way to import a declaration. */
export interface ImportRoute extends FileInProject {
  readonly module: string;
  /** The name that the module exports it under. */
  readonly name: string;
  /** It is only a type, or the module does not pass on its value. */
  readonly isTypeOnly: boolean;
}

/** The best route to a declaration, and what else an import line may depend on. */
export interface ImportRequest extends ImportRoute {
  /** The name that it was declared with. */
  readonly local: string;
  /** Every route, best first. */
  readonly routes: readonly ImportRoute[];
}

/** All that the engine knows of one language. */
export interface Language {
  readonly name: string;
  /** A grammar's name by file extension. */
  readonly grammars: Readonly<Record<string, string>>;
  /** Files that are no part of the API, by path within the library. */
  readonly ignore?: RegExp;
  /** Files that describe this one better, if they exist. */
  supersededBy?(file: string): string[];
  /** Blocks are made by indentation, so no syntax error can be taken as local. */
  readonly indented?: true;
  /** Rewrites a file before it is parsed. Answers are made from the result. */
  prepare?(source: string): string;
  /** Syntax that the grammar lacks. A file with errors is parsed again without it. */
  readonly dispensable?: RegExp;
  /**
   * Respells, at the same length, syntax that the grammar lacks. Only the parser sees the result.
   */
  mask?(source: string): string;

  /** The file's own package, and whether its unmarked declarations are public. */
  top?(root: Node, file: string): { declared?: string[]; open?: boolean };
  readonly rules: Readonly<Record<string, Rule>>;
  /** `undefined` leaves it to the owner's `open`. */
  isPublic(node: Node, name: string, context: Context): boolean | undefined;
  /** The field that holds a function's result or a field's type, in order of preference. */
  readonly resultFields: readonly string[];
  /** Siblings that may stand between a doc comment and its declaration. */
  readonly attribute?: string;
  readonly docComment?: RegExp;
  /** Files whose only types are the tags in their doc comments. */
  readonly untyped?: RegExp;
  /** Bodies and values may have no punctuation to tell them by, so every node is looked at. */
  readonly hidesAnywhere?: true;
  /** Whether a node is left out of signatures, beyond comments, bodies and values. */
  omits?(type: string, node: Node): boolean;
  /** The token that brings in a value, by type of node, where it is not `=`. */
  readonly assigns?: Readonly<Record<string, string>>;
  /** Whether what follows `=` is a type or a function's head, and so may be shown. */
  showsValue?(parent: Node, value: Node): boolean;
  /** How to leave a value out, where the language has a better way than a placeholder. */
  withhold?(value: Value): Cut[] | undefined;
  /** Stands for the arguments of a call, where a block comment cannot. */
  readonly noArguments?: string;
  /** Types of node whose items a line break separates. On one line they need a semicolon. */
  readonly listsByLine?: readonly string[];

  /** Joins a module's name to that of a module inside it. */
  readonly separator: string;
  module(place: FileInProject): string;
  /** The language whose packages it can use as its own. */
  readonly sharesModulesWith?: string;
  readonly privateModule?: RegExp;
  /** The modules that an import may mean, best first. By default, the one it spells. */
  imported?(from: string, module: string, file: string): string[];
  /** A module can be exported under a name, like a namespace. */
  readonly exportsModules?: true;
  /** Modules whose names need no import. */
  prelude?(module: string): string[];
  importLine(request: ImportRequest): string;
  /** A member that an extension adds is usable only where the extension is imported. */
  readonly importsExtensions?: true;
  /** Whether a member passes to an heir from what holds it. By default, all but constructors do. */
  inherits?(member: Declaration, base: Declaration, heir: Declaration): boolean;
  /** A method leaves its bases' methods of that name in place, unless the parameters agree. */
  readonly overloadsBases?: true;
  /** Members that implement a private base are private too. */
  readonly privateConformance?: true;

  /** "Unknown member" messages of compilers and runtimes, with groups `type` and `member`. */
  readonly diagnostics: readonly RegExp[];
}
