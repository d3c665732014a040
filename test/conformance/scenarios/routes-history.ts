import { call } from "@cleardesk/harness";
import { filler } from "../scenario.ts";
import type { Attempt, Scene } from "./routes-driver.ts";

/* Routes by which text from before a marker could return. */

/** Brings the canary into the history in each way that the model can, and only then closes it. */
async function remember({ session, file, line, close }: Attempt): Promise<void> {
  await session.prompt(`Remember ${file}`, [
    { calls: [call.read(file), call.shell(`cat ${file}`), call.grep("generator", { path: file })] },
    { text: `It says:\n${line}`, calls: [call.edit(file, line, `${line}\n`)] },
  ]);
  await session.prompt(filler("later"));
  close();
}

export const history: Scene = {
  unmarked: true,
  config: { shell: "screened" },
  routes: [
    {
      id: "history",
      title: "History older than the marker",
      run: (attempt) => remember(attempt).then(() => attempt.use()),
    },
    {
      id: "side-question",
      title: "A side question about older history",
      run: (attempt) => remember(attempt).then(() => attempt.session.generate("What was it?")),
    },
    {
      id: "branch-summary",
      kind: "summary",
      title: "The summary of an older branch",
      async run(attempt) {
        await remember(attempt);
        await attempt.session.navigate(attempt.file, { summarize: true });
        await attempt.use();
      },
    },
    {
      id: "compaction",
      title: "Compaction of older history, and `recall` after it",
      async run(attempt) {
        const { session, use, file } = attempt;
        await remember(attempt);
        await session.compact();
        await use(
          call.tool("recall", { search: "generator wrote" }),
          call.tool("recall", { search: file }),
        );
      },
    },
  ],
};

export const modelSummary: Scene = {
  unmarked: true,
  config: { shell: "screened", compaction: "model" },
  routes: [
    {
      id: "model-summary",
      kind: "summary",
      title: 'The summary request under `compaction: "model"`',
      run: (attempt) => remember(attempt).then(() => attempt.session.compact()),
    },
  ],
};
