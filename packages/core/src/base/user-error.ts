/**
 * A fault that the user can mend. Its message names the file, the cause and the next step, and is
 * shown without a stack trace.
 */
export class UserError extends Error {
  // A name rather than `instanceof`, so that it stays recognisable when core is loaded twice.
  override readonly name = "CleardeskUserError";

  static is(error: unknown): error is UserError {
    return error instanceof Error && error.name === "CleardeskUserError";
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What to tell the user of any error, with the next step. */
export function explain(error: unknown): string {
  if (UserError.is(error)) return error.message;
  return `An internal fault stopped this step: ${messageOf(error)}. Try again; if it recurs, report it, and take Cleardesk out of the host's config to go on without its protection.`;
}
