/** Directives, with every branch but the first: they may stand in the middle of a declaration. */
export const CONDITIONAL_COMPILATION =
  /^[ \t]{0,80}#(?:el(?:se|if|seif)\b[\s\S]{0,10000}?\n[ \t]{0,80}#endif|if|endif).*/gm;
