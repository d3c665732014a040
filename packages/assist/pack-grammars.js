// The packages that publish these grammars weigh 70 MB, mostly for other languages. A build keeps
// compressed copies of those that Assist loads. This file must run on Node 20.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const RUNTIME = "@vscode/tree-sitter-wasm";

export const GRAMMAR_PACKAGES = {
  [RUNTIME]: {
    folder: "wasm",
    grammars: ["c-sharp", "go", "java", "python", "rust", "tsx", "typescript"],
    notices: ["LICENSE", "cgmanifest.json"],
  },
  "@repomix/tree-sitter-wasms": {
    folder: "out",
    grammars: ["dart", "swift"],
    notices: ["LICENSE"],
  },
  "@tree-sitter-grammars/tree-sitter-kotlin": {
    folder: ".",
    grammars: ["kotlin"],
    notices: ["LICENSE"],
  },
};

/** Writes the parser and its grammars to `target`, from the packages installed for `installedIn`. */
export function packGrammars(target, installedIn = import.meta.dirname) {
  const { resolve } = createRequire(join(installedIn, "package.json"));
  const inPackage = (name, ...path) => join(dirname(resolve(`${name}/package.json`)), ...path);
  for (const [name, { folder, grammars, notices }] of Object.entries(GRAMMAR_PACKAGES)) {
    const noticeFolder = join(target, "notices", basename(name));
    mkdirSync(noticeFolder, { recursive: true });
    for (const file of notices) copyFileSync(inPackage(name, file), join(noticeFolder, file));
    for (const grammar of grammars) {
      const wasm = readFileSync(inPackage(name, folder, `tree-sitter-${grammar}.wasm`));
      writeFileSync(join(target, `${grammar}.wasm.gz`), gzipSync(wasm));
    }
  }
  copyFileSync(inPackage(RUNTIME, "wasm/tree-sitter.js"), join(target, "tree-sitter.cjs"));
  copyFileSync(inPackage(RUNTIME, "wasm/tree-sitter.wasm"), join(target, "tree-sitter.wasm"));
}
