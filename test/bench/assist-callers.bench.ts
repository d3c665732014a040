// Writes callers from Assist's answers alone, and has the language's own tools check them.
// Usage: node test/bench/assist-callers.bench.ts PROJECT LIBRARY...
// Each library is a folder of real generated code, named from the project. For a moment the callers
// lie in the project, which must be able to compile that code:
//   TypeScript  its own `typescript` and tsconfig.json
//   Python      `python3` and `mypy` on PATH
//   Kotlin      `kotlinc` on PATH, and the dependencies in CLASSPATH
//   Dart        `dart` on PATH, after `dart pub get`
//
// For every public type, a caller uses the answer's import line and reads each field that the answer
// lists. Apart from that, every signature goes through the language's parser.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Entry, isPublic, isType } from "../../packages/assist/src/catalog/entry.ts";
import { labelOf } from "../../packages/assist/src/catalog/find.ts";
import { Assist, type RunProgram } from "../../packages/assist/src/index.ts";
import type { Declaration } from "../../packages/assist/src/outline/outline.ts";
import { stampedFiles } from "../../packages/core/src/base/files/walk.ts";
import { catalogOf } from "./assist-catalog.ts";

const [project, ...names] = process.argv.slice(2);
if (!project) {
  console.log("Skipped: give a project and its folders of generated code.");
  process.exit();
}
const root = resolve(project);
const ts = createRequire(import.meta.url)("typescript-5");

