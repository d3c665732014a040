import { expect, test } from "vitest";
import { copiedBy, Losses } from "./losses.ts";

const OLD = "return total + one more;";

test.each([
  ["plain words", { prose: "Everything passes, afterwards." }, []],
  [
    "names",
    { prose: "See invoice.ts, retryLimit and 4f2a9c01." },
    ["invoice.ts", "retrylimit", "4f2a9c01"],
  ],
  [
    "an edit's old lines",
    { inputs: [{ edits: [{ oldText: `  ${OLD}\n}`, newText: `${OLD}!` }] }] },
    [OLD],
  ],
  ["a patch's old lines", { inputs: [{ input: `*** Begin Patch\n@@\n-${OLD}\n+${OLD}!` }] }, [OLD]],
])("what a reply copies: %s", (_, reply, copied) => {
  expect(copiedBy({ prose: "", inputs: [], ...reply })).toEqual(copied);
});

test("repeats the latest call that held a missing text, once, and none for a new name", () => {
  const losses = new Losses();
  const copied = copiedBy({ prose: "retryLimit, maxDelay, stillHere, brandNew", inputs: [] });
  const missing = losses.missing(copied, ["STILL_HERE"]);
  const calls = [{ texts: ["retry_limit"] }, { texts: ["retry_limit", "maxDelay stillHere"] }];
  expect(missing).toEqual(["retrylimit", "maxdelay", "brandnew"]);
  expect(losses.sources(missing, calls)).toEqual([calls[1]]);
});
