import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { messageOf, UserError } from "@cleardesk/core/errors";
import type { Page } from "./page/model.ts";

/** The build puts these beside the command. */
const asset = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

/** The page gets a session's text only as JSON, and may load or run nothing but its own script. */
function toHtml(page: Page): string {
  const script = asset("page.iife.js");
  const hash = createHash("sha256").update(script).digest("base64");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>Cleardesk</title>
<style>${asset("uPlot.min.css")}${asset("page.css")}</style>
<body>
<noscript>This report needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(page).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
`;
}

export function writePage(page: Page, file: string): void {
  // `--html session.jsonl` reads as a flag and an argument, and must not overwrite the session.
  if (!/\.html?$/i.test(file))
    throw new UserError(
      `--html takes the name of an .html file, not ${file}. Put other arguments before it.`,
    );
  const html = toHtml(page);
  try {
    writeFileSync(file, html);
  } catch (cause) {
    throw new UserError(`${file} cannot be written (${messageOf(cause)}). Choose another path.`, {
      cause,
    });
  }
  console.error(`Wrote ${file}`);
}
