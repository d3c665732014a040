const PLAIN = /^[\w@%+=:,./-]+$/;

/** Without a backslash, which shells read in different ways. */
const quoted = (word: string) => `'${word.replaceAll("'", `'"'"'`)}'`;

/** A program and its arguments as the line that would run them in a shell. */
export const commandLine = (words: readonly string[]): string =>
  words
    // Bare, `A=b` in first place would be an assignment.
    .map((word, at) => (PLAIN.test(word) && (at > 0 || !word.includes("=")) ? word : quoted(word)))
    .join(" ");
