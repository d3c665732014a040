import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "./walk-through.ts";

const DOCUMENTS = ["README.md", "apps/docs/pages/walk-through.md"];
const PICTURE = "apps/docs/pages/public/terminal.svg";
const EXAMPLE = /(<!-- example: (\w+) -->\n```text\n).*?(\n```)/gs;

const COLUMNS = 92;
const WRAPPED = new RegExp(`.{1,${COLUMNS}}(?= |$)|.{${COLUMNS}}|^$`, "gm");
const CELL = { width: 8.4, height: 20 };

const escapeXml = (text: string) => text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A terminal that shows a command, its answer, and the status line under the prompt. */
function drawTerminal(answer: string, statusLine: string): string {
  const lines = [
    { text: "> /context-status", colour: "#52cdb9" },
    ...(`\n${answer}\n`.match(WRAPPED) ?? []).map((text) => ({ text, colour: "#e8ebef" })),
    { text: statusLine, colour: "#98a2b0" },
  ];
  const [width, height] = [
    Math.round((COLUMNS + 5) * CELL.width),
    (lines.length + 2) * CELL.height,
  ];
  const rows = lines.map(
    ({ text, colour }, at) =>
      `<text x="20" y="${(at + 1.7) * CELL.height}" fill="${colour}" xml:space="preserve">${escapeXml(text)}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">
<rect width="100%" height="100%" rx="10" fill="#1a1f26"/>
${rows.join("\n")}
</svg>
`;
}

export const readDocument = (path: string): string =>
  readFileSync(join(CHECKOUT, path), "utf8").replaceAll("\r\n", "\n");

/** By path, each file as it should be. A code block under `<!-- example: NAME -->` shows that output. */
export function withExamples(outputs: Record<string, string>): Record<string, string> {
  const fill = (path: string) =>
    readDocument(path).replace(EXAMPLE, (whole, start, name, end) =>
      name in outputs ? start + outputs[name] + end : whole,
    );
  return {
    ...Object.fromEntries(DOCUMENTS.map((path) => [path, fill(path)])),
    [PICTURE]: drawTerminal(outputs.status ?? "", outputs.statusLine ?? ""),
  };
}
