import { UserError } from "@cleardesk/core/errors";
import type { Check } from "@cleardesk/core/setup";

export const ok = (id: string, message: string): Check => ({ id, status: "ok", message });

export const warn = (id: string, message: string, fix: string): Check => ({
  id,
  status: "warn",
  message,
  fix,
});

export const fail = (id: string, message: string, fix: string): Check => ({
  id,
  status: "fail",
  message,
  fix,
});

/** A file that the user has to mend is a finding like any other. Its error says how. */
export async function attempt(id: string, work: () => Promise<Check[]>): Promise<Check[]> {
  try {
    return await work();
  } catch (error) {
    if (!UserError.is(error)) throw error;
    return [{ id, status: "fail", message: error.message }];
  }
}

export const RUN_INIT = "Run `cleardesk init`.";
