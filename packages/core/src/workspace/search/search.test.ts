import { expect, it } from "vitest";
import { folder } from "../../../test/folder.ts";
import { nameOf } from "../../base/files/paths.ts";
import { ripgrep } from "../../base/process/ripgrep.ts";
import { MARKER } from "../markers/exclusion.ts";
import { find, glob, grep, reachesExclusion } from "./search.ts";
import { scopeOf } from "./search-scope.ts";

const closed = (name) => ({ [`${name}/${MARKER}`]: "needle", [`${name}/in/x.ts`]: "needle" });
const files = {
  ...closed("gen"),
  ...closed("lib/[id] {a,b} "),
  ...closed("lib/!#x"),
  ...closed("../other"),
  ".git/index": "needle",
  ".gitignore": "ignored.ts",
  ".hidden.ts": "needle",
  "ignored.ts": "needle",
  "src/gen/a.ts": "one\r\nNeedle.\r\nneedle\r\n",
  link: { link: "gen" },
  "../alias": { link: "project" },
};
const sorted = ({ hits }, root) => hits.map((hit) => nameOf(hit.path ?? hit, root)).sort();

it("gives permitted hits only, whatever is included and wherever it starts", async () => {
  const { root, at, view } = folder(files);
  const search = async (query, base = root) =>
    sorted(await grep({ pattern: "needle", path: root, limit: 9, ...query }, view()), base);
  const permitted = [".hidden.ts", "src/gen/a.ts"];
  expect(await search({})).toEqual(permitted);
  expect(await search({ path: at("..") })).toEqual(permitted);
  expect(await search({ path: at("../alias") }, at("../alias"))).toEqual(permitted);
  expect(await search({ include: "**" })).toEqual([".hidden.ts", "ignored.ts", "src/gen/a.ts"]);
  expect(await search({ include: "gen/**" })).toEqual([]);
  expect(await search({ path: at("src/gen/a.ts") })).toEqual(["src/gen/a.ts"]);
  await expect(search({ path: at("link/in") })).rejects.toThrow("gen/ is excluded");
  await expect(search({ path: at("nowhere") })).rejects.toThrow("Check the path");
  await expect(search({ pattern: "(" })).rejects.toThrow("regex parse error");
  await expect(search({ signal: AbortSignal.abort() })).rejects.toThrow("abort");
});

it("keeps ripgrep itself out of hundreds of closed directories", async () => {
  const { at, write, view } = folder(files);
  for (let index = 0; index < 200; index++) write(closed(`many/${index}`));
  const { cwd, pruning } = await scopeOf(at(".."), view());
  const seen = [];
  await ripgrep({ cwd, args: ["--files", "--glob=**", ...pruning], separator: "\n" }, (name) =>
    seen.push(name),
  );
  expect(seen.filter((name) => name.includes(".ts"))).toHaveLength(3);
});

it("counts matches, not context, towards the limit", async () => {
  const { root, at, view } = folder({ "a.txt": "a.\r\nb\nc\nd\nA.\nax\n" });
  const query = { pattern: "a.", path: root, literal: true, ignoreCase: true, context: 1 };
  expect(await grep({ ...query, limit: 1 }, view())).toMatchObject({
    truncated: true,
    hits: [
      { path: at("a.txt"), line: 1, text: "a.", isContext: false },
      { line: 2, text: "b", isContext: true },
    ],
  });
  expect((await grep({ ...query, limit: 2 }, view())).truncated).toBe(false);
});

it("lists files in each host's manner", async () => {
  const { root, view } = folder(files);
  const list = async (lister, pattern, more = {}) =>
    sorted(await lister({ pattern, path: root, limit: 9, ...more }, view()), root);
  expect(await list(glob, "*.ts")).toEqual([".hidden.ts", "ignored.ts", "src/gen/a.ts"]);
  expect(await list(glob, "**/*", { hidden: false })).toEqual(["ignored.ts", "src/gen/a.ts"]);
  expect(await list(find, "*.ts")).toEqual([".hidden.ts", "src/gen/a.ts"]);
  expect(await list(find, "src/**/*.ts")).toEqual(["src/gen/a.ts"]);
  expect(await list(find, "gen")).toEqual(["src/gen"]);
  expect(await glob({ pattern: "*.ts", path: root, limit: 2 }, view())).toMatchObject({
    hits: { length: 2 },
    truncated: true,
  });
});

it("knows where the host's own search is safe", async () => {
  const { at, view } = folder(files);
  const names = [".", "lib", "link", "..", "src", "ignored.ts"];
  const answers = await Promise.all(names.map((name) => reachesExclusion(at(name), view())));
  expect(answers).toEqual([true, true, true, true, false, false]);
});
