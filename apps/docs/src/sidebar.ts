import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

export const PAGES = new URL("../pages/", import.meta.url);

const GROUPS = {
  Start: ["getting-started", "walk-through", "how-to", "concepts", "terminal", "claude-code"],
  "Smaller requests": ["expiry", "compaction", "tasks"],
  "Hiding code": ["markers", "shell", "assist"],
  Instructions: ["guidance", "blocks", "phases"],
  "Command line": ["doctor", "report", "replay", "lint"],
  Reference: ["config", "globs", "matrix", "benchmarks", "limits", "migrating"],
  Contributing: ["architecture", "adapters"],
};

function itemOf(page: string) {
  const markdown = readFileSync(new URL(`${page}.md`, PAGES), "utf8");
  return { text: /^# (.+)/m.exec(markdown)?.[1]?.replaceAll("`", "") ?? page, link: `/${page}` };
}

/** Every page, under its own heading. One that no group names is listed last. */
export function sidebar() {
  const pages = readdirSync(PAGES)
    .filter((file) => file.endsWith(".md") && file !== "index.md")
    .map((file) => basename(file, ".md"));
  const placed = Object.values(GROUPS).flat();
  return Object.entries({ ...GROUPS, More: pages.filter((page) => !placed.includes(page)) })
    .map(([text, names]) => ({
      text,
      items: names.filter((name) => pages.includes(name)).map(itemOf),
    }))
    .filter(({ items }) => items.length > 0);
}
