import type { Cell, Matrix } from "./build-matrix.ts";

type Status = Cell["status"];

/** The marks differ in shape, so that they need no colour. */
const STATUSES: Record<Status, { mark: string; meaning: string }> = {
  enforced: { mark: "✓", meaning: "Its tests passed on the real host." },
  partial: { mark: "◐", meaning: "Its tests passed, within the limit that the note states." },
  unsupported: { mark: "✗", meaning: "It does not work in this host." },
  "guidance-only": { mark: "✎", meaning: "The model is asked to follow it. Nothing enforces it." },
  unproven: { mark: "?", meaning: "It is claimed, but no test run bears that out." },
  "not-applicable": { mark: "–", meaning: "The host has no such feature." },
};

const describe = (status: Status) => ({
  status,
  label: status.replace("-", " "),
  ...STATUSES[status],
});

const isGap = (status: Status) => status !== "enforced" && status !== "not-applicable";

function rowOf({ support, ...feature }: Matrix["features"][number], hosts: Matrix["hosts"]) {
  const cells = hosts.map(({ id, name }) => {
    const { status = "unproven", note, setting } = support[id] ?? {};
    const remark = [note, setting && `Needs: ${setting}`].filter(Boolean).join(" ");
    return { host: name, status, isGap: isGap(status), remark };
  });
  const notes = [...new Set(cells.map(({ remark }) => remark))].filter(Boolean).map((text) => ({
    hosts: cells.filter(({ remark }) => remark === text).map(({ host }) => host),
    text,
  }));
  return { ...feature, cells, notes };
}

/** What a page about the matrix says, in any format. A row's cells are in the order of `hosts`. */
export function outlineOf({ hosts, features, guidanceOnly }: Matrix) {
  const rows = features.map((feature) => rowOf(feature, hosts));
  const used = new Set(rows.flatMap(({ cells }) => cells.map(({ status }) => status)));
  const legend = (Object.keys(STATUSES) as Status[]).filter((key) => used.has(key)).map(describe);
  return {
    legend,
    hosts: hosts.map((host, column) => ({
      ...host,
      counts: legend.map((entry) => ({
        ...entry,
        count: rows.filter(({ cells }) => cells[column]?.status === entry.status).length,
      })),
      /** The features that the host could have, and has in part or not at all. */
      gaps: rows
        .filter(({ cells }) => cells[column]?.isGap)
        .map(({ id, title }) => ({ id, title })),
    })),
    otherHosts:
      guidanceOnly.length > 0
        ? `In ${new Intl.ListFormat("en-GB").format(guidanceOnly)}, Cleardesk enforces nothing. An Agent Skill asks the model to respect tags and markers.`
        : "",
    groups: [...new Set(rows.map(({ group }) => group))].map((name) => ({
      name,
      rows: rows.filter(({ group }) => group === name),
    })),
  };
}

export type Outline = ReturnType<typeof outlineOf>;
