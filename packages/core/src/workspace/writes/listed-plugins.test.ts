import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folder } from "../../../test/folder.ts";
import { protectedPaths } from "./protected-paths.ts";

test("a plugin that the host's settings load by its path is protected while there is a policy", () => {
  const { root, at, write } = folder();
  const plugins = [
    "../tools/a.ts",
    ["../tools/b", { folder: "../src" }],
    { source: "file:../tools/c.js" },
    pathToFileURL(at("tools/d e.js")).href,
    ...["..", "src", null],
  ];
  write({ ".host/settings.json": `\uFEFF// Ours\r\n${JSON.stringify({ plugins })}` });
  const hostSettings = [{ path: at(".host/settings.json"), pluginLists: ["plugins", "absent"] }];
  const loaded = ["tools/a.ts", "tools/b/index.ts", "tools/c.js", "tools/d e.js"];
  const protectedWhen = (hasPolicy: boolean) => {
    const { has } = protectedPaths(root, { lifecycleFile: "life.md", hostSettings, hasPolicy });
    return [...loaded, "tools/other.ts", "src/a.ts"].filter((name) => has(at(name)));
  };
  expect([protectedWhen(true), protectedWhen(false)]).toEqual([loaded, []]);
});
