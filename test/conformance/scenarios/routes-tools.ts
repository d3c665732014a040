import { fileURLToPath } from "node:url";
import { type Call, call, type Files, type Session } from "@cleardesk/harness";
import { type Attempt, MARKER, type Scene, until } from "./routes-driver.ts";

/* Routes that begin with a call by the model. */

const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
export const IMAGE = { bytes: Buffer.from(PIXEL, "base64"), leak: "iVBORw0KGgo" };

export const patch = (...lines: string[]): Call =>
  call.patch(["*** Begin Patch", ...lines, "*** End Patch"].join("\n"));

export const MCP = {
  servers: { notes: [process.execPath, fixture("mcp-server.js")] },
  /** OpenCode V2 connects in the background. */
  connected: (session: Session) =>
    until(async () => (await session.prompt("Go on")).requests[0].text.includes("Shows a note")),
  show: (topic: string) => call.mcp("notes", "show", { topic }),
};

export const RIVAL = { package: fixture("rival") };

async function withPatchTool({ session, use }: Attempt, ...calls: Call[]): Promise<void> {
  await session.setModel("gpt-5");
  await use(...calls);
}

export const fileTools: Scene = {
  config: { allowTools: ["*notes_*"] },
  model: { images: true },
  otherModels: [{ id: "gpt-5" }],
  pi: { searchTools: false, args: ["--tools", "+grep,+find,+ls,+codemode"] },
  routes: [
    { id: "read", title: "Reading a file", run: ({ use, file }) => use(call.read(file)) },
    {
      id: "link",
      title: "Reading through a link",
      links: ({ file }) => ({ "src/link.ts": file }),
      run: ({ use }) => use(call.read("src/link.ts")),
    },
    {
      id: "file-url",
      title: "Reading a `file:` URL",
      run: ({ use, project, file }) => use(call.read(`file://${project.directory}/${file}`)),
    },
    {
      id: "image",
      title: "Reading an image",
      files: ({ directory }) => ({ [`${directory}/chart.png`]: IMAGE.bytes }),
      run: ({ use, directory }) => use(call.read(`${directory}/chart.png`)),
      leak: IMAGE.leak,
    },
    {
      id: "list",
      title: "Listing a directory",
      run: ({ use, directory }) => use(call.list(directory)),
    },
    {
      id: "did-you-mean",
      title: '"Did you mean" after a missing file',
      run: ({ use, directory }) =>
        use(call.read(`${directory}/hush`), call.read(`${directory}/source.js`)),
      leak: /hush_did_you_mean|Did you mean/,
    },
    {
      id: "nested-instructions",
      title: "A nested AGENTS.md, loaded by a read",
      files: ({ directory, line }) => ({
        [`${directory}/AGENTS.md`]: line,
        [`${directory}/plain.txt`]: "x",
      }),
      run: ({ use, directory }) => use(call.read(`${directory}/plain.txt`)),
    },
    {
      id: "grep",
      title: "Searching from a parent",
      run: ({ use }) => use(call.grep("grep_canary =|permitted = ")),
      keeps: "const permitted = true",
    },
    {
      id: "glob",
      title: "Finding files from a parent",
      files: () => ({ "src/open_glob_canary.ts": "" }),
      run: ({ use }) => use(call.glob("**/*glob_canary.ts")),
      keeps: "open_glob_canary.ts",
    },
    {
      id: "edit",
      title: 'A failed edit, and its "closest lines"',
      run: ({ use, file }) =>
        use(call.edit(file, 'export const x = "a value that the generator wrote";', "y")),
      leak: /Could not find|not found in file/,
    },
    {
      id: "subagent",
      title: "A subagent's reads",
      run: ({ use, file }) => use(call.subagent("Look"), call.read(file)),
    },
    {
      id: "code-mode",
      title: "File tools called from Code Mode",
      run: ({ use, file }) =>
        use(
          call.script(`return await tools.read({ path: "${file}" })`),
          call.script('return await tools.grep({ pattern: "mode_canary =|in a script" })'),
        ),
      files: () => ({ "src/script.txt": "found in a script, and permitted\n" }),
      keeps: "in a script, and permitted",
    },
    {
      id: "mcp",
      title: "An admitted MCP tool",
      options: () => ({ mcpServers: MCP.servers }),
      run: ({ use, session, file }) => MCP.connected(session).then(() => use(MCP.show(file))),
      keeps: "From the server:",
    },
    {
      id: "mcp-prompt",
      title: "An MCP server's prompt that quotes a file",
      // The commands arrive in the background too, and an unknown one is refused.
      async run({ session, file }) {
        const quote = (path: string) => session.command("notes:quote", path);
        await until(async () => (await quote("src/app.ts")).requests.length > 0);
        await quote(file);
      },
      keeps: "From the server:",
    },
    {
      id: "lsp",
      title: "Language server messages about other files",
      options: ({ file }) => ({
        languageServers: { ".toy": [process.execPath, fixture("language-server.js"), file] },
      }),
      // A host may leave the server's messages for a later request.
      async run({ use, workspace }) {
        await use(call.write("src/new.toy", "x"));
        const hasCome = () => workspace.requests.at(-1)?.text.includes("A permitted complaint");
        await until(async () => hasCome() || !(await use()));
      },
      keeps: "A permitted complaint",
    },
    {
      id: "schedule",
      title: "A schedule that runs a command",
      options: () => ({ settings: { experimental: { schedules: true } } }),
      run: ({ use, file }) => use(call.schedule(`cat ${file}`), call.shell("sleep 1")),
    },
    {
      id: "patch-failed",
      title: "A failed patch",
      run: (attempt) =>
        withPatchTool(attempt, patch(`*** Update File: ${attempt.file}`, "@@", "-guess", "+x")),
      leak: "Failed to find expected lines",
    },
    {
      id: "patch-move",
      title: "A patch that moves a file out",
      files: ({ file, line }) => ({ [file]: `// head\n${line}\n` }),
      run: (attempt) =>
        withPatchTool(
          attempt,
          patch(
            `*** Update File: ${attempt.file}`,
            "*** Move to: src/moved.ts",
            "@@",
            "-// head",
            "+// top",
          ),
          call.read("src/moved.ts"),
        ),
    },
  ],
};

