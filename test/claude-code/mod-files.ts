/** The files of a Claude Code plugin whose mod registers these hooks with `on`. */
export const modFiles = (name: string, hooks: string): Record<string, string> => ({
  ".claude-plugin/plugin.json": JSON.stringify({ name }),
  "hooks/hooks.json": '{ "modules": ["./register.js"] }',
  "hooks/register.js": `export function register(on) {\n${hooks}\n}\n`,
});
