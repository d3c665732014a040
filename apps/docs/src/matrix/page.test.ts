import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import which from "which";

const DOCS = resolve(import.meta.dirname, "../..");
const MARKUP = '</script><img src=x onerror="alert(1)"> {{ 1 + 1 }} $&';
const BROWSER = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
const DEVICES = [
  { viewport: { width: 1280, height: 800 } },
  { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
];

/** The real matrix with twelve hosts, too many for either screen. The last has one gap. */
function widened() {
  const matrix = JSON.parse(readFileSync(join(DOCS, "pages/matrix.json"), "utf8"));
  while (matrix.hosts.length < 12) {
    const id = `Otherhost${matrix.hosts.length}`;
    matrix.hosts.push({ id, name: id, testedVersion: "1", adapter: id });
    for (const { support } of matrix.features) support[id] = { status: "enforced" };
  }
  matrix.features.at(-1).support.Otherhost11 = { status: "partial", note: MARKUP };
  return matrix;
}

/** Builds the site with this one page, and returns its folder. */
async function buildSite(matrix) {
  const root = mkdtempSync(join(tmpdir(), "cleardesk-site-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ["pages", ".vitepress"]) mkdirSync(join(root, folder));
  symlinkSync(join(DOCS, "node_modules"), join(root, "node_modules"), "junction");
  cpSync(join(DOCS, ".vitepress/theme"), join(root, ".vitepress/theme"), { recursive: true });
  const config = JSON.stringify(join(DOCS, ".vitepress/config.ts"));
  writeFileSync(join(root, ".vitepress/config.mts"), `export { default } from ${config};`);
  writeFileSync(join(root, "pages/matrix.md"), "");
  writeFileSync(join(root, "pages/matrix.json"), JSON.stringify(matrix));
  const vitepress = join(DOCS, "node_modules/vitepress/bin/vitepress.js");
  await promisify(execFile)(process.execPath, [vitepress, "build", root], { env: {} });
  return join(root, "dist");
}

test.skipIf(!BROWSER)("the matrix page sticks, filters and links, wide and at 390 px", async () => {
  const matrix = widened();
  const site = await buildSite(matrix);
  const browser = await chromium.launch({ executablePath: BROWSER, args: ["--disable-gpu"] });
  onTestFinished(() => browser.close());
  const last = matrix.features.at(-1);
  const patiently = { timeout: 30_000 };

  for (const device of DEVICES) {
    const page = await browser.newPage(device);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.route("**", (route) =>
      route.fulfill({ path: join(site, new URL(route.request().url()).pathname) }),
    );
    const ids = () => page.locator(".feature a").allTextContents();
    const isOnTop = (selector) =>
      page.$eval(selector, (node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });

    await page.goto(`http://localhost/matrix.html#feature-${last.id}`);
    await expect.poll(() => isOnTop(`#feature-${last.id} th`), patiently).toBe(true);
    await page.evaluate(() => scrollBy(0, 10_000));
    await page.$eval(".frame", (frame) => frame.scrollBy(10_000, 0));
    expect(await page.$eval(".frame", (frame) => frame.scrollLeft)).toBeGreaterThan(0);
    for (const selector of ["thead th:last-child", `#feature-${last.id} th`, ".filters input"])
      expect(await isOnTop(selector), selector).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      device.viewport.width,
    );

    await page.getByLabel("Filter").fill("Consume once tagged lifetimes");
    await expect.poll(ids, patiently).toEqual(["consume-once"]);
    await page.locator(".hosts button").last()[device.hasTouch ? "tap" : "click"]();
    await expect.poll(ids, patiently).toEqual([last.id]);
    const marks = await page.locator(".feature [role=img]").allTextContents();
    expect(marks.slice(-2)).toEqual(["✓", "◐"]);
    expect(await page.locator(".note").last().textContent()).toContain(MARKUP);
    expect(await page.getByText("Cursor").count()).toBe(1);
    expect([await page.locator(".matrix img").count(), faults]).toEqual([0, []]);
  }
});
