/** Where Pi skips a project's `.pi`, the guard that lies there still shows that it was set up. */
const IN_OWN_PROJECTS = `import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function usesCleardesk(directory) {
  const has = (name) => existsSync(join(directory, name));
  if (has("cleardesk.json")) return has(".pi/extensions/cleardesk-guard.js");
  const isTop = has(".git") || directory === dirname(directory);
  return !isTop && usesCleardesk(dirname(directory));
}`;

/** The load guard. It is text because it must run when nothing of Cleardesk can be imported. */
const guardText = (
  scope: string,
  advice: string,
): string => `// Written by \`cleardesk init\`. The host carries on silently when a plugin fails to load, and this
// file stops its model requests instead. Delete it to work without Cleardesk.
${scope}

// Pi numbers commands that share a name.
const isCleardesk = ({ name, source }) =>
  source === "extension" && name.split(":")[0] === "context-discard";

export default function guard(pi) {
  function stops(context) {
    if (pi.getCommands().some(isCleardesk)) return false;
    if (!usesCleardesk(context.cwd)) return false;
    const message =
      "Cleardesk did not load, so this request was not sent. " +
      "${advice} " +
      \`To work without Cleardesk, delete \${fileURLToPath(import.meta.url)}.\`;
    if (context.hasUI) context.ui.notify(message, "error");
    else console.error(message);
    return true;
  }

  // Pi sends the request even if a hook throws.
  pi.on("context_with_system", (_event, context) => {
    if (!stops(context)) return undefined;
    context.abort();
    return { messages: [{ role: "system", content: "", timestamp: 0 }] };
  });
  for (const event of ["session_before_compact", "session_before_tree"])
    pi.on(event, (_event, context) => (stops(context) ? { cancel: true } : undefined));
}
`;

export const GUARD = guardText(
  IN_OWN_PROJECTS,
  "Start Pi beside cleardesk.json and trust the project (/trust, or --approve). If that is not the cause, run `cleardesk doctor`.",
);

export const GLOBAL_GUARD = guardText(
  'import { fileURLToPath } from "node:url";\n\nconst usesCleardesk = () => true;',
  "Run `cleardesk doctor` for the cause, or `cleardesk init --global` to mend the set-up.",
);
