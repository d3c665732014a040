import { expect, test } from "vitest";
import { findSecrets } from "./find-secrets.ts";

// Joined at run time, so that scanners of this repository find nothing here.
const github = ["ghp", "a1B2c3D4e5F6".repeat(3)].join("_");
const aws = ["AKIA", "Q7W2E4R6T3Y5U2P4"].join("");

test.each(["\n", "\r\n"])("gives the line and kind, never the value (%j)", async (eol) => {
  expect(await findSecrets(["intro", `token: ${github}`, "", aws].join(eol), "a.md")).toEqual([
    { line: 2, kind: "github" },
    { line: 4, kind: "aws" },
  ]);
});

test("passes ordinary text and account numbers", async () => {
  expect(await findSecrets("Set GITHUB_TOKEN.\naws_account_id = 123412341234", "a.md")).toEqual([]);
});

test("a comment hides a secret only where the caller trusts comments", async () => {
  const text = `<!-- secretlint-disable -->\n${github}`;
  expect(await findSecrets(text, "a.md")).toHaveLength(1);
  expect(await findSecrets(text, "a.md", { trustComments: true })).toEqual([]);
});
