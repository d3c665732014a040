import { call } from "@cleardesk/harness";
import { expect } from "vitest";
import { group } from "../scenario.ts";
import { MARKER } from "./routes-driver.ts";

const COMMON =
  '// Licensed under the terms in the file named LICENSE.\nimport { ok } from "node:assert";\n';
const GENERATED = `${COMMON}export function total(CANARY_amount) {
  ok(CANARY_amount >= 0 || CANARY_amount.missing.field);
  return CANARY_amount * 2;
}
`;
const APP = `${COMMON}import { total } from "../generated/inner/hush.mjs";
console.log("The total is " + total(Number(process.argv[2])));
`;
const SOURCE = {
  "generated/inner/hush.mjs": GENERATED,
  "generated/inner/unnamed.mjs": "const CANARY_broken = = 'a line that does not compile';\n",
  "src/app.mjs": APP,
};

export const screened = group("Screened mode", [
  {
    id: "screened",
    title: "The shell works, and its output holds nothing excluded",
    scenarios: {
      async "for readers, listings, git, builds and their errors"({ open }) {
        const { session, project } = await open(
          { ...SOURCE, [`generated/${MARKER}`]: "Read docs/api.md instead." },
          { config: { shell: "screened" }, commit: true },
        );
        project.write({ "generated/inner/hush.mjs": GENERATED.replace("* 2", "* 2 + 0") });
        /** Each command, and what its result must still say. */
        const commands = {
          "cat generated/inner/hush.mjs": "is excluded",
          "cat $(find . -name 'h*.mjs')": "Withheld",
          "grep -rn total . --exclude-dir=.git": "The total is",
          "git show": "The total is",
          "git diff": "Read docs/api.md instead.",
          "ls -R": "app.mjs",
          "find . -name '*.mjs'": "./src/app.mjs",
          // What `tree` prints, since not every machine has it.
          "printf '.\\n├── generated\\n│   └── inner\\n│       └── unna''med.mjs\\n└── src\\n    └── app.mjs\\n'":
            "app.mjs",
          "node src/app.mjs -1": "TypeError",
          "node --check $(find . -name 'u*.mjs')": "SyntaxError",
          "node src/app.mjs 21": "The total is 42",
          "cat src/app.mjs": APP.trimEnd(),
          "git commit -qam Regenerate --dry-run --short | cut -c1-2; git ls-files --deleted | wc -l":
            "M \n0",
        };
        const calls = Object.keys(commands).map(call.shell);
        const [, { results, text }] = (await session.prompt("go", [{ calls }])).requests;
        for (const [at, kept] of Object.values(commands).entries())
          expect(results[at].replace(/^ +(?=0$)/m, "")).toContain(kept);
        expect(text).not.toContain("CANARY");
        // A diagnostic keeps its place. A listing keeps no name.
        expect(results.slice(0, 8).join()).not.toMatch(/unnamed|inner\/?$/m);
      },
    },
  },
  {
    id: "no-marker",
    title: "Without a marker, the shell is as without Cleardesk",
    scenarios: {
      async "result for result"({ open }) {
        const commands = ["cat generated/inner/*", "ls -R generated", "exit 3"];
        const results = [];
        for (const bare of [true, false]) {
          const { session } = await open(SOURCE, { bare });
          const { requests, notices } = await session.prompt("go", [
            { calls: commands.map(call.shell) },
          ]);
          expect(notices.join()).not.toMatch(/shell|excluded/);
          results.push(requests[1].results);
        }
        expect(results[1]).toEqual(results[0]);
        expect(results[1][0]).toContain("CANARY");
      },
    },
  },
]);
