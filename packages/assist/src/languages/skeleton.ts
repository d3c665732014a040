/**
 * The grammars of Kotlin and Dart fail on much ordinary code, and nearly always in a string, an
 * annotation or a body. No answer shows those, so they are emptied before the file is parsed.
 */
export interface Lexicon {
  /** Whether a string is the address in a directive, given the code before it. */
  keepsString?(before: string): boolean;
  /** Whether a backslash escapes, given a string's quote and the character before that. */
  escapes(quote: string, prefix: string): boolean;
  /** Whether `${` starts code, given the same. */
  interpolates(quote: string, prefix: string): boolean;
  /** Whether a `{` outside parentheses opens members, given such code since the last brace. */
  opensMembers(head: string): boolean;
  /** Whether a `{` within parentheses opens parameters or fields, given the code before it. */
  opensList?(before: string): boolean;
  /** What must stand within emptied braces for them to parse, given the code before them. */
  filler?(before: string): string | undefined;
}

const TOKEN = /\/\/|\/\*|"""|'''|["'`{}()]|(?<![\w$])@(?=[\w$[])/g;
const IN_STRING = /\\|\$\{|"{3,}|'''|["']/g;
const ANNOTATION =
  /@(?:\w+:(?=[\w[]))?(?:[\w$.]+(?:<[\w$.,? <>]{1,200}>(?=[(.]))?[\w$.]*|\[[^\]]{0,500}\])?/y;
const MAX_NESTING = 200;
/** How much of the code before a token a lexicon is shown. */
const TAIL = 400;

function search(pattern: RegExp, text: string, from: number) {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** The source without annotations and the content of strings and bodies. Lines keep their numbers. */
export function skeleton(source: string, lexicon: Lexicon): string {
  /** Where the comment, string or bracket that `token` opens at `start` ends. */
  function endOf(token: string, start: number, depth = 0): number {
    if (depth > MAX_NESTING) return source.length;
    let at = start + token.length;
    if (token === "//" || token === "`") {
      const end = source.indexOf(token === "`" ? token : "\n", at);
      return end < 0 ? source.length : end + Number(token === "`");
    }
    if (token === "/*") {
      const marks = /\/\*|\*\//g;
      for (let open = 1, mark = search(marks, source, at); mark; mark = marks.exec(source)) {
        open += mark[0] === "/*" ? 1 : -1;
        if (open === 0) return marks.lastIndex;
      }
      return source.length;
    }
    const isString = /^["']/.test(token);
    const prefix = source[start - 1] ?? "";
    for (;;) {
      const found = search(isString ? IN_STRING : TOKEN, source, at);
      if (!found) return source.length;
      const [text] = found;
      at = found.index + text.length;
      if (!isString) {
        if (text === "}" || text === ")") return at;
        if (text !== "@") at = endOf(text, found.index, depth + 1);
      } else if (text.startsWith(token)) return token.length > 1 ? at : found.index + 1;
      else if (text === "\\" && lexicon.escapes(token, prefix)) at++;
      else if (text.startsWith("$") && lexicon.interpolates(token, prefix))
        at = endOf("{", at - 1, depth + 1);
    }
  }

  let result = "";
  let head = "";
  let tail = "";
  let parentheses = 0;
  let at = 0;
  const write = (code: string) => {
    result += code;
    if (parentheses === 0) head += code;
    tail = (tail + code).slice(-TAIL);
  };
  for (let found = search(TOKEN, source, 0); found; found = search(TOKEN, source, at)) {
    const [token] = found;
    const start = found.index;
    write(source.slice(at, start));
    at = start + token.length;
    const lineBreaks = () => source.slice(start, at).replace(/[^\n]+/g, "");
    if (token === "(" || token === ")") {
      parentheses += token === "(" ? 1 : -1;
      write(token);
    } else if (token === "@") {
      at = start + (search(ANNOTATION, source, start)?.[0].length ?? 1);
      if (source[at] === "(") at = endOf("(", at);
      write(lineBreaks());
    } else if (token === "{" || token === "}") {
      const isKept =
        token === "}" || (parentheses > 0 ? lexicon.opensList?.(tail) : lexicon.opensMembers(head));
      if (!isKept) at = endOf(token, start);
      // Only braces that were empty stay `{}`, which a signature may show as a default.
      write(
        isKept
          ? token
          : at - start === 2
            ? "{}"
            : `{ ${lexicon.filler?.(tail) ?? ""}${lineBreaks()}}`,
      );
      if (parentheses === 0) head = "";
    } else {
      at = endOf(token, start);
      const text = source.slice(start, at);
      if (token.startsWith("/")) result += text;
      else if (token === "`" || lexicon.keepsString?.(tail)) write(text);
      else write(`"""${lineBreaks()} """`);
    }
  }
  return result + source.slice(at);
}
