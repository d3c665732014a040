// No run-time import, so that an adapter can bundle this file and need not depend on the package.
import type { Support } from "./schema.ts";

const each =
  (status: Support["status"]) =>
  (...ids: string[]): Record<string, Support> =>
    Object.fromEntries(ids.map((id) => [id, { status }]));

export const enforced = each("enforced");
/** The host has no such route or feature. */
export const absent = each("not-applicable");
