import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import which from "which";
import { busySession, jsonLines, openProject, PiFile } from "../../replay/fixtures/sessions.js";
import { MARKUP, request } from "../fixtures/events.js";

const ODD_NAME = "<img src=x> #1 & 100%";
const BROWSER = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const patiently = { timeout: 30_000 };

/** For each chart, how many pixels have the colour of this name in the current theme. */
const painted = (page, name) =>
  page.$$eval(
    "canvas",
    (canvases, name) => {
      const hex = getComputedStyle(document.body).getPropertyValue(`--${name}`);
      const wanted = Number.parseInt(`${hex.slice(1)}ff`, 16);
      return canvases.map((canvas) => {
        if (canvas.width === 0) return 0;
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const view = new DataView(data.buffer);
        let count = 0;
        for (let at = 0; at < data.length; at += 4) count += Number(view.getUint32(at) === wanted);
        return count;
      });
    },
    name,
  );

const rowNames = (page) => page.locator("tbody a").allTextContents();
const overflow = (page) =>
  page.$$eval(
    "main *",
    (all) => all.filter((node) => node.getBoundingClientRect().right > 390).length,
  );

/** Thirteen sessions, two of them with one name. `short` has nothing to save, so it costs more. */
function replayed() {
  const short = new PiFile();
  short.user("Hello.");
  short.reply();
  const { cli, directory, write } = openProject({ "all/short.jsonl": short.text });
  for (let at = 0; at < 10; at++) write({ [`all/s${at}.jsonl`]: short.text });
  write({
    [`all/${ODD_NAME}.jsonl`]: busySession("/project", MARKUP).text,
    "s0.jsonl": busySession().text,
  });
  const { pooled } = cli("replay", "all", "s0.jsonl", "--html", "--json").json();
  return { file: join(directory, "cleardesk-replay.html"), pooled };
}

describe.skipIf(!BROWSER)("the report page, in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: BROWSER, args: ["--disable-gpu"] });
  });
  afterAll(() => browser.close());

  async function open(file, device) {
    const page = await browser.newPage({ colorScheme: "light", ...device });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (sent) => sent.isNavigationRequest() || faults.push(sent.url()));
    await page.goto(pathToFileURL(file).href);
    const press = (name) => page.getByRole("button", { name })[device.hasTouch ? "tap" : "click"]();
    return { page, faults, press };
  }

  test("draws a session's sizes and marks, in either theme", async () => {
    const { cli, directory, home } = openProject();
    const events = [
      { type: "opened", version: 1, host: "pi", session: "s", root: directory },
      request(4000),
      {
        type: "filed",
        cause: "repaid",
        items: [{ handle: "abcd1234", label: MARKUP, bytes: 4000 }],
      },
      request(0),
      { type: "gate", phase: "model", passed: true, by: "model" },
      { type: "receipt", receipt: { id: "r", replies: 2, facts: [] } },
      request(0),
    ];
    home.write({ "cleardesk/sessions/0/journal.jsonl": jsonLines(events) });
    cli("report", "--html");
    const { page, faults, press } = await open(join(directory, "cleardesk-report.html"), DESKTOP);
    const outputRatio = async () => {
      const [bare, sent] = await painted(page, "layer-5");
      return bare / sent;
    };
    const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

    await expect.poll(outputRatio, patiently).toBeCloseTo(3, 0);
    for (const mark of ["batch", "compaction", "phase"])
      expect((await painted(page, mark))[1]).toBeGreaterThan(0);
    const light = await ground();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await ground()).not.toBe(light);
    await expect.poll(outputRatio, patiently).toBeCloseTo(3, 0);

    await page.hover(".u-over >> nth=1");
    expect(await page.textContent(".caption")).toBe("Request 2: 5 kB → 1 kB");
    await page.click(".u-over >> nth=1");
    expect(await page.textContent(".events")).toContain(MARKUP);
    await press("Next");
    expect(await page.textContent(".events")).toMatch(/Phase model passed.*2 exchanges/);
    expect(await page.textContent(".events")).not.toContain(MARKUP);

    // Only the first request has output on both sides, so zooming to it makes them equal.
    const { x, y, width } = await page.locator(".u-over").first().boundingBox();
    await page.mouse.move(x + 5, y + 50);
    await page.mouse.down();
    await page.mouse.move(x + width / 4, y + 50);
    await page.mouse.up();
    await expect.poll(outputRatio, patiently).toBeCloseTo(1, 1);
    await press("Reset");
    await expect.poll(outputRatio, patiently).toBeCloseTo(3, 0);
    expect([await page.locator("img").count(), faults]).toEqual([0, []]);
  });

  test("leads with the total, sorts and links sessions, and works by touch at 390 px", async () => {
    const { file, pooled } = replayed();
    const { page, faults, press } = await open(file, DESKTOP);
    expect(await page.textContent(".headline dl > div")).toContain(
      `Input cost saved${Math.round((1 - pooled.cost) * 100)}%`,
    );
    expect(await page.locator("tbody tr:visible").count()).toBe(13);
    expect(await page.locator("tr", { hasText: "cost more" }).count()).toBe(11);
    await press("Cost saved");
    expect((await rowNames(page)).slice(0, 2).sort()).toEqual([ODD_NAME, "s0"]);
    await press("Cost saved");
    expect((await rowNames(page)).slice(-2).sort()).toEqual([ODD_NAME, "s0"]);
    await page.locator("tr:not(.warned) a", { hasText: "s0" }).click();
    await page.reload();
    expect(await page.textContent(".range")).toBe("Requests 1 to 34 of 34");
    await page.getByRole("link", { name: "All 13 sessions" }).click();
    await expect.poll(() => rowNames(page), patiently).toHaveLength(13);

    const phone = await open(file, PHONE);
    expect(await overflow(phone.page)).toBe(0);
    await phone.page.getByRole("link", { name: ODD_NAME }).tap();
    await phone.page.reload();
    expect(await phone.page.textContent(".about strong")).toBe(ODD_NAME);
    await phone.page.$eval(".charts", (charts) => charts.scrollIntoView());
    const readout = await phone.page.locator(".readout").boundingBox();
    expect(readout.y + readout.height).toBeLessThan(PHONE.viewport.height);

    const { x, y, width } = await phone.page.locator(".u-over").last().boundingBox();
    const touch = await phone.page.context().newCDPSession(phone.page);
    const finger = (type, ...xs) =>
      touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((at) => ({ x: x + at, y: y + 30 })),
      });
    await finger("touchStart", 2);
    for (const share of [0.2, 0.4, 0.49]) await finger("touchMove", width * share);
    await finger("touchEnd");
    await expect
      .poll(() => phone.page.textContent(".range"), patiently)
      .toBe("Requests 1 to 17 of 34");
    // The batch is at request 7. A finger lands a little beside its wedge, which is above the plot.
    await phone.page.touchscreen.tap(x + (width * 6.5) / 17 + 9, y - 4);
    await expect
      .poll(() => phone.page.textContent(".events"), patiently)
      .toMatch(/removed: .*cache was cold/);
    expect(await phone.page.textContent(".events")).toContain(MARKUP);
    await phone.press("Zoom out");
    expect(await phone.page.textContent(".range")).toBe("Requests 1 to 34 of 34");
    expect(await overflow(phone.page)).toBe(0);
    expect([await phone.page.locator("img").count(), faults, phone.faults]).toEqual([0, [], []]);
  });
});
