import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { buildMatrix, type Matrix } from "./build-matrix.ts";
import { renderJson, renderMarkdown } from "./render.ts";
import { InputError, parseCatalogue, parseDeclaration, parseReceipt } from "./schema.ts";

const HELP = `Usage: cleardesk-matrix --features SOURCE --receipt SOURCE [options] DECLARATION...

Joins what adapters claim with what conformance runs proved, and prints the matrix.
A source is a JSON file, a module or a package subpath.

  --features SOURCE  the feature catalogue
  --receipt SOURCE   the results of a run; repeatable
  --write FILE       write the page, as JSON if FILE ends in .json; repeatable
  --check FILE       fail if FILE is not what --write would leave; repeatable
  --json             print JSON instead of Markdown

Exits with 1 if claims and results disagree or a page is stale, and with 2 on bad input.

Example:
  cleardesk-matrix --features features.json --receipt run.json --check matrix.md ./support.js`;

const OPTIONS = {
  features: { type: "string" },
  receipt: { type: "string", multiple: true },
  write: { type: "string", multiple: true },
  check: { type: "string", multiple: true },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

type Output = Pick<Console, "log" | "error">;

/** Runs `step`, which works on the user's input, and blames any failure on that input. */
async function attempt<Value>(what: string, step: () => Value): Promise<Awaited<Value>> {
  try {
    return await step();
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message.split("\n")[0] : cause;
    throw new InputError(`Cannot ${what}: ${reason}`, { cause });
  }
}

const readText = (path: string) => new TextDecoder().decode(readFileSync(path));

/** A file's JSON, a module's default export, or else all its exports, with lists flattened. */
function load(source: string): Promise<unknown[]> {
  return attempt(`read ${source}`, async () => {
    if (source.endsWith(".json")) return [JSON.parse(readText(source))].flat();
    const path = existsSync(source) ? source : createRequire(resolve("index.js")).resolve(source);
    const module = await import(pathToFileURL(path).href);
    return ("default" in module ? [module.default] : Object.values(module)).flat();
  });
}

async function loadAll<Value>(sources: string[], parse: (value: unknown, source: string) => Value) {
  const values: Value[] = [];
  for (const source of sources) {
    const found = await load(source);
    if (found.length === 0) throw new InputError(`${source} holds nothing. Check its exports.`);
    values.push(...found.map((value) => parse(value, source)));
  }
  return values;
}

const render = (matrix: Matrix, json = false) => (json ? renderJson : renderMarkdown)(matrix);

/** Line ends, and the layout of JSON, are left to git and formatters. */
function isCurrent(file: string, matrix: Matrix): boolean {
  try {
    const page = readText(file);
    return file.endsWith(".json")
      ? isDeepStrictEqual(JSON.parse(page), JSON.parse(renderJson(matrix)))
      : page.replaceAll("\r\n", "\n") === renderMarkdown(matrix);
  } catch {
    return false;
  }
}

async function run(args: string[], output: Output): Promise<number> {
  const { values, positionals } = await attempt("use these arguments", () =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  const { features, receipt, write = [], check = [] } = values;
  if (values.help) {
    output.log(HELP);
    return 0;
  }
  if (!features || !receipt || positionals.length === 0) {
    throw new InputError("Give --features, --receipt and at least one declaration. See --help.");
  }

  const matrix = buildMatrix({
    features: parseCatalogue(await load(features), features),
    declarations: await loadAll(positionals, parseDeclaration),
    receipts: await loadAll(receipt, parseReceipt),
  });
  const stale = check.filter((file) => !isCurrent(file, matrix));
  for (const file of write) {
    await attempt(`write ${file}`, () =>
      writeFileSync(file, render(matrix, file.endsWith(".json"))),
    );
  }
  if (write.length + check.length === 0) output.log(render(matrix, values.json).trimEnd());

  const problems = [
    ...matrix.problems,
    ...stale.map((file) => `${file} is stale. Renew it with --write.`),
  ];
  for (const problem of problems) output.error(problem);
  return problems.length > 0 ? 1 : 0;
}

/** The `cleardesk-matrix` command. Returns its exit code. */
export async function runCommand(args: string[], output: Output): Promise<number> {
  try {
    return await run(args, output);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    output.error(error.message);
    return 2;
  }
}
