import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { configJsonSchema, configSchema } from "@cleardesk/core/schema";
import Slugger from "github-slugger";
import { type ParseError, parse } from "jsonc-parser";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { renderReference } from "./reference.ts";
import { PAGES, sidebar } from "./sidebar.ts";

const ROOT = resolve(import.meta.dirname, "../../..");
const DOCUMENTS = globSync(
  [
    "{README,CONTRIBUTING}.md",
    "apps/docs/pages/*.md",
    "{apps,packages}/*/README.md",
    "skills/*/SKILL.md",
  ],
  { cwd: ROOT },
);

const tokensOf = (markdown: string) => new MarkdownIt({ html: true }).parse(markdown, {});
const read = (file: string) => readFileSync(resolve(ROOT, file), "utf8");

/** Without the checks across keys: an example may name a task that it does not define. */
const excerptSchema = z.strictObject(configSchema.shape);

/**
 * A JSON block is a config unless its first line is a comment that names another file, or it has
 * none of the config's keys. One that starts with a key is part of a phase.
 */
function configProblems(markdown: string): string[] {
  return tokensOf(markdown).flatMap(({ type, info, content }) => {
    if (type !== "fence" || !/^jsonc?$/.test(info.trim())) return [];
    const named = /^\/\/ *(\S+\.\w+)/.exec(content)?.[1];
    if (named && named !== "cleardesk.json") return [];
    const source = content.startsWith('"') ? `{"phases": [{"name": "a", ${content}}]}` : content;
    const errors: ParseError[] = [];
    const value = parse(source, errors, { allowTrailingComma: true });
    const keys = Object.keys(value ?? {}).filter((key) => key !== "$schema");
    if (!named && !keys.some((key) => key in configSchema.shape)) return [];
    if (errors.length > 0) return [`Not JSON: ${content}`];
    const { error } = excerptSchema.safeParse(value);
    return error ? [`${z.prettifyError(error)}\n${content}`] : [];
  });
}

function anchorsOf(markdown: string): string[] {
  const slugger = new Slugger();
  return tokensOf(markdown)
    .filter((_token, index, all) => all[index - 1]?.type === "heading_open")
    .map(({ children }) => slugger.slug((children ?? []).map(({ content }) => content).join("")));
}

function brokenLinks(markdown: string, file: string): string[] {
  return tokensOf(markdown)
    .flatMap(({ children }) => children ?? [])
    .map((token) => String(token.attrGet("href") ?? token.attrGet("src") ?? ""))
    .filter((link) => {
      if (!link || URL.canParse(link)) return false;
      const [path, anchor] = decodeURI(link).split("#");
      const target = resolve(ROOT, path ? join(dirname(file), path) : file);
      return !existsSync(target) || (anchor && !anchorsOf(read(target)).includes(anchor));
    });
}

describe.each(DOCUMENTS)("%s", (file) => {
  test("has only valid config examples", () => expect(configProblems(read(file))).toEqual([]));
  test("has no broken link", () => expect(brokenLinks(read(file), file)).toEqual([]));
});

test.each([
  '{ "shell": "loose" }',
  '{ "verify": [], "task": {} }',
  '{ "verify": [] "shell": "strict" }',
  '// cleardesk.json\n{ "shel": "strict" }',
  '"gate": [{ "guard": "none" }]',
])("the example %s is found out", (example) => {
  expect(configProblems(`\`\`\`jsonc\n${example}\n\`\`\``)).toHaveLength(1);
});

test("a missing page and a missing heading are found out", () => {
  const links = "[a](none.md) [b](config.md#none) [c](config.md#top-level)";
  expect(brokenLinks(links, "apps/docs/pages/index.md")).toEqual(["none.md", "config.md#none"]);
});

test("the config reference is current; `npm run docs:reference` renews it", () => {
  expect(read("apps/docs/pages/config.md").replaceAll("\r\n", "\n")).toBe(
    renderReference(configJsonSchema()),
  );
});

test("the sidebar reaches every page", () => {
  const listed = sidebar().flatMap(({ items }) => items.map(({ link }) => `${link.slice(1)}.md`));
  expect([...listed, "index.md"].sort()).toEqual(globSync("*.md", { cwd: PAGES }).sort());
});
