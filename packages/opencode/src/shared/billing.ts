import type { Model, Usage } from "@cleardesk/core";

/** The form in which both OpenCodes give token counts and prices. */
interface Amounts {
  readonly input: number;
  readonly output: number;
  readonly cache: { readonly read: number; readonly write: number };
}

export const pricesOf = ({ input, output, cache }: Amounts): NonNullable<Model["prices"]> => ({
  input,
  output,
  cacheRead: cache.read,
  cacheWrite: cache.write,
});

export const usageOf = ({ input, output, cache }: Amounts): Usage => ({
  input,
  output,
  cacheRead: cache.read,
  cacheWrite: cache.write,
});
