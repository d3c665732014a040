import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ALL_HOSTS } from "../support/hosts.ts";

const FOLDER = new URL("scenarios/", import.meta.url);

const ID = String.raw`\b(host|stage)\.id\b`;
/** A host's id written out, or a running host's id compared, searched or used as a key. */
const NAMES_A_HOST = new RegExp(
  [
    `["'\`](${ALL_HOSTS.join("|")})["'\`]`,
    String.raw`${ID}(\s*[!=]=|\.)`,
    String.raw`([!=]=\s*|\[|(includes|test|switch) ?\()${ID}`,
  ].join("|"),
);

test.for([
  'if (id === "pi") return;',
  "if (host.id !== first) return;",
  "stage.host.id.startsWith(family)",
  "const settings = { pi: {} }[host.id];",
  "if (SOME.includes(host.id)) return;",
])("the check finds %s", (line) => {
  expect(line).toMatch(NAMES_A_HOST);
});

test("no scenario asks which host it runs on", () => {
  const found = readdirSync(FOLDER).flatMap((name) =>
    readFileSync(new URL(name, FOLDER), "utf8")
      .split("\n")
      .flatMap((line, at) => (NAMES_A_HOST.test(line) ? `${name}:${at + 1}: ${line.trim()}` : [])),
  );
  const advice = "Put mechanics in the host's driver, and give a difference a row of its own";
  expect(found, advice).toEqual([]);
});
