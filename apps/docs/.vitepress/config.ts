import { slug } from "github-slugger";
import { defineConfig } from "vitepress";
import { matrixPage } from "../src/matrix/page.ts";
import { sidebar } from "../src/sidebar.ts";

export default defineConfig({
  title: "Cleardesk",
  description: "Keeps a coding agent's context small and clean in Claude Code, OpenCode and Pi",
  srcDir: "pages",
  outDir: "dist",
  base: process.env.DOCS_BASE ?? "/",
  head: [["link", { rel: "icon", href: "data:," }]],
  markdown: {
    // The pages are also read on GitHub, so one link must find a heading in both places.
    anchor: { slugify: (heading) => slug(heading) },
    // They are plain Markdown: braces in them are text, not attributes or Vue templates.
    attrs: { disable: true },
    config(markdown) {
      markdown.renderer.rules.text = (tokens, index) =>
        markdown.utils.escapeHtml(tokens[index]?.content ?? "").replaceAll("{", "&#123;");
      markdown.renderer.rules.code_inline = (tokens, index) =>
        `<code v-pre>${markdown.utils.escapeHtml(tokens[index]?.content ?? "")}</code>`;
    },
  },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath === "matrix.md")
      Object.assign(frontmatter, { aside: false, pageClass: "matrix-page" });
  },
  vite: {
    plugins: [
      {
        name: "matrix-page",
        enforce: "pre",
        load: (id) => (id.endsWith("/matrix.md") ? matrixPage(id.replace(/md$/, "json")) : null),
      },
    ],
  },
  themeConfig: { sidebar: sidebar(), search: { provider: "local" }, outline: [2, 3] },
});
