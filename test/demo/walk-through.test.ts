import { expect, test } from "vitest";
import { HOST_IDS } from "../support/hosts.ts";
import { readDocument, withExamples } from "./examples.ts";
import { recordWalkThrough } from "./walk-through.ts";

/** Sizes vary with the checkout's path, which Pi puts in its prompt, so only the wording is compared. */
const wordingOf = (text: string) =>
  text
    .replace(/<\/?(?:text|svg)\b[^>]*>/g, " ")
    .replace(/\b(?<=recall |^ +)[a-z0-9]{8}\b/gm, "HANDLE")
    .replace(/\d[\d.,]*(?:k\b| k?B)?|[█░]+|\b(?:saved|added|less|more)\b/g, "#")
    .replace(/\s+/g, " ");

test.runIf(HOST_IDS.includes("pi"))(
  "the README and the walk-through show real output; `npm run docs:examples` renews it",
  async () => {
    // Doctor would start Pi twice more. Its own test holds the lines about Pi to the walk-through.
    const { doctor, ...outputs } = await recordWalkThrough({ runsDoctor: false });
    const aboutProject = doctor.match(/^ {2}ok .*/gm) ?? [];
    expect(readDocument("apps/docs/pages/walk-through.md")).toContain(
      `Project ~/order-app\n${aboutProject.join("\n")}\n\n`,
    );
    expect(outputs.after).toContain("[recall ");
    for (const [path, text] of Object.entries(withExamples(outputs)))
      expect(wordingOf(readDocument(path)), path).toBe(wordingOf(text));
  },
);
