import { join } from "node:path";
import { readConfigText } from "@cleardesk/core/config";
import { isWithin, nameOf } from "@cleardesk/core/paths";
import { z } from "zod";
import { type Candidate, DISPOSABLE } from "./candidate.ts";
import { readJson } from "./json-file.ts";

/* What the project already keeps from other agents. All of these use .gitignore's patterns. */

const IGNORE_FILES = [".cursorignore", ".aiderignore", ".geminiignore"];
const CLAUDE_SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];

const settings = z.object({
  permissions: z.object({ deny: z.array(z.unknown()) }).catch({ deny: [] }),
});

/** Tools' own folders, which such lists name only to keep an index small. */
const CACHE = /^(\.(git|next|nuxt|turbo|cache|gradle|tox|\w+_cache)|out)$/;
const EVERYTHING = /^(\*\*\/)?\*\*?(\.\*)?$/;
const SECRET = /env\b|secret|credential|key|token|passw|private|\.(pem|p12|pfx|tfvars)/i;

export function readIgnoreFiles(root: string): Candidate[] {
  return [
    ...IGNORE_FILES.flatMap((file) => {
      const text = readConfigText(join(root, file), { allowBadBytes: true });
      const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
      const globs = lines.filter((line) => line && !line.startsWith("#")).flatMap(toGlob);
      return candidatesOf(globs, file, (glob) => SECRET.test(glob));
    }),
    ...CLAUDE_SETTINGS.flatMap((file) => {
      const { deny } = readJson(join(root, file), settings.parse).permissions;
      const globs = deny.flatMap((rule) => deniedRead(String(rule), root)).flatMap(toGlob);
      return candidatesOf(globs, file, () => true);
    }),
  ];
}

/** In `Read(PATTERN)`, `//` starts an absolute path and `~/` one in the home folder. */
function deniedRead(rule: string, root: string): string[] {
  const pattern = /^\s*Read\((.+)\)\s*$/.exec(rule)?.[1]?.trim();
  if (!pattern || pattern.startsWith("~")) return [];
  if (!pattern.startsWith("//")) return [pattern];
  if (pattern.startsWith("//**/")) return [pattern.slice(2)];
  return isWithin(pattern.slice(1), root) ? [`/${nameOf(pattern.slice(1), root)}`] : [];
}

/** Git matches a pattern at any depth unless it has a slash before its end. */
function toGlob(pattern: string): string[] {
  const [, sign = "", rest = ""] = /^(!?)(.*?)\/?$/.exec(pattern) ?? [];
  const plain = rest.replace(/\\([*?[\]])|([{}])/g, "[$1$2]").replace(/\\([ #!])/g, "$1");
  const glob = plain.includes("/") ? plain.replace(/^\.?\//, "") : `**/${plain}`;
  const isUsable = plain !== "" && !/^(\.?$|~\/|!)|(^|\/)\.\.(\/|$)|\\/.test(glob);
  return isUsable ? [sign + glob] : [];
}

function candidatesOf(
  globs: string[],
  file: string,
  isSecret: (glob: string) => boolean,
): Candidate[] {
  const exceptions = globs.filter((glob) => glob.startsWith("!"));
  const groups = { secret: [] as string[], plain: [] as string[], broad: [] as string[] };
  for (const glob of new Set(globs.filter((one) => !exceptions.includes(one)))) {
    const last = glob.replace(/(\/\*+)+$/, "").replace(/.*\//, "");
    // Excluding these would stop the model from reading a dependency or clearing a build.
    const isBroad = EVERYTHING.test(glob) || DISPOSABLE.test(last) || CACHE.test(last);
    groups[isBroad ? "broad" : isSecret(glob) ? "secret" : "plain"].push(glob);
  }
  const entry = (files: string[]) => ({
    files: [...files, ...exceptions],
    guidance: `Listed in ${file}. If you need something from it, ask the user.`,
    reason: `from ${file}`,
    isSure: true,
  });
  const doubt = `from ${file}, but dependencies, build output or the whole project`;
  return [
    { ...entry(groups.secret), assist: false },
    entry(groups.plain),
    { ...entry(groups.broad), reason: doubt, isSure: false },
  ].filter(({ files }) => files.length > exceptions.length);
}
