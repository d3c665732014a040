import { createProject } from "@cleardesk/harness";
import { expect, it } from "vitest";
import { readIgnoreFiles } from "./ignore-files.ts";

it("turns other agents' lists into globs", () => {
  const deny = ["Read(./.env)", "Read(*.pem)", "Read(/keys/**)", "Read(~/.ssh/**)", "Edit(a)"];
  using project = createProject({
    ".cursorignore":
      "\uFEFF# ours\r\n\r\n*.snap  \r\n/data/\r\n.env*\r\n!.env.example\r\ndist/\r\n",
    ".aiderignore": "docs/big.md\n../outside\n/\n",
    ".geminiignore": "\\#notes\n",
    ".claude/settings.json": JSON.stringify({ permissions: { deny: [...deny, "Read(//etc/a)"] } }),
  });
  const found = readIgnoreFiles(project.directory);
  expect(found.map(({ files, assist, isSure }) => [files.join(" "), assist, isSure])).toEqual([
    ["**/.env* !**/.env.example", false, true],
    ["**/*.snap data !**/.env.example", undefined, true],
    ["**/dist !**/.env.example", undefined, false],
    ["docs/big.md", undefined, true],
    ["**/#notes", undefined, true],
    [".env **/*.pem keys/**", false, true],
  ]);
});