function output(program: string, ...args: string[]): string[] {
  const { stdout, stderr, error } = spawnSync(program, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (error) throw error;
  return (stdout + stderr).split("\n");
}

const run: RunProgram = async ([program = "", ...args], { input }) =>
  spawnSync(program, args, { input, encoding: "utf8" }).stdout;

interface Tools {
  readonly extension: string;
  /** The name in a line of the answer's fields, if an instance has that field. */
  readonly field: RegExp;
  /** What makes a type generic, in its signature. A caller would have to choose arguments. */
  readonly generic: RegExp;
  caller(importLine: string, type: string, fields: string[], id: number): string;
  /** The lines in which the compiler reports an error. */
  compile(folder: string, library: string): string[];
  /** A file that holds a signature, with the least around it that its place needs. */
  around(declaration: Declaration, holder: Declaration | undefined): string;
  parse(folder: string, texts: string[]): string[];
}

const isEnum = (holder?: Declaration) => /\benum /.test(holder?.signature ?? "");

const TOOLS: Record<string, Tools> = {
  TypeScript: {
    extension: "ts",
    field: /^(?:readonly |public |get )*([A-Za-z_$][\w$]*)\??[:(]/,
    generic: /^(?:(?:abstract )?class|interface|type) [\w$]+<|^(?:const|enum|namespace) /m,
    caller: (line, type, fields) =>
      `${line.replace('"./', '"../')}\nexport const use = (v: ${type}) => [${fields.map((each) => `v.${each}`)}];\n`,
    compile(folder) {
      const config = { extends: "../tsconfig.json", include: ["."] };
      writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
      return output(process.execPath, "node_modules/typescript/bin/tsc", "--noEmit", "-p", folder);
    },
    around({ signature }, holder) {
      if (/^((abstract )?class|interface|(const )?enum|namespace) /.test(signature))
        return `${signature} {}`;
      if (
        /^(const|let|var|type|(async )?function|import|export) |^[\w$]+\.[\w$.]+ = /.test(
          signature,
        ) ||
        !holder
      )
        return signature;
      return `${isEnum(holder) ? "enum" : /class /.test(holder.signature) ? "class" : "interface"} A { ${signature} }`;
    },
    parse: (_folder, texts) =>
      texts.flatMap((text, id) =>
        ts
          .createSourceFile("a.ts", text, ts.ScriptTarget.ESNext)
          .parseDiagnostics.map(({ messageText }) => `assist_callers/c${id}.ts ${messageText}`),
      ),
  },
  Python: {
    extension: "py",
    field: /^(?:def )?(\w+)[:(]/,
    generic: /^class \w+\[|^\w+ = /m,
    caller: (line, type, fields) =>
      `${line}\ndef use(v: ${type}) -> object:\n    return [${fields.map((each) => `v.${each}`)}]\n`,
    compile: (folder) =>
      output(
        "mypy",
        "--explicit-package-bases",
        "--follow-imports=silent",
        "--cache-dir=/dev/null",
        folder,
      ),
    around: ({ signature }) =>
      /^(class|(async )?def) /m.test(signature) ? `${signature}: ...` : signature,
    parse: (folder) => output("python3", "-m", "compileall", "-q", folder),
  },
  Kotlin: {
    extension: "kt",
    field: /^(?:\w+ )*va[lr] (\w+)(?![.<\w])/,
    generic: /(?:class|interface|typealias) \w+</,
    caller: (line, type, fields, id) =>
      `package caller${id}\n${line}\nfun use(v: ${type}) = listOf<Any?>(${fields.map((each) => `v.${each}`)})\n`,
    compile: (folder, library) =>
      output(
        "kotlinc",
        "-cp",
        process.env.CLASSPATH ?? ".",
        "-d",
        join(folder, "out"),
        library,
        folder,
      ).filter((line) => line.includes("error:")),
    around({ kind, signature }, holder) {
      if (kind === "constructor" && /\bva[lr] /.test(signature)) return `class A ${signature}`;
      return /^`?\w+`?$/.test(signature)
        ? `enum class A { ${signature} }`
        : holder
          ? `class A {\n${signature}\n}`
          : signature;
    },
    parse: (folder) =>
      output("kotlinc", "-d", join(folder, "out"), folder).filter((line) =>
        /syntax error/i.test(line),
      ),
  },
  Dart: {
    extension: "dart",
    field: /^(?!static |set ).* (\w+)(?: = .*)?$/,
    generic: /(?:class|mixin|typedef|type) \w+</,
    caller: (line, type, fields) =>
      `${line.replace("'./", "'../")}\nList<Object?> use(${type} v) => [${fields.map((each) => `v.${each}`)}];\n`,
    compile(folder) {
      const imports = readdirSync(folder).map((file, id) => `import '${file}' as c${id};\n`);
      writeFileSync(join(folder, "main.dart"), `${imports.join("")}void main() {}\n`);
      const lines = output(
        "dart",
        "--suppress-analytics",
        "compile",
        "kernel",
        join(folder, "main.dart"),
      );
      return lines.filter((line) => line.includes("Error:"));
    },
    around({ kind, signature }, holder) {
      if (kind === "type")
        return /^typedef | = /.test(signature)
          ? `${signature};`
          : `${signature} {${isEnum({ signature } as Declaration) ? "a" : ""}}`;
      if (/^[\w$]+$/.test(signature)) return `enum A { ${signature} }`;
      const isAbstract = kind === "field" && !/\b[gs]et /.test(signature);
      const hasNoBody =
        isAbstract ||
        /\bexternal\b/.test(signature) ||
        (kind === "constructor" && !/factory /.test(signature));
      const member =
        signature + (hasNoBody ? ";" : /const factory/.test(signature) ? " = B;" : " {}");
      return holder ? `class ${holder.name} { ${member} }` : member;
    },
    parse: (folder) =>
      output("dart", "--suppress-analytics", "format", "--output=none", folder).filter((line) =>
        line.startsWith("line "),
      ),
  },
};

/** Writes one file for each text. A last one is wrong on purpose, to show that `check` can fail. */
function report(
  what: string,
  extension: string,
  given: { texts: string[]; wrong: string },
  check: (folder: string, texts: string[]) => string[],
) {
  const texts = [...given.texts, given.wrong];
  const count = given.texts.length;
  const folder = join(root, "assist_callers");
  mkdirSync(folder);
  try {
    for (const [id, text] of texts.entries())
      writeFileSync(join(folder, `c${id}.${extension}`), text);
    const faults = new Map(
      check(folder, texts).flatMap((line) => {
        const id = /assist_callers[\\/]c(\d+)\./.exec(line)?.[1];
        return id ? [[Number(id), line] as const] : [];
      }),
    );
    const isWorking = faults.delete(count);
    console.log(
      isWorking
        ? `  ${count - faults.size} of ${count} ${what}`
        : `  Not measured: the tool passed a wrong file (${what})`,
    );
    for (const [id, line] of [...faults].slice(0, 5))
      console.log(`    ${line}\n    ${texts[id]?.slice(0, 300)}`);
    if (faults.size > 0 || !isWorking) process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const withMembers = (entry: Entry): Entry[] => [
  entry,
  ...[...(entry.children?.values() ?? [])]
    .filter((each) => each.parent === entry)
    .flatMap(withMembers),
];

const cacheDirectory = mkdtempSync(join(tmpdir(), "assist-bench-"));
try {
  const assist = new Assist({ root, cacheDirectory, listFiles: stampedFiles });
  for (const name of names) {
    const library = { directory: join(root, name), name };
    const catalog = await catalogOf(library, cacheDirectory, root);
    for (const [language, tools] of Object.entries(TOOLS)) {
      const entries = catalog.topLevel.filter(
        (each) => each.module.language.name === language && isPublic(each),
      );
      if (entries.length === 0) continue;
      const callers: string[] = [];
      let reads = 0;
      for (const entry of entries.filter(isType)) {
        if (entry.parts.some(({ declaration }) => tools.generic.test(declaration.signature)))
          continue;
        const answer = await assist.answer(labelOf(catalog, entry), [library], run);
        const [heading = "", importLine = ""] = answer.split("\n");
        const listed =
          /^Fields:\n((?: {2}.*\n)*)/m.exec(answer)?.[1]?.match(/(?<=^ {2})\S.*/gm) ?? [];
        const fields = listed.flatMap((line) => tools.field.exec(line)?.[1] ?? []);
        reads += fields.length;
        callers.push(tools.caller(importLine, heading.split(" ")[0] ?? "", fields, callers.length));
      }
      const parts = entries
        .flatMap(withMembers)
        .filter(isPublic)
        .flatMap((entry) => entry.parts);
      const texts = [
        ...new Set(
          parts
            .filter(
              ({ declaration, module }) =>
                declaration.kind !== "extension" && module.language.name === language,
            )
            .map(({ declaration, holder }) => tools.around(declaration, holder)),
        ),
      ];
      console.log(`${name} (${language})`);
      const { extension } = tools;
      const wrong = tools.caller("", "Absent", [], callers.length);
      report(
        `callers compile, reading ${reads} fields`,
        extension,
        { texts: callers, wrong },
        (folder) => tools.compile(folder, name),
      );
      report("signatures parse", extension, { texts, wrong: "class A = …" }, tools.parse);
    }
  }
} finally {
  rmSync(cacheDirectory, { recursive: true });
}
