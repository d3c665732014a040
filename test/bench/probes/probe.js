// Two copies of this plugin stand around the one under test. The first puts a long history into
// the request and starts the clock; the second stops it and puts the short one back.
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";

globalThis.probe ??= {};
const shared = globalThis.probe;

/** CPU milliseconds: of the thread that the request waits for, and with the engine's other threads. */
function now() {
  // In this order, since Linux brings the thread's figure up to date for the other call.
  const all = process.cpuUsage();
  return [process.threadCpuUsage(), all].map(({ user, system }) => (user + system) / 1000);
}
const spentSoFar = () => now().map((time, at) => shared.spent[at] + time - shared.start[at]);

const text = (word, bytes) =>
  `${word} is a line of ordinary width in an ordinary file\n`.repeat(bytes / 56);

/** Every third result is a 3.5 kB read, and the user speaks every 20 exchanges. */
function* exchanges(messages) {
  for (let at = 0, count = 0; count < messages; at++) {
    const user = at % 20 === 0 ? `Request ${at}` : undefined;
    const path = `src/file${at % 50}.ts`;
    const step = [
      { tool: "read", path, output: text(`read${at}`, 3500) },
      {
        tool: "edit",
        path,
        old: text(`old${at}`, 300),
        next: text(`new${at}`, 400),
        output: "Edited",
      },
      { tool: "shell", command: `npm test -- ${at}`, output: text(`test${at}`, 600) },
    ][at % 3];
    count += user ? 3 : 2;
    yield { id: `call_${at}`, user, prose: `Step ${at}`, ...step };
  }
}

const SHAPES = {
  pi: ({ id, user, prose, tool, path, old, next, command, output }) => {
    const name = tool === "shell" ? "bash" : tool;
    const args = {
      read: { path },
      edit: { path, edits: [{ oldText: old, newText: next }] },
      shell: { command },
    }[tool];
    return [
      ...(user ? [{ role: "user", content: [{ type: "text", text: user }] }] : []),
      {
        role: "assistant",
        stopReason: "toolUse",
        content: [
          { type: "text", text: prose },
          { type: "toolCall", id, name, arguments: args },
        ],
      },
      {
        role: "toolResult",
        toolCallId: id,
        toolName: name,
        content: [{ type: "text", text: output }],
        isError: false,
      },
    ];
  },
  v2: ({ id, user, prose, tool, path, old, next, command, output }) => {
    const input = {
      read: { path },
      edit: { path, oldString: old, newString: next },
      shell: { command },
    }[tool];
    return [
      ...(user ? [{ role: "user", metadata: {}, content: [{ type: "text", text: user }] }] : []),
      {
        role: "assistant",
        content: [
          { type: "text", text: prose },
          { type: "tool-call", id, name: tool, input },
        ],
      },
      {
        role: "tool",
        content: [{ type: "tool-result", id, name: tool, result: { type: "text", value: output } }],
      },
    ];
  },
  v1: ({ id, user, prose, tool, path, old, next, command, output }, first) => {
    const input = {
      read: { filePath: path },
      edit: { filePath: path, oldString: old, newString: next },
      shell: { command },
    }[tool];
    const { sessionID, model, time } = first.info;
    const state = { status: "completed", input, output, metadata: {}, time: { start: 1, end: 2 } };
    const tokens = { input: 0, output: 0, reasoning: 0, cache: { read: 0, write: 0 } };
    const part = (fields) => ({
      id: `prt_${id}_${fields.type}`,
      sessionID,
      messageID: `msg_${id}`,
      ...fields,
    });
    return [
      ...(user
        ? [
            {
              info: { ...first.info, id: `msg_${id}_user` },
              parts: [part({ type: "text", text: user })],
            },
          ]
        : []),
      {
        info: {
          id: `msg_${id}`,
          role: "assistant",
          sessionID,
          ...model,
          time,
          tokens,
          finish: "tool-calls",
        },
        parts: [
          part({ type: "step-start" }),
          part({ type: "text", text: prose }),
          part({ type: "tool", callID: id, tool: tool === "shell" ? "bash" : tool, state }),
        ],
      },
    ];
  },
};

function begin(shape, directory, messages) {
  const count = Number(readFileSync(join(directory, "messages.txt"), "utf8"));
  const history = [...exchanges(count)].flatMap((exchange) => SHAPES[shape](exchange, messages[0]));
  // On V2 the plugin asks the host how the latest reply ended, so that reply needs its real id.
  const isReply = ({ role }) => role === "assistant";
  if (shape === "v2") history.findLast(isReply).id = messages.findLast(isReply)?.id;
  shared.original = [...messages];
  // Through JSON, so that the strings are new ones, as a host's are.
  const long = [
    ...messages.filter(({ role }) => role === "system"),
    ...JSON.parse(JSON.stringify(history)),
  ];
  shared.spent = [0, 0];
  shared.start = now();
  return long;
}

function end(directory) {
  appendFileSync(join(directory, "times.txt"), `${JSON.stringify(spentSoFar())}\n`);
}

function replace(list, messages) {
  list.length = 0;
  for (const message of messages) list.push(message);
}

export function opencodeProbe(isFirst) {
  return {
    id: `probe-${isFirst}`,
    async setup(context) {
      await context.session?.hook("context", (event) => {
        if (!isFirst) end(context.location.directory);
        event.messages = isFirst
          ? begin("v2", context.location.directory, event.messages)
          : shared.original;
      });
    },
    server: async ({ directory }) => ({
      async "experimental.chat.messages.transform"(_input, { messages }) {
        if (!isFirst) shared.spent = spentSoFar();
        replace(messages, isFirst ? begin("v1", directory, messages) : shared.original);
      },
      async "experimental.chat.system.transform"() {
        if (isFirst) shared.start = now();
        else end(directory);
      },
    }),
  };
}

export const piProbe = (isFirst) => (pi) =>
  pi.on("context_with_system", ({ messages }, { cwd }) => {
    if (!isFirst) end(cwd);
    return { messages: isFirst ? begin("pi", cwd, messages) : shared.original };
  });
