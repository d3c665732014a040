import * as fc from "fast-check";
import { expect, test } from "vitest";
import { phaseSchema } from "../../../config/phases.ts";
import { checkRecord, planList } from "./check-record.ts";
import { describeContract } from "./describe-contract.ts";
import { parseRecord } from "./parse-record.ts";

const contractOf = (file, ...sections) =>
  phaseSchema.parse({ name: "x", record: { file, sections } }).record;
const contract = contractOf(
  "plan.md",
  { heading: "Scope", fields: { Risk: ["low", "high"], "May change": [] } },
  { heading: "Criteria", defines: "AC" },
  { heading: "Steps", covers: ["AC"] },
);
const GOOD = `# Plan

## Scope
- **Risk:** low
- **May change**:
  - \`src/**/*.ts\`
  - \`test/\`

## Criteria
- [ ] **AC-1**: adds, in UTF-8
- AC-2 subtracts, unlike AC-1

## Steps
| Step | Serves |
| --- | --- |
| add | AC-1 |
| subtract | AC-2 |
`;
const read = (text) => ({ contract, sections: parseRecord(text) });
const check = (text) => checkRecord(read(text), []);

test("accepts a sound record and reads its lists", () => {
  expect(check(GOOD)).toEqual([]);
  expect(planList(read(GOOD), "May change")).toEqual(["src/**/*.ts", "test/"]);
});

test.each([
  ["low", "tiny", 'plan.md:4: "Risk" is "tiny". It must be "low" or "high".'],
  ["- **Risk:** low\n", "", 'plan.md:3: "Risk" is missing. Add "- Risk: low | high"'],
  [" low", "", 'plan.md:4: "Risk" has no value'],
  ["low\n", "low\n- Risk: high\n", 'plan.md:5: "Risk" appears twice'],
  [/`/g, "", 'plan.md:5: "May change" lists nothing'],
  ["test/", "*a*a*a*a*a*b", 'plan.md:5: "May change" has a glob of over'],
  ["## Steps", "### Steps", 'plan.md:1: "## Steps" is missing'],
  ["## Steps", "## Scope\nx\n## Steps", 'plan.md:13: "## Scope" appears twice'],
  ["| AC-2 |", "| none |", 'plan.md:13: "## Steps" does not cover AC-2 of plan.md'],
  ["| AC-2 |", "| AC-2, AC-21 |", "plan.md:17: AC-21 is not defined in plan.md"],
  ["- AC-2", "- AC-1 again\n- AC-2", "plan.md:11: AC-1 is defined twice"],
  [/\| Step[\s\S]*/g, "<!-- AC-1 AC-2 -->", 'plan.md:13: "## Steps" is empty'],
  [/\| Step[\s\S]*/g, "```\nAC-1 AC-2\n```", 'plan.md:13: "## Steps" does not cover AC-1'],
])("%s replaced by %j gives a finding", (from, to, finding) => {
  expect(check(GOOD.replace(from, to))[0]).toContain(finding);
});

test("ids reach across records", () => {
  const proof = contractOf("prove.md", { heading: "Proof", covers: ["AC"] });
  const sections = parseRecord("## Proof\nAC-1 holds,\nand so does AC-3.");
  expect(checkRecord({ contract: proof, sections }, [read(GOOD)])).toEqual([
    'prove.md:1: "## Proof" does not cover AC-2 of plan.md. Add an item for it.',
    "prove.md:3: AC-3 is not defined in plan.md. Use an id that is.",
  ]);
});

test("line endings, a byte order mark, trailing blanks and fenced text change nothing", () => {
  const lines = GOOD.split("\n");
  const some = fc.shuffledSubarray(lines);
  fc.assert(
    fc.property(some, some, (kept, fenced) => {
      const plain = `${kept.join("\n")}\n`;
      expect(check(`\uFEFF${plain.replaceAll("\n", " \r\n")}`)).toEqual(check(plain));
      expect(check(`${GOOD}\n~~~\n${fenced.join("\n")}\n~~~\n`)).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("describes a contract as the file to write", () => {
  expect(describeContract(contract)).toBe(`Write plan.md with these sections, none of them empty:
## Scope
- Risk: <low | high>
- May change: <globs, each in backticks, or none>
## Criteria
- AC-1: <one item for each, numbered on>
## Steps
<mention every AC-n id>`);
});
