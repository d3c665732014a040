import { extname } from "node:path";

export interface Secret {
  /** One-based. */
  readonly line: number;
  /** The scanner's name for the shape, such as `github` or `privatekey`. Never the value. */
  readonly kind: string;
}

const RULE_PREFIX = "@secretlint/secretlint-rule-";

let scanner: ReturnType<typeof loadScanner> | undefined;

/**
 * Finds credentials in text. `path` only selects the rules for that type of file; nothing is read.
 * A `secretlint-disable` comment in the text counts only if `trustComments` is set.
 */
export async function findSecrets(
  text: string,
  path: string,
  { trustComments = false } = {},
): Promise<Secret[]> {
  scanner ??= loadScanner();
  const { lintSource, rules, withComments } = await scanner;
  // The rule for `.p12` files opens the path itself.
  const ext = extname(path) === ".p12" ? "" : extname(path);
  const { messages } = await lintSource({
    source: { content: text, filePath: path, ext, contentType: "text" },
    options: { config: { rules: trustComments ? withComments : rules }, noPhysicFilePath: true },
  });
  return messages
    .filter(({ messageId }) => messageId !== "AWSAccountID")
    .map(({ loc, ruleId }) => ({ line: loc.start.line, kind: ruleId.replace(RULE_PREFIX, "") }));
}

async function loadScanner() {
  const [{ lintSource }, { secretLintProfiler }, preset] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/profiler"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  // On by default, it keeps every timing mark for the life of the process.
  secretLintProfiler.setEnabled(false);
  // The option turns on AWS key ids, and with them account numbers, which are no secret.
  const options = { enableIDScanRule: true };
  const withComments = preset.rules.map((rule) => ({ id: rule.meta.id, rule, options }));
  const rules = withComments.filter(({ id }) => id !== `${RULE_PREFIX}filter-comments`);
  return { lintSource, rules, withComments };
}
