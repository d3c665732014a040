/**
 * An `extension` adds members to a type declared elsewhere. An `operator` has no name to ask by.
 */
export type Kind = "type" | "extension" | "function" | "constructor" | "operator" | "field";

/** One declaration, already without bodies, values and private members. */
export interface Declaration {
  readonly kind: Kind;
  readonly name: string;
  readonly signature: string;
  doc?: string;
  /** Not public itself. Kept because it may lend its members, or be exported further down. */
  hidden?: true;
  /** The types whose members it inherits, as written. */
  bases?: string[];
  /** A function's result or a field's type, as written. */
  returns?: string;
  /** What it is another name for, as written. */
  alias?: string;
  members?: Declaration[];
  /** Members of the object types within its signature. They need not be its own. */
  nested?: Declaration[];
  /** It has members that only a compiler can work out. */
  computed?: true;
}

/** An import or export. `name: "*"` is the whole module under `as`, or else each of its names. */
export interface Link {
  /** Absent when the name is the module's own. */
  readonly from?: string | undefined;
  readonly name: string;
  readonly as?: string | undefined;
  readonly exported: boolean;
  /** Names that `*` leaves out. */
  readonly except?: readonly string[];
  /** Passes on types, and no values. */
  readonly isTypeOnly?: boolean;
  /** The other file is a piece of this module: it sees the same names, and cannot be imported. */
  readonly isPart?: true;
}

/** What one file contributes to one module. */
export interface Section {
  /** The package, namespaces or inline modules that the file puts around it. */
  readonly declared: readonly string[];
  /** The module is private, whatever its items say of themselves. */
  readonly closed: boolean;
  declarations: Declaration[];
  readonly links: Link[];
}

/** All that is kept of a source file. */
export interface Outline {
  readonly sections: readonly Section[];
  /** Why the file, or a part of it, was skipped. */
  readonly problem?: string;
}
