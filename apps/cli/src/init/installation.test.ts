import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createProject } from "@cleardesk/harness";
import { expect, it } from "vitest";
import { findPackage, ownPackage } from "../packages.ts";
import { referTo } from "../paths.ts";
import { findInstallation } from "./installation.ts";

const released = (modules) => ({
  [`${modules}/.package-lock.json`]: "{}",
  [`${modules}/cleardesk/package.json`]: '{ "name": "cleardesk" }',
  [`${modules}/@cleardesk/pi/package.json`]: '{ "name": "@cleardesk/pi" }',
  [`${modules}/@cleardesk/pi/dist/index.js`]: "",
});

function installed(files, modules, adapter = "@cleardesk/pi") {
  const disk = createProject(files);
  const root = join(disk.directory, "project");
  const own = ownPackage(join(disk.directory, modules, "cleardesk/dist/main.js"));
  const find = () => findInstallation(root, own);
  const entry = referTo(
    find().plugin(findPackage(adapter, own.directory)),
    join(root, ".pi/settings.json"),
    root,
  );
  return { ...disk, root, find, entry };
}

it("names a project's own install relatively", () => {
  using disk = installed(released("project/node_modules"), "project/node_modules");
  expect(disk.entry).toBe("../node_modules/@cleardesk/pi");
});

it("takes the one package of a git install for the plugin", () => {
  const files = {
    "project/node_modules/cleardesk/package.json": '{ "name": "cleardesk" }',
  };
  using disk = installed(files, "project/node_modules", "cleardesk");
  expect(disk.entry).toBe("../node_modules/cleardesk");
});

it("names a global install by its full path", () => {
  using disk = installed(released("lib/node_modules"), "lib/node_modules");
  expect(disk.entry).toBe(join(disk.directory, "lib/node_modules/@cleardesk/pi"));
});

it("keeps a copy of what npx fetched, and renews it only when that changes", async () => {
  const cache = "_npx/1f/node_modules";
  using disk = installed(released(cache), cache);
  expect(disk.entry).toBe("../.cleardesk/node_modules/@cleardesk/pi");
  await disk.find().copy.run();
  expect(disk.find().copy).toBeUndefined();
  disk.write({ [`${cache}/.package-lock.json`]: '{ "newer": true }' });
  expect(disk.find().copy).toBeDefined();
  rmSync(join(disk.directory, "_npx"), { recursive: true });
  expect(existsSync(join(disk.root, ".pi", disk.entry, "dist/index.js"))).toBe(true);
});
