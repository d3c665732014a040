import { createServer, type Server } from "node:http";
import { buffer } from "node:stream/consumers";
import {
  type Data,
  type EventName,
  messageOf,
  type Outcome,
  piecesOf,
  type ToChild,
  type ToMod,
} from "../link/protocol.ts";
import { HostCall } from "./call.ts";

export type Handlers<Names extends EventName = EventName> = {
  [Name in Names]: (call: HostCall, data: Data<Name>, callId: string) => Promise<Outcome<Name>>;
};

const NOTHING: ToMod = { errands: [] };

const describe = (error: unknown): string =>
  messageOf(error).replace(/^(?!Cleardesk)/, "Cleardesk: ");

/** The child's end of `mod/child.ts`. */
export function serve(handlers: Handlers): Server {
  const calls = new Map<string, HostCall>();
  /** By message: the pieces that have arrived, and then those of the reply that have yet to go. */
  const pieces = new Map<string, string[]>();

  async function receive(message: ToChild): Promise<ToMod> {
    if (message.type === "open") {
      const opened = new HostCall(message.origin);
      calls.set(message.call, opened);
      opened.run(
        () => handlers[message.event](opened, message.data as never, message.call),
        describe,
      );
    }
    const call = calls.get(message.call);
    if (message.type === "cancel") call?.cancel();
    if (message.type === "done") call?.settle(message.errand, message.value, message.error);
    if (!call || message.type === "cancel" || message.type === "done") return NOTHING;
    const reply = await call.reply();
    if (reply.end) calls.delete(message.call);
    return reply;
  }

  // With a timeout, the server could close a connection just as the mod reuses it.
  return createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const [, id = "", part] = request.url?.split("/") ?? [];
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    let held = pieces.get(id) ?? [];
    if (part !== "more") held.push(body.toString());
    if (part === "last") {
      const message: ToChild = JSON.parse(held.join(""));
      response.on("close", () => {
        if (response.writableEnded) return;
        calls.get(message.call)?.cancel();
        calls.delete(message.call);
      });
      held = piecesOf(JSON.stringify(await receive(message)));
    }
    const piece = part === "piece" ? "" : held.shift();
    if (held.length > 0) pieces.set(id, held);
    else pieces.delete(id);
    response.writeHead(held.length > 0 ? 206 : 200).end(piece);
  });
}
