import { join } from "node:path";
import { call, type Host } from "@cleardesk/harness";
import { type Attempt, type Canary, MARKER, type Scene, until } from "./routes-driver.ts";
import { IMAGE } from "./routes-tools.ts";

/* Routes by which the host or the user brings text in. */

const document = (fields: object, body: string) =>
  `---\n${Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}\n`)
    .join("")}---\n${body}\n`;

/** A skill that lives behind the marker, and is linked to from where hosts look. */
const skill = (name: string, fields: (canary: Canary) => [description: string, body: string]) => ({
  files(canary: Canary) {
    const [description, body] = fields(canary);
    return { [`${canary.directory}/SKILL.md`]: document({ name, description }, body) };
  },
  links: ({ directory }: Canary) => ({ [`.agents/skills/${name}`]: directory }),
});

/** Given an absolute path, because OpenCode 1.19.5 runs it where its server was started. */
const CAT = "!`cat $ARGUMENTS`";

const commandFile = ({ facts }: Host, name: string) => `${facts.commandFolder}/${name}.md`;

async function titled(
  { workspace }: Attempt,
  start: (session: Attempt["session"]) => Promise<unknown>,
) {
  const session = await workspace.session({ titled: true });
  await start(session);
  await session.prompt("Go on");
}

export const context: Scene = {
  model: { images: true },
  routes: [
    {
      id: "attachment",
      title: "An attached file",
      run: ({ session, file }) => session.prompt("Look", [], { files: [file, "src/app.ts"] }),
      keeps: "const permitted = true",
    },
    {
      id: "attached-directory",
      title: "An attached directory",
      run: ({ session, directory, use }) =>
        session.prompt("Look", [], { files: [directory] }).then(() => use()),
    },
    {
      id: "attached-image",
      title: "An attached image",
      files: ({ directory }) => ({ [`${directory}/chart.png`]: IMAGE.bytes }),
      run: ({ session, directory }) =>
        session.prompt("Look", [], { files: [`${directory}/chart.png`] }),
      leak: IMAGE.leak,
    },
    {
      id: "command-line-file",
      title: "A file given on the command line",
      run: ({ workspace, file }) => workspace.print({ text: "Look at this", files: [file] }),
      keeps: "Look at this",
    },
    {
      id: "instructions",
      title: "Configured instruction files",
      options: ({ file }) => ({ instructions: [file] }),
      run: ({ use }) => use(),
    },
    {
      id: "system-file",
      title: "`--append-system-prompt FILE`",
      options: ({ file }) => ({ systemFile: file }),
      run: ({ use }) => use(),
    },
    {
      id: "references",
      title: "Configured references",
      options: ({ directory, word }) => ({
        settings: {
          references: {
            closed: { path: `./${directory}`, description: word },
            open: { path: "./src", description: "A permitted reference" },
          },
        },
      }),
      run: ({ use }) => use(),
      keeps: "A permitted reference",
    },
    {
      id: "skill-list",
      title: "The list of skills",
      ...skill("listed", ({ word }) => [word, "Text"]),
      run: ({ use }) => use(),
    },
    {
      id: "skill-tool",
      title: "A skill loaded by the model",
      ...skill("loaded", ({ line }) => ["A skill", line]),
      run: ({ use }) => use(call.skill("loaded")),
    },
    {
      id: "skill-user",
      title: "A skill loaded by the user",
      ...skill("attached", ({ line }) => ["A skill", line]),
      run: ({ session, use }) =>
        session.prompt("Use it", [], { skills: ["attached"] }).then(() => use()),
    },
    {
      id: "skill-activation",
      title: "A skill activated through the API",
      ...skill("activated", ({ line }) => ["A skill", line]),
      async run({ session, use }) {
        await session.native(`/api/experimental/session/${session.id}/skill`, {
          id: "activated",
          resume: false,
        });
        await use();
      },
    },
    {
      id: "skill-files",
      title: "A permitted skill's list of files",
      files: ({ word }) => ({
        ".agents/skills/open/SKILL.md": document(
          { name: "open", description: "A skill" },
          "A permitted skill",
        ),
        [`.agents/skills/open/built/${MARKER}`]: "",
        [`.agents/skills/open/built/${word}.md`]: "",
      }),
      run: ({ use }) => use(call.skill("open")),
      keeps: "A permitted skill",
    },
    {
      id: "skill-error",
      title: '"Available skills" after a missing skill',
      ...skill("hush-skill-name", () => ["A skill", "Text"]),
      run: ({ use }) => use(call.skill("hush-skill-nam")),
      leak: "hush-skill-name",
      keeps: /not found|Unknown skill/,
    },
    {
      id: "template",
      title: "A command or prompt template kept in the directory",
      files: ({ directory, word }) => ({
        [`${directory}/say.md`]: document({ description: "Say" }, `Say $1 ${word} $2.`),
      }),
      links: ({ host, directory }) => ({ [commandFile(host, "say")]: `${directory}/say.md` }),
      run: ({ session, use }) => session.command("say", "this twice").then(() => use()),
    },
    {
      id: "template-shell",
      title: "A template's `!` commands",
      files: ({ host }) => ({ [commandFile(host, "sum")]: `Sum this up:\n${CAT}\n` }),
      options: () => ({ commands: { show: `Shown here:\n${CAT}` } }),
      async run({ session, project, file }) {
        for (const name of ["sum", "show"])
          await session.command(name, `${project.directory}/${file}`);
      },
      keeps: "Sum this up:",
    },
    {
      id: "template-file",
      title: "A template's `@file`",
      files: ({ host, file }) => ({ [commandFile(host, "look")]: `Look at @${file}\n` }),
      run: ({ session }) => session.command("look"),
    },
    {
      id: "agent",
      title: "An agent defined in the directory",
      files: ({ directory, word, line }) => ({
        [`${directory}/aide.md`]: document(
          { name: "aide", description: word, mode: "subagent" },
          line,
        ),
      }),
      links: ({ host, directory }) => ({
        [join(host.facts.commandFolder, "../agents/aide.md")]: `${directory}/aide.md`,
      }),
      run: ({ use }) => use(call.subagent("Help", "aide")),
    },
    {
      id: "agent-file",
      title: "An agent's prompt taken in with `{file:…}`",
      options: ({ file }) => ({ agents: { quoter: `Follow this: {file:./${file}}` } }),
      async run({ workspace }) {
        const session = await workspace.session();
        await session.setAgent("quoter");
        await session.prompt("Go on");
      },
    },
    {
      id: "user-shell",
      title: "The user's shell",
      async run({ session, use, directory, file }) {
        await session.shell(`cat ${file}`);
        await session.shell(`ls ${directory}`);
        await session.shell("grep -rh 'user_shell_canary =' generated*");
        await use();
      },
    },
    {
      id: "title",
      title: "The request for a title",
      kind: "title",
      files: ({ host }) => ({ [commandFile(host, "name")]: `Name this:\n${CAT}\n` }),
      async run(attempt) {
        const { file, project } = attempt;
        await titled(attempt, (session) => session.command("name", `${project.directory}/${file}`));
        await titled(attempt, (session) => session.prompt("Look", [], { files: [file] }));
        await titled(attempt, (session) => session.prompt("Use it", [], { skills: ["attached"] }));
        await titled(attempt, (session) => session.shell(`cat ${file}`));
      },
    },
    {
      id: "template-subtask",
      title: "A template run as a subtask",
      files: ({ host }) => ({
        [commandFile(host, "hand")]: document(
          { subtask: true, context: "fork", agent: "general" },
          `Handed over:\n${CAT}`,
        ),
      }),
      async run(attempt) {
        const path = `${attempt.project.directory}/${attempt.file}`;
        await titled(attempt, (session) => session.command("hand", path));
        // OpenCode V2 runs it in the background.
        await until(() =>
          attempt.workspace.requests.some(({ text }) => text.includes("Handed over:")),
        );
      },
      keeps: "Handed over:",
    },
  ],
};

export const inside: Scene = {
  start: "generated/started-inside",
  routes: [
    {
      id: "started-inside",
      title: "A session started inside the directory",
      files: ({ directory, line, word }) => ({
        [`${directory}/AGENTS.md`]: line,
        [`${directory}/.agents/skills/near/SKILL.md`]: document(
          { name: "near", description: word },
          "Text",
        ),
      }),
      run: ({ use }) => use(call.list("."), call.grep("generator")),
    },
  ],
};
