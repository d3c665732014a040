import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DIALECTS, PHRASES, readEveryWay } from "./support/dialects.ts";

test.each(Object.entries(DIALECTS))("%s: passages lie within the text, in order", (_, dialect) => {
  const phrases = fc.array(fc.constantFrom(...PHRASES), { maxLength: 30, size: "max" });
  let found = 0;
  fc.assert(
    fc.property(phrases, (parts) => {
      const text = parts.join("");
      for (const passages of readEveryWay(dialect, text))
        for (const [at, { start, end }] of passages.entries()) {
          found++;
          expect([passages[at - 1]?.start ?? 0, start, end, text.length]).toSatisfy((places) =>
            places.slice(1).every((place: number, before: number) => place >= places[before]),
          );
        }
    }),
    { numRuns: 3000, seed: 9 },
  );
  expect(found).toBeGreaterThan(300);
});
