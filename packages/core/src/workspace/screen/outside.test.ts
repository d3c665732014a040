import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createProject } from "@cleardesk/harness";
import { expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../../../test/folder.ts";
import { applySpans } from "../../base/text/spans.ts";
import { Markers } from "../markers/markers.ts";
import { Screen } from "./screen.ts";

const SHARED = 'import { validate, normalise } from "@shop/validation-rules";';
const LINE = 'export const CANARY_rate = lookupTariff("région", 17);';

/** Runs commands in one package of a repository, beside a marked package that it links to. */
function monorepo(files = {}) {
  const project = createProject(
    {
      "packages/app/main.ts": "export const permitted = 1;\n",
      "packages/web/main.ts": `${SHARED}\nexport const page = 1;\n`,
      "packages/sdk/.agent-no-read.md": "",
      "packages/sdk/deep/CANARY_order.ts": `${SHARED}\nCANARY++\n${LINE}\n`,
      "packages/sdk/CANARY_gone.ts": "export const CANARY_deleted = true;\n",
      ...files,
    },
    { commit: true },
  );
  onTestFinished(project.remove);
  const cwd = join(project.directory, "packages/app");
  writeFiles(cwd, { generated: { link: "../sdk" }, inner: { link: "../sdk/deep" } });
  rmSync(join(cwd, "../sdk/CANARY_gone.ts"));
  const screen = new Screen(cwd);
  const shown = async (text: string, command?: string) =>
    applySpans(
      text,
      (await screen.prepare(await new Markers(cwd).view().all()))(text, { command }),
    );
  const run = (command: string) => execSync(command, { cwd, encoding: "utf8" });
  return { run, shown };
}

test.each([
  ["grep -rn . ..", "permitted"],
  ["grep -Rn . .", "permitted"],
  ["grep -Rn -C1 Tariff . ; echo done", "done"],
  ["find -L .", "main.ts"],
  ["ls -RL", "main.ts"],
  ["ls -R ..", "main.ts"],
  ["git diff", "Withheld"],
  ["git show", "permitted"],
  ["git status --porcelain; git status", "generated"],
])("%s shows nothing of a marked sibling, by its name or by a link", async (command, kept) => {
  const { run, shown } = monorepo();
  const output = run(command);
  expect(output).toContain("CANARY");
  expect(await shown(output, command)).toContain(kept);
  expect(await shown(output, command)).not.toContain("CANARY");
});

test("a line that another sibling has too stays", async () => {
  expect(await monorepo().shown(SHARED)).toBe(SHARED);
});

const OTHER = LINE.replace("rate", "other");
const wide = Buffer.from(`\uFEFF${OTHER}\r\nCANARY_second(1234, "ж");\r\n`, "utf16le");

test.each([
  ["UTF-16", wide],
  ["big-endian UTF-16", Buffer.from(wide).swap16()],
  ["Latin-1", Buffer.from(`${OTHER}\n`, "latin1")],
])("source in %s is withheld as it is printed", async (encoding, bytes) => {
  const { shown } = monorepo({ "packages/sdk/encoded.cs": bytes });
  expect(await shown(bytes.toString())).toMatch(/^\[Withheld[^\]]*\][\s\0]*$/);
  if (encoding !== "Latin-1") expect(await shown(OTHER)).toMatch(/^\[Withheld/);
});
