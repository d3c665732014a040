/** 1,000 files of about 5 kB: seven in ten are instructions, each with patterns of its own. */
export function guidanceFiles(): Record<string, string> {
  const entries = Array.from({ length: 1000 }, (_, n) => {
    const [file, fields] = [
      [`agents/a${n}.agent.md`, "tools: [read, search]"],
      [`prompts/p${n}.prompt.md`, "agent: agent"],
      [`skills/s${n}/SKILL.md`, `name: s${n}`],
    ][n % 10] ?? [
      `instructions/i${n}.instructions.md`,
      `applyTo: "pkg${n}/**/*.{ts,tsx}, **/*.e${n}, **/*.sql"`,
    ];
    const rules = Array.from(
      { length: 60 },
      (_, r) =>
        `- Keep \`part${r}\` of module ${n} small, and test it before each change is merged.`,
    );
    const head = `---\ndescription: Conventions for module ${n}\n${fields}\n---`;
    return [`.github/${file}`, `${head}\n${rules.join("\n")}\n`];
  });
  return Object.fromEntries(entries);
}
