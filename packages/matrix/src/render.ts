import type { Matrix } from "./build-matrix.ts";
import { type Outline, outlineOf } from "./outline.ts";

/** Keeps text from becoming markup, a link or a new line. Code spans stay code. */
function inline(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/(?<!`)`[^`]+`(?!`)|[\\`*_<>[\]&]/g, (match) =>
      match.length > 1 ? match : `\\${match}`,
    );
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

function renderGroup({ hosts, legend }: Outline, { name, rows }: Outline["groups"][number]) {
  const notes = [...new Set(rows.flatMap((row) => row.notes.map(({ text }) => text)))];
  const lines = rows.map(({ id, title, cells }) => [
    inline(title),
    inline(`\`${id}\``),
    ...cells.map(({ status, isGap, remark }) => {
      const { mark, label } = legend.find((entry) => entry.status === status) ?? {};
      const shown = isGap ? `**${mark} ${label}**` : `${mark}`;
      return remark ? `${shown} (${notes.indexOf(remark) + 1})` : shown;
    }),
  ]);
  return [
    `## ${inline(name)}`,
    table(["Feature", "Id", ...hosts.map((host) => inline(host.name))], lines),
    notes.map((note, index) => `${index + 1}. ${inline(note)}`).join("\n"),
  ];
}

export function renderMarkdown(matrix: Matrix): string {
  const outline = outlineOf(matrix);
  const { hosts, legend, otherHosts, groups } = outline;
  const sections = [
    "# Feature matrix",
    "What works in which host. `cleardesk-matrix` writes this page from the results of tests on the real hosts.",
    table(
      ["Host", "Tested version", "Adapter", ...legend.map(({ mark, label }) => `${mark} ${label}`)],
      hosts.map(({ name, testedVersion, adapter, counts }) => [
        ...[name, testedVersion, adapter].map(inline),
        ...counts.map(({ count }) => String(count)),
      ]),
    ),
    inline(otherHosts),
    legend.map(({ mark, label, meaning }) => `- **${mark} ${label}**: ${meaning}`).join("\n"),
    ...groups.flatMap((group) => renderGroup(outline, group)),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

export function renderJson(matrix: Matrix): string {
  return `${JSON.stringify(matrix, null, 2)}\n`;
}
