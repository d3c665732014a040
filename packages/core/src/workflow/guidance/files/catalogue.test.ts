import { expect, test } from "vitest";
import { catalogue, findGuide, searchGuides } from "./catalogue.ts";

const guide = (id, description, always = false) => ({
  kind: "instruction",
  id,
  name: id,
  file: `${id}.md`,
  description,
  body: `All of ${id}.`,
  applyTo: [],
  always,
});
const many = [
  ...Array.from({ length: 199 }, (_, n) =>
    guide(`topic-${n}`, "Règles for the service. ".repeat(30)),
  ),
  guide("schema", "Writing database migrations"),
];

test("a short catalogue lists all that is not loaded already, whatever the task", () => {
  const few = [guide("a", "First"), guide("b", "Second"), guide("c", "Third", true)];
  expect(catalogue(few, "second").split("\n").slice(1)).toEqual(["- a: First", "- b: Second"]);
  expect(catalogue(few.slice(2), "")).toBe("");
});

test("200 guides stay under 4 KB, nearest first, with the rest left to search", () => {
  const text = catalogue(many, "Add a migration for the service");
  const lines = text.split("\n");
  expect(Buffer.byteLength(text)).toBeLessThan(4000);
  expect(lines[1]).toBe("- schema: Writing database migrations");
  expect(lines.at(-1)).toContain(`${200 - (lines.length - 2)} more`);
});

test("a guide is found by its name, or searched for by words", () => {
  expect(findGuide(many, " Schema ")).toMatchObject({ id: "schema" });
  expect(findGuide(many, "databases")).toBeUndefined();
  expect(searchGuides(many, "databases")).toContain("- schema:");
  expect(searchGuides(many, "service").split("\n")).toHaveLength(11);
  expect(searchGuides(many, "kubernetes")).toContain("No guide");
});
