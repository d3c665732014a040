import { charts } from "./charts.ts";
import { element, link } from "./element.ts";
import type { Group, Page, SessionView, Table } from "./model.ts";
import { table } from "./table.ts";

const page: Page = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** A session's address is its name. Of two with one name, the later also has its position. */
const addresses = page.sessions.map(({ name }, at) => {
  const isFirst = page.sessions.findIndex((other) => other.name === name) === at;
  return `#${new URLSearchParams({ session: name, ...(isFirst ? {} : { at: String(at) }) })}`;
});

function group({ title, figures }: Group, at: number): HTMLElement {
  const tiles = figures.map(({ label, value, note = "" }) =>
    element(
      "div",
      "",
      element("dt", "", label),
      element("dd", "", value, element("small", "", note)),
    ),
  );
  return element(
    "section",
    at === 0 ? "headline" : "card",
    element("h2", "", title),
    element("dl", "", ...tiles),
  );
}

const card = (content: HTMLElement) => element("div", "card", content);

const warningOf = ({ warning }: SessionView) =>
  warning ? [element("span", "warning", warning)] : [];

function sessionParts(session: SessionView, signal: AbortSignal): HTMLElement[] {
  const groups = session.groups.map(group);
  const name = element("strong", "", session.name);
  return [
    element("p", "about", name, session.about, ...warningOf(session)),
    ...groups.slice(0, 1),
    ...(session.layers[0]?.sent.length ? [charts(session, signal)] : []),
    ...groups.slice(1),
    ...session.tables.map((each) => card(table(each, { limit: 10 }))),
  ];
}

function overviewParts(sessions: Table): HTMLElement[] {
  function onRow(row: HTMLTableRowElement, at: number): void {
    const session = page.sessions[at];
    if (!session) return;
    row.classList.toggle("warned", Boolean(session.warning));
    row.cells[0]?.replaceChildren(link(addresses[at] ?? "", session.name), ...warningOf(session));
  }
  return [...(page.total ? [group(page.total, 0)] : []), card(table(sessions, { onRow }))];
}

// Built once, so that it is still sorted when the reader comes back to it.
const overview = page.overview && page.sessions.length > 1 && overviewParts(page.overview);
const content = element("div", "content");
let shown = new AbortController();

function showAddressed(): void {
  shown.abort();
  shown = new AbortController();
  const session = page.sessions[overview ? addresses.indexOf(location.hash) : 0];
  const back = overview ? [link("#", `← All ${page.sessions.length} sessions`)] : [];
  content.replaceChildren(
    ...(session ? [...back, ...sessionParts(session, shown.signal)] : overview || []),
  );
  document.title = [session?.name, page.title, "Cleardesk"].filter(Boolean).join(" · ");
}

document.body.append(
  element(
    "main",
    "",
    element("header", "", element("span", "brand", "Cleardesk"), element("h1", "", page.title)),
    content,
    element("footer", "", ...page.notes.map((note) => element("p", "", note))),
  ),
);
showAddressed();
addEventListener("hashchange", ({ oldURL }) => {
  showAddressed();
  scrollTo(0, 0);
  // Back in the overview, go on from the session that was open.
  [...content.querySelectorAll("a")].find(({ href }) => href === oldURL)?.focus();
});
