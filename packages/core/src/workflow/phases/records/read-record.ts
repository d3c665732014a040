import { join } from "node:path";
import { entryAt, isWithin, realPath } from "../../../base/files/paths.ts";
import { readText } from "../../../base/files/read-text.ts";
import { EncodingError } from "../../../base/text/decode.ts";
import { UserError } from "../../../base/user-error.ts";
import type { Phase } from "../../../config/phases.ts";
import { type Checkout, excludedDirectory } from "../evidence/checkout.ts";

const LARGEST = 256 * 1024;

/** A record's text, or the reason why there is none. */
export function readRecord(file: string, checkout: Checkout): string | { problem: string } {
  const refuse = (cause: string) => ({ problem: `${file}:1: ${cause}` });
  if (excludedDirectory(file, checkout) !== undefined)
    return refuse("The document lies in an excluded directory. Move it out.");
  const path = realPath(join(checkout.root, file));
  if (!isWithin(path, checkout.exclusions.root))
    return refuse("The document is a link out of the project. Make it a file.");
  const stats = entryAt(path);
  if (!stats?.isFile()) return refuse("The document does not exist. Write it.");
  if (stats.size > LARGEST) return refuse("The document is larger than 256 KiB. Shorten it.");
  try {
    const text = readText(path);
    return text.trim() ? text : refuse("The document is empty. Write it.");
  } catch (error) {
    if (error instanceof EncodingError)
      return refuse(`The document ${error.finding}. Save it as UTF-8.`);
    throw error;
  }
}

/** The upstream records that a phase starts from. Throws a UserError if one cannot be read. */
export function handoffRecords(phase: Phase, checkout: Checkout): { file: string; text: string }[] {
  return checkout.config.phases.flatMap(({ name, record }) => {
    if (!record || !phase.handoff?.includes(name)) return [];
    const text = readRecord(record.file, checkout);
    if (typeof text !== "string") throw new UserError(text.problem);
    return [{ file: record.file, text }];
  });
}
