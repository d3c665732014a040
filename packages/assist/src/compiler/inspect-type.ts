// The program that runs in a child process. It is sent there as text, so it may use nothing from
// outside its own function. Every call is awaited: TypeScript 7 answers later, and older ones at once.

export interface Inspection {
  /** The folder of the project's `typescript` package. */
  readonly compiler: string;
  readonly compilerOptions: object;
  readonly file: string;
  /** An export of the file, and then members. */
  readonly path: readonly string[];
  /** Folders and files that nothing may be learnt from. */
  readonly closed: readonly string[];
}

export interface InspectedMember {
  readonly name: string;
  readonly type: string;
  readonly isOptional: boolean;
  readonly doc: string;
}

export interface InspectedType {
  readonly members: readonly InspectedMember[];
  /** The type written out, where it has no members. */
  readonly text: string;
  /** Its members are only those that all its alternatives share. */
  readonly isUnion: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: the compiler's version is the project's, and so are its types
type Foreign = any;

export async function inspectType(
  { compiler, compilerOptions, file, path, closed }: Inspection,
  load: (name: string) => Promise<Foreign>,
): Promise<InspectedType | undefined> {
  async function open() {
    const classic = (await load("typescript")).default;
    if (classic.createProgram) {
      const { options } = classic.convertCompilerOptionsFromJson(compilerOptions, compiler);
      const program = classic.createProgram([file], options);
      const files: string[] = program.getSourceFiles().map((each: Foreign) => each.fileName);
      return { ts: classic, program, files, checker: program.getTypeChecker(), close() {} };
    }
    const ts = { ...(await load("typescript/ast")), ...(await load("typescript/async")) };
    const api = new ts.API({ cwd: compiler });
    const config = { compilerOptions, files: [file] };
    const { options } = await api.parseJsonConfigFileContent(config, { configDirectory: compiler });
    const program = await api.createProgram([file], options);
    const files: string[] = await program.getSourceFileNames();
    return { ts, program, files, checker: program.getProject().checker, close: () => api.close() };
  }

  const { ts, program, files, checker, close } = await open();
  const { SymbolFlags, TypeFlags, TypeFormatFlags: Format, SyntaxKind } = ts;
  const named = (symbols: Foreign[], name: string) => symbols.find((each) => each.name === name);
  const print = (type: Foreign, flags = 0) =>
    checker.typeToString(
      type,
      undefined,
      Format.NoTruncation | Format.UseAliasDefinedOutsideCurrentScope | flags,
    );

  async function isPublic(symbol: Foreign): Promise<boolean> {
    const [handle] = symbol.declarations ?? [];
    const node = await (handle?.resolve?.() ?? handle);
    const source: string = node?.getSourceFile().fileName ?? "";
    const tags: Foreign[] = await symbol.getJsDocTags(checker);
    const closing = [SyntaxKind.PrivateKeyword, SyntaxKind.ProtectedKeyword];
    return !(
      /^(#|__[@#])/.test(symbol.name) ||
      /\/lib\.[\w.]*d\.ts$/.test(source) ||
      (symbol.name.startsWith("_") && /\.[cm]?jsx?$/.test(source)) ||
      named(tags, "private") ||
      node?.modifiers?.some(({ kind }: Foreign) => closing.includes(kind))
    );
  }

  /** A path leads through `null`, and through an array to its items. */
  async function inside(given: Foreign): Promise<Foreign> {
    const type = await checker.getNonNullableType(given);
    return (await checker.isArrayType(type)) ? (await checker.getTypeArguments(type))[0] : type;
  }

  async function typeAtPath(): Promise<Foreign> {
    let symbol = await checker.getSymbolAtLocation(await program.getSourceFile(file));
    let type: Foreign;
    for (const name of path) {
      const isModule = symbol.flags & SymbolFlags.Module;
      let next = isModule ? named(await checker.getExportsOfModule(symbol), name) : undefined;
      next ??= type && named(await checker.getPropertiesOfType(await inside(type)), name);
      if (!next || !(await isPublic(next))) return undefined;
      symbol = next.flags & SymbolFlags.Alias ? await checker.getAliasedSymbol(next) : next;
      type = await (symbol.flags & SymbolFlags.Type
        ? checker.getDeclaredTypeOfSymbol(symbol)
        : checker.getTypeOfSymbol(symbol));
    }
    return type;
  }

  try {
    const isClosed = (each: string) => closed.some((top) => `${each}/`.startsWith(`${top}/`));
    if (files.some(isClosed)) return undefined;
    const whole = await typeAtPath();
    // A type is `any` where a package that it rests on is not installed.
    if (!whole || whole.flags & TypeFlags.Any) return undefined;
    const type = path.length > 1 ? await inside(whole) : whole;
    const members: InspectedMember[] = [];
    for (const symbol of await checker.getPropertiesOfType(type)) {
      if (!(await isPublic(symbol))) continue;
      const doc = await symbol.getDocumentationComment(checker);
      members.push({
        name: symbol.name,
        type: await print(await checker.getTypeOfSymbol(symbol)),
        isOptional: Boolean(symbol.flags & SymbolFlags.Optional),
        doc: typeof doc === "string" ? doc : ts.displayPartsToString(doc),
      });
    }
    const text = members.length > 0 ? "" : await print(whole, Format.InTypeAlias);
    return { members, text, isUnion: Boolean(type.flags & TypeFlags.Union) };
  } finally {
    await close();
  }
}
