import { lstatSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { append, compare, unique } from "../base/text.ts";
import type { IndexedLibrary } from "../store/library-index.ts";
import { type Decode, decodeUtf8, unlessGone } from "../store/source-files.ts";
import {
  type Entry,
  isDeclaredPublic,
  isPublic,
  isType,
  type Module,
  mainDeclaration,
  type Part,
  type Route,
  steps,
} from "./entry.ts";
import { fold } from "./names.ts";
import { Scopes } from "./scopes.ts";

const MAX_ALIAS_HOPS = 8;
const WRITTEN_NAME = /[\p{L}_$][\p{L}\d_$]*(?:(?:\.|::)[\p{L}_$][\p{L}\d_$]*)*/gu;

/** The outlines of all libraries, joined: parts merged, extensions attached, imports followed. */
export class Catalog {
  readonly root: string;
  readonly libraries: readonly IndexedLibrary[];
  /** Entries outside any type, public or not. */
  readonly topLevel: Entry[] = [];
  readonly #all: Entry[] = [];
  readonly #scopes = new Scopes();
  readonly #byName = new Map<string, Entry[]>();
  #handedOut: Set<Entry> | undefined;
  readonly #decode: Decode;

  constructor(root: string, libraries: readonly IndexedLibrary[], decode = decodeUtf8) {
    this.root = root;
    this.libraries = libraries;
    this.#decode = decode;
    const read = this.reader();
    const extensions: [Part, Entry | undefined][] = [];
    for (const { name: library, files } of libraries)
      for (const { path, language, outline } of files)
        for (const { declared, closed, declarations, links } of outline.sections) {
          const file = posix.join(library, path);
          const place = { file, library, declared, read };
          const id = language.module(place);
          const module = this.#scopes.open(language, id, place);
          module.closed ||= closed;
          for (const link of links) {
            const { from = "" } = link;
            const targets = language.imported?.(from, id, file) ?? [from];
            append(module.links, link.as ?? "*", { ...link, targets });
          }
          for (const declaration of declarations)
            this.#add({ declaration, module }, undefined, extensions);
        }
    this.#scopes.joinParts();
    this.#followAliases();
    for (const [part, scope] of extensions) this.#extend(part, scope, extensions);
    this.#route();
  }

  /** Reads the project's files as they are now, each at most once. */
  reader(): (path: string) => string | undefined {
    return projectReader(this.root, this.#decode);
  }

  /** Whether a route passes on an entry's type, and not its value. */
  isTypeOnly({ module, name }: Route): boolean {
    return this.#scopes.isTypeOnly(module, name);
  }

  /** The entries of a name, whatever its case and style, public or not. */
  named(name: string): readonly Entry[] {
    return this.#byName.get(fold(name)) ?? [];
  }

  resolve(written: string, part: Part, from: Entry | undefined): Entry | undefined {
    return this.#scopes.resolve(written, part.module, from);
  }

  /** The library's types that a signature names. */
  typesIn(part: Part, from: Entry): Entry[] {
    return unique(part.declaration.signature.match(WRITTEN_NAME) ?? [])
      .map((written) => this.resolve(written, part, from))
      .filter((entry): entry is Entry => entry !== undefined && isType(entry));
  }

  /** A type that cannot be imported is still contract if a public signature hands it out. */
  isReachable(entry: Entry): boolean {
    if (isPublic(entry)) return true;
    if (entry.parent && isDeclaredPublic(entry) && this.isReachable(entry.parent)) return true;
    if (!isType(entry)) return false;
    this.#handedOut ??= this.#findHandedOut();
    return this.#handedOut.has(entry);
  }

  #findHandedOut(): Set<Entry> {
    // What a type declares private stays so, whoever names it.
    const mayShow = (entry: Entry) =>
      isType(entry) && !isPublic(entry) && !mainDeclaration(entry)?.signature.startsWith("private");
    const candidates = new Set(this.#all.filter(mayShow));
    const names = new Set([...candidates].map(({ name }) => name));
    const found = new Set<Entry>();
    const users = this.#all.filter(isPublic);
    for (const user of users)
      for (const part of user.parts)
        for (const written of part.declaration.signature.match(WRITTEN_NAME) ?? []) {
          const last = written.slice(
            Math.max(written.lastIndexOf("."), written.lastIndexOf(":")) + 1,
          );
          const type = names.has(last) ? this.resolve(written, part, user) : undefined;
          if (!type || !candidates.delete(type)) continue;
          found.add(type);
          users.push(type);
          for (const member of type.children?.values() ?? [])
            if (isDeclaredPublic(member)) users.push(member);
        }
    return found;
  }

  #add(part: Part, parent: Entry | undefined, extensions: [Part, Entry | undefined][]): void {
    const { declaration, module } = part;
    const { name, kind, members = [] } = declaration;
    if (kind === "extension") {
      extensions.push([part, parent]);
      return;
    }
    if (parent) parent.children ??= new Map();
    const siblings = parent?.children ?? module.entries;
    let entry = siblings.get(name);
    if (!entry) {
      entry = { name, module: parent?.module ?? module, parent, parts: [] };
      siblings.set(name, entry);
      this.#all.push(entry);
      if (!parent) this.topLevel.push(entry);
      if (kind !== "constructor") append(this.#byName, fold(name), entry);
    }
    entry.parts.push(part);
    for (const member of members)
      this.#add({ declaration: member, module, holder: declaration }, entry, extensions);
  }

  #extend(part: Part, scope: Entry | undefined, extensions: [Part, Entry | undefined][]): void {
    const { declaration, module } = part;
    const target = this.resolve(declaration.name, part, scope);
    if (!target) return;
    const bases = declaration.bases?.map((base) => this.resolve(base, part, undefined));
    const isHidden = (base?: Entry) => base?.parts.every((each) => each.declaration.hidden);
    if (bases?.some(isHidden) && module.language.privateConformance) return;
    if (bases) target.parts.push(part);

    for (const member of declaration.members ?? [])
      this.#add({ declaration: member, module, holder: declaration }, target, extensions);
  }

  /** An alias takes on what it names, which may be another alias that must be followed first. */
  #followAliases(): void {
    const pending = new Set(this.#all.filter(({ parts }) => parts[0]?.declaration.alias));
    for (let round = 0; round < MAX_ALIAS_HOPS; round++)
      for (const entry of pending) {
        const [part] = entry.parts;
        const target = part && this.resolve(part.declaration.alias ?? "", part, entry.parent);
        if (!target || pending.has(target)) continue;
        entry.parts.push(...target.parts.filter(({ declaration }) => !declaration.alias));
        if (target.children) entry.children = target.children;
        pending.delete(entry);
      }
  }

  #route(): void {
    for (const module of this.#scopes.modules) {
      if (this.#scopes.isClosed(module)) continue;
      const exports = this.#scopes.exportsOf(module);
      for (const [name, entry] of exports) {
        if (!entry.routes && entry.module.entries.get(entry.name) !== entry) {
          this.topLevel.push(entry);
          append(this.#byName, fold(entry.name), entry);
        }
        entry.routes ??= [];
        entry.routes.push({ module, name, breadth: exports.size });
        const known = this.#byName.get(fold(name));
        if (name !== "default" && name !== entry.name && !known?.includes(entry))
          append(this.#byName, fold(name), entry);
      }
    }
    const depth = (module: Module) => steps(module.id).length;
    for (const { name, routes } of this.topLevel)
      routes?.sort(
        (a, b) =>
          Number(b.name === name) - Number(a.name === name) ||
          depth(a.module) - depth(b.module) ||
          b.breadth - a.breadth ||
          compare(a.module.id, b.module.id),
      );
  }
}

function projectReader(root: string, decode: Decode): (path: string) => string | undefined {
  const known = new Map<string, string | undefined>();
  const read = (file: string) =>
    lstatSync(file, { throwIfNoEntry: false })?.isFile()
      ? decode(readFileSync(file), file)
      : undefined;
  return (path) => {
    if (!known.has(path))
      known.set(
        path,
        unlessGone(() => read(join(root, path))),
      );
    return known.get(path);
  };
}
