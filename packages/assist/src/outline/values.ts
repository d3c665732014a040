/** Stands for a value that is not shown. A name, so that the signature still parses. */
export const WITHHELD = "withheld";
export const NO_ARGUMENTS = "(/* … */)";

const NUMBER =
  /^-?(?:0x[\da-f_]{1,10}|\d[\d_]{0,14}(?:\.\d{0,15})?(?:e[+-]?\d{1,3})?)[dflmnu]{0,2}$/i;
const KEYWORD = /^(?:true|false|null|nil|none|undefined|default)$/i;
const EMPTY = /^(?:const )?(?:\[:?\]|\{\}|\(\)|empty[A-Z][a-z]+\(\))$/;
/** `Status.OPEN`, `$Enums.Status.OPEN`, `shop.Status.open`, or Swift's `.open`. */
const ENUM_MEMBER = /^(?:(?:[$a-z]\w*\.)*\$?[A-Z]\w*(?:\.[A-Z]\w*)*)?\.[A-Za-z]\w*$/;
const STRING = /^[a-zA-Z@$#]{0,2}["'`][\s\S]*["'`]#?$/;
/** `new Client("key")` tells the type of an unannotated constant. */
const CONSTRUCTION = /^new [\w.]{1,100}(?=[(<])/;

/** A declaration file turns a constant's value into its type. These mark a key or a password. */
const SECRET_LIKE = /(?=[a-z]{0,19}\d)[a-z\d]{20}|:\/\/[^/:@]{0,100}:[^/@]{1,100}@/i;

/** Whether a default may be shown: it cannot hold text, and a caller needs to know it. */
export const isPlain = (value: string): boolean =>
  value.length <= 100 && [NUMBER, KEYWORD, EMPTY, ENUM_MEMBER].some((form) => form.test(value));

/** What a signature shows in place of a value. It tells the value's type where that is evident. */
export function placeholder(value: string): string {
  if (STRING.test(value)) return '"…"';
  const made = CONSTRUCTION.exec(value);
  return made ? made[0] + NO_ARGUMENTS : WITHHELD;
}

export const withoutSecrets = (signature: string): string =>
  signature.replace(/"[^"]*"|'[^' ]*'/g, (literal) =>
    SECRET_LIKE.test(literal) ? '"…"' : literal,
  );
