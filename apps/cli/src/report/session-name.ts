/** A session's id as its host shows it. An adapter may add the session's directory, after an @. */
export const sessionName = (id: string): string => id.replace(/@.*/s, "");
