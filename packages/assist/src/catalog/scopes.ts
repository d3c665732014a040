import { append } from "../base/text.ts";
import type { FileInProject, Language } from "../outline/language.ts";
import { type Entry, isDeclaredPublic, type Module, type PlacedLink } from "./entry.ts";

type Named = Entry | Module;

/** Re-exports may form a chain of any length, and each step takes stack. */
const MAX_HOPS = 200;

const MAX_INDEXES = 3;

const isModule = (named: Named): named is Module => "entries" in named;

/**
 * Finds what a name means where it is written, by the imports in force there. Never by likeness.
 */
export class Scopes {
  readonly #modules = new Map<string, Module[]>();
  readonly #exports = new Map<Module, Map<string, Entry>>();
  #hops = 0;

  get modules(): Module[] {
    return [...this.#modules.values()].flat();
  }

  open(language: Language, id: string, { library, file, declared }: FileInProject): Module {
    const key = `${language.name} ${id}`;
    const known = this.#modules.get(key)?.find((module) => module.library === library);
    if (known) return known;
    const closed = language.privateModule?.test(id) ?? false;
    const module = {
      id,
      language,
      library,
      file,
      declared,
      closed,
      entries: new Map(),
      links: new Map(),
    };
    append(this.#modules, key, module);
    return module;
  }

  /** Lets each part of a module see the module's names, and takes it out of the importable ones. */
  joinParts(): void {
    for (const whole of this.modules)
      for (const { isPart, targets } of whole.links.get("*") ?? []) {
        const part = isPart && this.#module(targets, whole);
        if (!part || part === whole) continue;
        part.closed = true;
        append(part.links, "*", {
          from: whole.id,
          name: "*",
          exported: false,
          targets: [whole.id],
        });
      }
  }

  /** Whether a module exports a name only as a type, so that a caller needs `import type`. */
  isTypeOnly(module: Module, name: string, hops = 0): boolean {
    if (module.entries.has(name) && !module.links.has(name)) return false;
    const links = (module.links.get(name) ?? module.links.get("*") ?? []).filter(
      ({ exported }) => exported,
    );
    const verdicts = links.flatMap((link) => {
      const source = link.from === undefined ? undefined : this.#module(link.targets, module);
      const there = link.as ? link.name : name;
      if (!link.as && !(source && this.exportsOf(source).has(name))) return [];
      return (
        link.isTypeOnly ||
        (!!source && hops < MAX_INDEXES && this.isTypeOnly(source, there, hops + 1))
      );
    });
    return verdicts.length > 0 && verdicts.every(Boolean);
  }

  /** Whether the module, or one that it lies in, is private. */
  isClosed(module: Module): boolean {
    const { separator } = module.language;
    const path = module.id.split(separator);
    const outer = (at: number) => this.#module([path.slice(0, at).join(separator)], module);
    return module.closed || path.some((_, at) => outer(at)?.closed);
  }

  /** What other modules can import from this one. */
  exportsOf(module: Module): Map<string, Entry> {
    const known = this.#exports.get(module);
    if (known) return known;
    const names = new Map([...module.entries].filter(([, entry]) => isDeclaredPublic(entry)));
    if (this.#hops > MAX_HOPS) return names;
    // Stored before it is complete, so that a cycle of re-exports ends.
    this.#exports.set(module, names);
    this.#hops++;
    for (const link of [...module.links.values()].flat().filter(({ exported }) => exported)) {
      if (link.as) {
        const target = this.#follow(link, module, new Set());
        if (target && !isModule(target)) names.set(link.as, target);
        else if (target && module.language.exportsModules && link.as !== "default")
          names.set(link.as, this.#namespace(link.as, module, target));
        continue;
      }
      const source = this.#module(link.targets, module);
      for (const [name, entry] of source ? this.exportsOf(source) : [])
        if (name !== "default" && !names.has(name) && !link.except?.includes(name))
          names.set(name, entry);
    }
    this.#hops--;
    return names;
  }

  /** What `a.b.C` means in a module, seen from inside the entry `from`. */
  resolve(written: string, module: Module, from?: Entry): Entry | undefined {
    const [first = "", ...rest] = written.split(/\.|::/);
    let found: Named | undefined;
    for (let scope = from; scope && !found; scope = scope.parent) {
      const inner = scope.children?.get(first);
      if (inner?.children || inner?.parts[0]?.declaration.kind === "type") found = inner;
    }
    found ??= this.#inside(module, first, new Set());
    if (!found && rest.length > 0) return this.#qualified([first, ...rest], module);
    if (!found && !module.links.has(first))
      for (const id of module.language.prelude?.(module.id) ?? [])
        found ??= this.#module([id], module)?.entries.get(first);
    return this.#descend(found, rest);
  }

  /** A module that is exported under a name, as an entry whose members are the module's exports. */
  #namespace(name: string, module: Module, source: Module): Entry {
    const declaration = { kind: "type", name, signature: `namespace ${name}` } as const;
    const children = new Map<string, Entry>();
    const parent = { name, module, parent: undefined, parts: [{ declaration, module }], children };
    for (const [as, entry] of this.exportsOf(source)) {
      const parts = entry.parts.map(({ declaration: { hidden: _, ...declaration }, module }) => ({
        declaration,
        module,
      }));
      const isAsDeclared = as === entry.name && isDeclaredPublic(entry);
      children.set(as, isAsDeclared ? entry : { ...entry, name: as, parent, parts });
    }
    return parent;
  }

  /** A name spelled from its module's name on. */
  #qualified(path: string[], module: Module): Entry | undefined {
    const { separator, imported } = module.language;
    for (let at = path.length - 1; at > 0; at--) {
      const id = path.slice(0, at).join(separator);
      const start = this.#module(imported?.(id, module.id, "") ?? [id], module);
      if (start) return this.#descend(start, path.slice(at));
    }
    return undefined;
  }

  #descend(from: Named | undefined, path: readonly string[]): Entry | undefined {
    for (const step of path)
      from =
        from && (isModule(from) ? this.#member(from, step, new Set()) : from.children?.get(step));
    return from && !isModule(from) ? from : undefined;
  }

  #inside(module: Module, name: string, seen: Set<PlacedLink>): Named | undefined {
    const own = module.entries.get(name) ?? this.#twin(module)?.entries.get(name);
    if (own) return own;
    const named = module.links.get(name);
    for (const link of named ?? module.links.get("*") ?? []) {
      const found = this.#follow(named ? link : { ...link, name }, module, seen, link);
      if (found) return found;
    }
    return undefined;
  }

  #follow(link: PlacedLink, module: Module, seen: Set<PlacedLink>, key = link): Named | undefined {
    if (seen.has(key) || seen.size > MAX_HOPS) return undefined;
    seen.add(key);
    if (link.from === undefined) return this.#inside(module, link.name, seen);
    const source = this.#module(link.targets, module);
    return link.name === "*" ? source : source && this.#member(source, link.name, seen);
  }

  #member(module: Module, name: string, seen: Set<PlacedLink>): Named | undefined {
    return (
      this.exportsOf(module).get(name) ??
      this.#inside(module, name, seen) ??
      this.#module([module.id + module.language.separator + name], module)
    );
  }

  /** The same package in the language that this one shares packages with. */
  #twin({ id, language }: Module): Module | undefined {
    const other = language.sharesModulesWith;
    return other ? this.#modules.get(`${other} ${id}`)?.[0] : undefined;
  }

  /** Two libraries may hold the same package: each sees its own first. */
  #module(ids: readonly string[], { language, library }: Module): Module | undefined {
    for (const id of ids) {
      const found =
        this.#modules.get(`${language.name} ${id}`) ??
        this.#modules.get(`${language.sharesModulesWith} ${id}`);
      if (found) return found.find((module) => module.library === library) ?? found[0];
    }
    return undefined;
  }
}
