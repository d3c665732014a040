// A fingerprint is two 32-bit hashes of a line's bytes without its blanks, so indentation and line
// endings do not count. Lines are hashed from the right: decoration stands on the left, and one
// pass then gives the fingerprint of every tail of the line.

/** `weight` counts the letters and digits of the hashed bytes; `at` is where they begin. */
export type Visit = (a: number, b: number, weight: number, at: number) => void;

/** Below this weight a line, such as `});` or `end`, says nothing about where it came from. */
export const LEAST_WEIGHT = 4;

/** Lines of this many bytes are also known by their parts, since hosts and `cut` shorten them. */
export const LONG_LINE = 80;
export const WINDOW = 40;

/** A tail of this weight is looked up after any blank, and a lighter one only after a gutter. */
const HEAVY_TAIL = 24;
const LONGEST_DECORATION = 600;

const PRIME_A = 0x9e3779b1 | 0;
const PRIME_B = 0x85ebca77 | 0;
const power = (prime: number) =>
  Array.from({ length: WINDOW }).reduce<number>((product) => Math.imul(product, prime), 1);
const SHIFT_A = power(PRIME_A);
const SHIFT_B = power(PRIME_B);

const byteClass = (pattern: RegExp) =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(pattern.test(String.fromCharCode(byte))));
const WEIGHT = byteClass(/[\dA-Za-z\x80-\xff]/);
// 0x82 and 0x92 are the last bytes of │ and →.
const ENDS_GUTTER = byteClass(/[-+:|<>!=\t\x82\x92]/);
const ENDS_GUTTER_BEFORE_BLANK = byteClass(/[\d)\]#]/);
const BLANK = 32;

/** Visits the whole line. */
export function wholeLine(bytes: Uint8Array, start: number, end: number, visit: Visit): void {
  let a = 0;
  let b = 0;
  let weight = 0;
  for (let at = end - 1; at >= start; at--) {
    const byte = bytes[at] ?? 0;
    if (byte <= BLANK) continue;
    a = Math.imul(a + byte, PRIME_A);
    b = Math.imul(b + byte, PRIME_B);
    weight += WEIGHT[byte] ?? 0;
  }
  if (weight >= LEAST_WEIGHT) visit(a, b, weight, start);
}

/** Visits the whole line and each tail that may follow a decoration, shortest first. */
export function eachTail(bytes: Uint8Array, start: number, end: number, visit: Visit): void {
  let a = 0;
  let b = 0;
  let weight = 0;
  let tail = end;
  for (let at = end - 1; at >= start; at--) {
    const byte = bytes[at] ?? 0;
    if (byte <= BLANK) continue;
    if (weight >= LEAST_WEIGHT && at - start < LONGEST_DECORATION) {
      const apart = at + 1 < tail && (weight >= HEAVY_TAIL || ENDS_GUTTER_BEFORE_BLANK[byte] === 1);
      if (apart || ENDS_GUTTER[byte] === 1) visit(a, b, weight, tail);
    }
    a = Math.imul(a + byte, PRIME_A);
    b = Math.imul(b + byte, PRIME_B);
    weight += WEIGHT[byte] ?? 0;
    tail = at;
  }
  if (weight >= LEAST_WEIGHT) visit(a, b, weight, start);
}

const IN_TOKEN = byteClass(/[\w+-]/);
const DIGIT = byteClass(/\d/);
const LETTER = byteClass(/[A-Za-z]/);
const SHORTEST_TOKEN = 8;

/** Visits the words that could be keys or passwords: long ones, of both letters and digits. */
export function eachToken(bytes: Uint8Array, start: number, end: number, visit: Visit): void {
  for (let at = end - 1; at >= start; at--) {
    const last = at;
    // Not zero, so that a token differs from a line with the same bytes.
    let a = PRIME_B;
    let b = PRIME_A;
    let digits = 0;
    let letters = 0;
    for (let byte = bytes[at] ?? 0; at >= start && IN_TOKEN[byte]; byte = bytes[--at] ?? 0) {
      a = Math.imul(a + byte, PRIME_A);
      b = Math.imul(b + byte, PRIME_B);
      digits += DIGIT[byte] ?? 0;
      letters += LETTER[byte] ?? 0;
    }
    if (last - at >= SHORTEST_TOKEN && digits > 0 && letters > 1)
      visit(a, b, digits + letters, at + 1);
  }
}

const RING = 63;
const pastA = new Int32Array(RING + 1);
const pastB = new Int32Array(RING + 1);
const pastWeight = new Int32Array(RING + 1);

/**
 * Visits about one in sixteen of the line's 40-byte windows. Their content chooses them, so any
 * piece of the line yields the same ones.
 */
export function eachWindow(bytes: Uint8Array, start: number, end: number, visit: Visit): void {
  let a = 0;
  let b = 0;
  let weight = 0;
  let count = 0;
  for (let at = end - 1; at >= start; at--) {
    const byte = bytes[at] ?? 0;
    if (byte <= BLANK) continue;
    pastA[count & RING] = a;
    pastB[count & RING] = b;
    pastWeight[count & RING] = weight;
    a = Math.imul(a + byte, PRIME_A);
    b = Math.imul(b + byte, PRIME_B);
    weight += WEIGHT[byte] ?? 0;
    if (++count < WINDOW) continue;
    const past = (count - WINDOW) & RING;
    const windowB = (b - Math.imul(pastB[past] ?? 0, SHIFT_B)) | 0;
    if ((windowB & 0x3c00) !== 0) continue;
    const windowWeight = weight - (pastWeight[past] ?? 0);
    if (windowWeight < WINDOW / 4) continue;
    visit((a - Math.imul(pastA[past] ?? 0, SHIFT_A)) | 0, windowB, windowWeight, at);
  }
}
