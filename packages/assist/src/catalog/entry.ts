import type { Language } from "../outline/language.ts";
import type { Declaration, Link } from "../outline/outline.ts";

/** A link, with the modules that it may mean. */
export interface PlacedLink extends Link {
  readonly targets: readonly string[];
}

/** A file, package or namespace: whatever its language imports from. */
export interface Module {
  readonly id: string;
  readonly language: Language;
  readonly library: string;
  /** Its first file, from the project's root. */
  readonly file: string;
  readonly declared: readonly string[];
  readonly entries: Map<string, Entry>;
  /** Links by the name they bind. Those that bind every name are under `*`. */
  readonly links: Map<string, PlacedLink[]>;
  closed: boolean;
}

/** One declaration of an entry: an overload, a partial class, half of a merged pair. */
export interface Part {
  readonly declaration: Declaration;
  /** Where the names in its signature are looked up. */
  readonly module: Module;
  /** The type, namespace or extension block whose body holds it. */
  readonly holder?: Declaration | undefined;
}

/** One way to import an entry. */
export interface Route {
  readonly module: Module;
  readonly name: string;
  /** How many names the module exports. Of two indexes, the main one has more. */
  readonly breadth: number;
}

/** Everything declared under one name in one place. */
export interface Entry {
  readonly name: string;
  readonly module: Module;
  readonly parent: Entry | undefined;
  readonly parts: Part[];
  children?: Map<string, Entry>;
  /** Best first. Only top-level entries have any, and only public ones. */
  routes?: Route[];
}

export const isType = ({ parts }: Entry): boolean =>
  parts.some(({ declaration }) => declaration.kind === "type");

export const isDeclaredPublic = ({ parts }: Entry): boolean =>
  parts.some(({ declaration }) => !declaration.hidden && declaration.kind !== "extension");

export const isPublic = (entry: Entry): boolean =>
  entry.parent ? isDeclaredPublic(entry) && isPublic(entry.parent) : entry.routes !== undefined;

export const outermost = (entry: Entry): Entry => (entry.parent ? outermost(entry.parent) : entry);

/** The name that a caller writes: `Order.Builder`. */
export function title({ parent, name, routes }: Entry): string {
  if (parent) return `${title(parent)}.${name}`;
  const exported = routes?.[0]?.name;
  return exported === undefined || exported === "default" ? name : exported;
}

/** The declaration that stands for an entry as a whole. */
export function mainDeclaration({ parts }: Entry): Declaration | undefined {
  return (parts.find(({ declaration }) => declaration.kind === "type") ?? parts[0])?.declaration;
}

/** The head of the extension block that a part stands in, or nothing. */
export const blockOf = ({ holder }: Part): string =>
  holder?.kind === "extension" ? holder.signature : "";

/** The words of a module's or a directory's name. */
export const steps = (path: string): string[] =>
  path
    .replace(/(\/index)?\.[cm]?js$/, "")
    .split(/[/.:]+/)
    .filter(Boolean);
