import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PACKAGES, ROOT, readManifest } from "./packages.ts";

describe.each(PACKAGES)("$name", ({ directory, dependencies = {}, engines }) => {
  test("asks for the same Node as the root package", () => {
    expect(engines).toEqual(readManifest(ROOT).engines);
  });

  test("has its dependencies in the root package too, for installs from git", () => {
    const isBundled = (name: string) => name.startsWith("@cleardesk/") || name === "zod";
    const others = Object.entries(dependencies).filter(([name]) => !isBundled(name));
    const root = readManifest(ROOT).dependencies ?? {};
    expect(others.filter(([name, range]) => root[name] !== range)).toEqual([]);
  });

  test("carries a README and the licence", () => {
    expect(existsSync(join(directory, "README.md"))).toBe(true);
    const [own, root] = [directory, ROOT].map((from) =>
      readFileSync(join(from, "LICENSE"), "utf8"),
    );
    expect(own).toBe(root);
  });
});
