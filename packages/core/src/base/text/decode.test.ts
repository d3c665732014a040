import { expect, test } from "vitest";
import { decodeText } from "./decode.ts";

const TEXT = "One\r\ncafé 😀";
const utf16 = (text) => Buffer.from(text, "utf16le");
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (char) => char.codePointAt(0)).buffer);

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16BE", utf16(`\uFEFF${TEXT}`).swap16()],
])("reads %s, whole or cut inside a character", (_, bytes) => {
  expect(decodeText(bytes, "a.md")).toBe(TEXT);
  expect(decodeText(bytes.subarray(0, -1), "a.md", { isCut: true })).toBe("One\r\ncafé ");
});

test.each([
  ["UTF-16 without a byte order mark", utf16(TEXT)],
  ["UTF-16 without a byte order mark", utf16("One").swap16()],
  ["UTF-32", utf32(TEXT)],
  ["UTF-32", utf32(`\uFEFF${TEXT}`)],
  ["UTF-32", utf32(`\uFEFF${TEXT}`).swap32()],
])("names %s, even where bad bytes are allowed", (what, bytes) => {
  for (const allowBadBytes of [false, true])
    expect(() => decodeText(bytes, "a.md", { allowBadBytes })).toThrow(
      `a.md seems to be ${what}. Save it as UTF-8.`,
    );
});

test.each([
  ["Windows-1252 or a similar code page (a bad byte on line 2)", Buffer.from("a\ncafé", "latin1")],
  // PowerShell's `>>` appends UTF-16 to a file of any encoding.
  ["part UTF-16 (a NUL on line 2)", Buffer.concat([Buffer.from("First\n"), utf16("Second")])],
  ["damaged UTF-16LE", utf16("\uFEFFOne").subarray(0, -1)],
])("names %s", (what, bytes) => {
  expect(() => decodeText(bytes, "a.md")).toThrow(what);
});

test("a declared encoding counts, unless there is a mark", () => {
  for (const bytes of [Buffer.from("café", "latin1"), Buffer.from("\uFEFFcafé")])
    expect(decodeText(bytes, "a.xml", { declared: "ISO-8859-1" })).toBe("café");
});
