/* An entry of `allowCommands`. Apart from the schema, so that a command can check one without zod. */

export const PREFIX_RULE =
  'must be the first words of one command, as in "git commit", with no quotes, wildcards, variables or operators';

export const tidyPrefix = (text: string): string => text.trim().split(/\s+/).join(" ");

/** Only words that a shell takes as they stand, of which the first names a program. */
export const isCommandPrefix = (text: string): boolean =>
  /^(?!-|\S*=)[\p{L}\p{N}_@%+=:,./ -]*$/u.test(tidyPrefix(text));