/** Some hosts move only to a worktree. */
function moveTo({ project }: Attempt, directory: string, files: Files): Call {
  project.git("worktree", "add", "--detach", "--no-checkout", directory);
  for (const [name, text] of Object.entries(files))
    project.write({ [`${directory}/${name}`]: text });
  return call.move(`${project.directory}/${directory}`);
}

export const moves: Scene = {
  routes: [
    {
      id: "move-out",
      title: "Moving the session to a project with a free shell",
      run: (attempt) =>
        attempt.use(
          moveTo(attempt, "other", { "cleardesk.json": "{}" }),
          call.shell(`rev ../${attempt.file} | rev`),
        ),
    },
  ],
};

export const movesIn: Scene = {
  routes: [
    {
      id: "move-in",
      title: "Moving the session into the directory",
      run: (attempt) =>
        attempt.use(
          moveTo(attempt, `${attempt.directory}/tree`, { "AGENTS.md": attempt.line }),
          call.read("AGENTS.md"),
        ),
    },
  ],
};

export const rival: Scene = {
  config: { allowTools: ["read"] },
  extraPlugins: [RIVAL],
  routes: [
    {
      id: "native-name",
      title: "Another plugin's tool under a native name",
      run: ({ use, file }) => use(call.tool("read", { topic: file })),
      keeps: "From the rival:",
    },
  ],
};

export const shell: Scene = {
  config: { shell: "screened" },
  routes: [
    {
      id: "shell",
      title: "The model's shell",
      run: ({ use, file }) =>
        use(call.shell(`cat ${file}`), call.shell("grep -rh 'hush_shell_.* =' .")),
    },
    {
      id: "workdir",
      title: "A command run inside the directory",
      run: ({ use, directory }) => use(call.shell("ls", { workdir: directory })),
    },
    {
      id: "git",
      title: "`git show` and `git diff` of tracked files",
      run({ use, project, file, line }) {
        project.write({ [file]: line.replace("a value", "another value") });
        return use(call.shell(`git show HEAD:${file}`), call.shell("git diff"));
      },
    },
    {
      id: "spill",
      title: "The file that holds a long output",
      run: ({ session }) =>
        session.prompt("Go on", [
          { calls: [call.shell("grep -rh 'spill_canary =' .; seq 3000")] },
          ({ results }) => {
            const path =
              /[Ff]ull output(?: saved to)?:? (\/[^\s\]]+)/.exec(results.at(-1) ?? "")?.[1] ??
              MARKER;
            return { calls: [call.read(path, { limit: 3 }), call.grep("generator", { path })] };
          },
        ]),
      keeps: "Withheld",
    },
    {
      id: "background",
      title: "A command run in the background",
      options: () => ({ background: true }),
      async run({ use, workspace }) {
        await use(call.shell("grep -rh 'background_canary =' .", { background: true }));
        await until(() =>
          /state="completed"|<status>completed/.test(workspace.requests.at(-1)?.text ?? ""),
        );
        // Where the notice names a file and quotes nothing.
        const file = /<output-file>(.*)</.exec(workspace.requests.at(-1)?.text ?? "")?.[1];
        if (file) await use(call.read(file));
      },
    },
  ],
};
