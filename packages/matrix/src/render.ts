import type { Cell, Matrix } from "./build-matrix.ts";

const MEANINGS: Record<Cell["status"], string> = {
  enforced: "Its scenarios passed on the real host.",
  partial: "Its scenarios passed, within the limit that the note states.",
  unsupported: "The adapter does not provide it.",
  "not-applicable": "The host has no such route or feature.",
  "guidance-only": "Nothing is enforced. An Agent Skill teaches the tags and markers.",
  unproven: "No run bears out a claim.",
};

const label = (status: string) => status.replace("-", " ");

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

function renderGroup({ hosts, guidanceOnly, features }: Matrix, group: string): string[] {
  const notes: string[] = [];
  function renderCell({ status, note, setting }: Cell): string {
    const remark = [note, setting && `Needs: ${setting}`].filter(Boolean).join(" ");
    if (!remark) return label(status);
    if (!notes.includes(remark)) notes.push(remark);
    return `${label(status)} (${notes.indexOf(remark) + 1})`;
  }

  const others = guidanceOnly.length > 0 ? [guidanceOnly.join(", ")] : [];
  const rows = features
    .filter((feature) => feature.group === group)
    .map(({ title, support }) => [
      inline(title),
      ...hosts.flatMap(({ id }) => support[id] ?? []).map(renderCell),
      ...others.map(() => label("guidance-only")),
    ]);
  return [
    `## ${inline(group)}`,
    table(["Feature", ...hosts.map(({ name }) => inline(name)), ...others], rows),
    notes.map((note, index) => `${index + 1}. ${inline(note)}`).join("\n"),
  ];
}

export function renderMarkdown(matrix: Matrix): string {
  const cells = matrix.features.flatMap(({ support }) => Object.values(support));
  const used = new Set<string>(["guidance-only", ...cells.map(({ status }) => status)]);
  const legend = Object.entries(MEANINGS).filter(([status]) => used.has(status));
  const groups = new Set(matrix.features.map(({ group }) => group));
  const sections = [
    "# Feature matrix",
    "What works in which host. `cleardesk-matrix` writes this page from the adapters' declarations and the results of conformance runs.",
    table(
      ["Host", "Tested version", "Adapter"],
      matrix.hosts.map(({ name, testedVersion, adapter }) =>
        [name, testedVersion, adapter].map(inline),
      ),
    ),
    table(
      ["Status", "Meaning"],
      legend.map(([status, meaning]) => [label(status), meaning]),
    ),
    ...[...groups].flatMap((group) => renderGroup(matrix, group)),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

export function renderJson(matrix: Matrix): string {
  return `${JSON.stringify(matrix, null, 2)}\n`;
}
