import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { unlessGone } from "./source-files.ts";

export const digest = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Raise it when outlines change. An install from git keeps one version across commits. */
const FORMAT = 2;

/** One check covers damage and other versions alike, so what passes it needs no validation. */
const seal = (json: string) => `${manifest.version} ${FORMAT} ${digest(json)}`;

export function readCache<T>(file: string): T | undefined {
  const [first, json] = unlessGone(() => readFileSync(file, "utf8"))?.split("\n") ?? [];
  return json !== undefined && first === seal(json) ? JSON.parse(json) : undefined;
}

export function writeCache(file: string, value: unknown): void {
  const json = JSON.stringify(value);
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${seal(json)}\n${json}`, { mode: 0o600 });
    renameSync(draft, file);
  } catch {
    // A cache that cannot be written costs the next run some time, and nothing else.
    unlessGone(() => rmSync(draft));
  }
}
