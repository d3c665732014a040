import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Bridge } from "./bridge.ts";

/** Tells core which user messages Pi made from a prompt template. */
export function registerRoutes(pi: ExtensionAPI, bridge: Bridge): void {
  /** Inputs that have yet to become messages. Those typed during a turn wait in a queue. */
  const templates: string[] = [];
  const typed = new Set<string>();

  // 1.11.0 calls this before it expands a template, and leaves no trace of it in the message.
  pi.on("input", ({ text }) => {
    const name = /^\/(\S+)/.exec(text)?.[1];
    const command = name ? pi.getCommands().find((known) => known.name === name) : undefined;
    if (command?.source === "prompt") templates.push(command.sourceInfo.path);
    else if (!command) typed.add(text);
  });

  pi.on("message_end", async ({ message }, context) => {
    if (message.role !== "user") return;
    const [first] = [message.content].flat();
    const text = typeof first === "string" ? first : first?.type === "text" ? first.text : "";
    if (typed.delete(text) || text.startsWith("<skill name=")) return;
    const path = templates.shift();
    if (path === undefined) return;
    const { desk, id } = bridge.enter(context);
    // A template of Pi's runs no command and reads no file, so all of it is as the user wrote it.
    await desk.observe(id, { type: "message", origin: "template", text, path, typed: text });
  });

  pi.on("agent_settled", () => {
    templates.length = 0;
    typed.clear();
  });
}
