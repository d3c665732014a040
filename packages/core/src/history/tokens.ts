import { cached } from "../base/cache/cached.ts";
import type { Form } from "./form.ts";
import { stringsIn } from "./placeholder.ts";

/*
 * Providers do not publish their tokenizers, and bytes are a poor guide: a table of numbers has three
 * times the tokens of as much prose. So a sample of each text is cut up as tokenizers mostly do.
 */

const TOKEN = new RegExp(
  [
    /[A-Z]?[a-z]{1,8}|[A-Z]{1,2}/,
    // Some tokenizers take three digits at a time, and those of most local models one.
    / (?=\d)|\d{1,2}/,
    /[!-/:-@[-`{-~]{1,2}|\s{2,16}|\n/,
    // Other alphabets, then Chinese, Japanese, Korean and emoji.
    /[\x80-\u2e7f]{1,3}|[\u2e80-\uffff]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const SAMPLE = { length: 80, every: 1000, mostPlaces: 40, shortest: 200 };

/** Tokens for each byte of tool schemas, and of texts too short to matter. */
export const USUAL_DENSITY = 1 / 4;
const LEAST_DENSITY = 1 / 5;

function densityOf(text: string): number {
  const { length, shortest } = SAMPLE;
  if (text.length < shortest) return USUAL_DENSITY;
  // The larger a text, the more an error counts.
  const places = Math.min(Math.ceil(text.length / SAMPLE.every) + 3, SAMPLE.mostPlaces);
  const sample = Array.from({ length: places }, (_, place) => {
    const start = Math.floor(((place + 0.5) / places) * (text.length - length));
    return text.slice(start, start + length);
  }).join("");
  return Math.max((sample.match(TOKEN)?.length ?? 0) / Buffer.byteLength(sample), LEAST_DENSITY);
}

export const tokensInText = (text: string): number => Buffer.byteLength(text) * densityOf(text);

const tokensInForm = cached(
  ({ size, text, input }: Form) => size * densityOf(input ? stringsIn(input).join("\n") : text),
);

/** An estimate. The provider's reports say by what factor it is off for a model. */
export const tokensIn = (form: Form): number =>
  form.size < SAMPLE.shortest ? form.size * USUAL_DENSITY : tokensInForm(form);
