import { charts } from "./charts.ts";
import { element } from "./element.ts";
import type { Group, Page, SessionView, Table } from "./model.ts";

const page: Page = JSON.parse(document.getElementById("data")?.textContent ?? "");
const detail = element("div", "detail");
let shown = new AbortController();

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

function table({ title, columns, numeric, rows, totals = [] }: Table): HTMLElement {
  const part = (tag: "thead" | "tbody" | "tfoot", lines: readonly (readonly string[])[]) => {
    const cell = (text: string, at: number) =>
      element(tag === "thead" ? "th" : "td", numeric.includes(at) ? "number" : "", text);
    const section = element(tag, "");
    for (const line of lines) section.append(element("tr", "", ...line.map(cell)));
    return section;
  };
  const whole = element(
    "table",
    "",
    part("thead", [columns]),
    part("tbody", rows),
    part("tfoot", totals),
  );
  return element("section", "card", element("h2", "", title), element("div", "scroll", whole));
}

function show(session: SessionView): void {
  shown.abort();
  shown = new AbortController();
  const groups = session.groups.map(group);
  detail.replaceChildren(
    element("p", "about", element("strong", "", session.name), session.about),
    ...groups.slice(0, 1),
    charts(session, shown.signal),
    ...groups.slice(1),
    ...session.tables.map(table),
  );
}

/** The table of sessions, in which each name opens that session. */
function chooser(overview: Table): HTMLElement {
  const section = table(overview);
  const rows = Array.from(section.querySelectorAll("tbody tr"));
  for (const [at, session] of page.sessions.entries()) {
    const button = element("button", "", session.name);
    rows[at]?.firstElementChild?.replaceChildren(button);
    rows[at]?.classList.toggle("chosen", at === 0);
    button.addEventListener("click", () => {
      for (const row of rows) row.classList.toggle("chosen", row === rows[at]);
      show(session);
    });
  }
  section.classList.add("chooser");
  return section;
}

document.title = `${page.title} · Cleardesk`;
document.body.append(
  element(
    "main",
    "",
    element("header", "", element("span", "brand", "Cleardesk"), element("h1", "", page.title)),
    ...(page.overview && page.sessions.length > 1 ? [chooser(page.overview)] : []),
    detail,
    element("footer", "", ...page.notes.map((note) => element("p", "", note))),
  ),
);
if (page.sessions[0]) show(page.sessions[0]);
