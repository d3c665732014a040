import { findRoot } from "@cleardesk/core/config";
import { messageOf, UserError } from "@cleardesk/core/errors";
import { accountOf, Journal, plural, storedSessions } from "@cleardesk/core/report";
import { withProgress } from "../progress.ts";
import { writePage } from "./html.ts";
import { sessionName } from "./session-name.ts";
import { groupText, printable, tableText } from "./text.ts";
import {
  count,
  dateOf,
  estimatedFigures,
  eventTables,
  percent,
  reportedFigures,
  sessionView,
  shareSaved,
} from "./view.ts";

interface Options {
  readonly list?: boolean;
  readonly html?: string | true;
  readonly json?: boolean;
}

const AGAINST_REPLAY = `This is what the session did. \`cleardesk replay\` simulates it at default
settings, so its figure may differ, and it says why.`;

const NOTES = [
  "Savings and sizes are Cleardesk's own estimates. Savings are net of cache rewrites and recalls.",
  AGAINST_REPLAY,
  "“Without Cleardesk” is the same history unfiltered; the model might have acted otherwise.",
];

async function sessionsOf(root: string) {
  return (await storedSessions()).flatMap(({ path, opened, used }) => {
    if (!opened) return [];
    const name = sessionName(opened.session);
    const { host, parent } = opened;
    return { name, host, parent, used, path, isHere: opened.root === root };
  });
}
type Found = Awaited<ReturnType<typeof sessionsOf>>[number];

const accountAt = ({ path }: Found) => accountOf(new Journal(path).events());

export async function run(id: string | undefined, { list, html, json }: Options): Promise<void> {
  const root = findRoot(process.cwd());
  const all = await withProgress("Reading sessions", () => sessionsOf(root));
  if (list)
    return printList(
      all.filter(({ isHere }) => isHere),
      json,
    );

  const found = id === undefined ? latest(all, root) : named(all, id);
  const session = { name: found.name, host: found.host, account: accountAt(found) };
  const view = sessionView(session, [
    { title: "Estimated by Cleardesk", figures: estimatedFigures(session.account) },
    { title: "Tokens reported by the provider", figures: reportedFigures(session.account) },
  ]);
  const parts = [
    printable(`${view.name} (${view.about})`),
    ...view.groups.map(groupText),
    ...eventTables(session.account).map(tableText),
    AGAINST_REPLAY,
  ];
  console.log(
    json
      ? JSON.stringify({ session: found.name, host: found.host, ...session.account })
      : parts.join("\n\n"),
  );
  if (html)
    writePage(
      { title: "Session report", sessions: [view], notes: NOTES },
      html === true ? "cleardesk-report.html" : html,
    );
}

function latest(all: readonly Found[], root: string): Found {
  const found = all.find(
    (each) => each.isHere && !each.parent && accountAt(each).requests.length > 0,
  );
  if (found) return found;
  throw new UserError(
    `No session has run with Cleardesk in ${root}. Start one, or try cleardesk replay on earlier ones.`,
  );
}

function named(all: readonly Found[], id: string): Found {
  const starting = all.filter(({ name }) => name.startsWith(id));
  const pool = starting.some(({ isHere }) => isHere)
    ? starting.filter(({ isHere }) => isHere)
    : starting;
  const found = pool.find(({ name }) => name === id) ?? (pool.length === 1 ? pool[0] : undefined);
  if (found) return found;
  const fault = pool.length > 0 ? `${pool.length} sessions start` : "No session starts";
  throw new UserError(`${fault} with "${id}". Run cleardesk report --list for the ids.`);
}

function printList(found: readonly Found[], json = false): void {
  const sessions = found.flatMap(({ name, host, parent, used, path }) => {
    try {
      const { requests, savings } = new Journal(path).own;
      return { session: name, host, parent, used, ...requests.totals, savings: savings.total };
    } catch (error) {
      console.error(printable(messageOf(error)));
      return [];
    }
  });
  const rows = sessions.map(({ session, host, parent, used, requests, savings }) => [
    session,
    parent ? `${host}, subagent` : host,
    dateOf(used),
    count(requests),
    percent(shareSaved(savings)),
  ]);
  const columns = ["Session", "Host", "Last used", "Requests", "Saved"];
  const title = rows.length > 0 ? plural(rows.length, "session") : "Sessions";
  console.log(
    json ? JSON.stringify(sessions) : tableText({ title, columns, numeric: [3, 4], rows }),
  );
}
