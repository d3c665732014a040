// https://ai.google.dev/gemini-api/docs/thought-signatures, as Gemini 3 and later enforce it.
import { type Message, mergeRuns, type Protocol, promptTokens, textOf } from "./protocol.ts";
import { sign, verify } from "./signature.ts";

interface Part {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: { id?: string; name: string; args?: Record<string, unknown> };
  functionResponse?: { id?: string; name: string; response: Record<string, unknown> };
}

interface Body {
  systemInstruction?: { parts: Part[] };
  contents: { role: "user" | "model"; parts: Part[] }[];
  tools?: { functionDeclarations?: { name: string }[] }[];
}

/** The values that Google documents for calls which the model did not make. */
const STAND_INS = ["skip_thought_signature_validator", "context_engineering_is_the_way_to_go"];

function toMessages({ role, parts }: Body["contents"][number]): Message[] {
  // Ids are optional: without them, responses answer calls in order.
  let position = 0;
  const idOf = ({ id, name }: { id?: string; name: string }) => id ?? `${name}#${position++}`;
  return parts.map(({ text = "", thought, functionCall: call, functionResponse: result }) => {
    if (call) {
      return {
        role: "assistant",
        text,
        calls: [{ id: idOf(call), name: call.name, args: call.args ?? {} }],
      };
    }
    if (result) {
      const { output, content, error } = result.response;
      const value = output ?? content ?? error ?? result.response;
      const text = typeof value === "string" ? value : JSON.stringify(value);
      return { role: "tool", text, callId: idOf(result) };
    }
    return { role: role === "model" ? "assistant" : "user", text: thought ? "" : text };
  });
}

function findFault({ contents }: Body): string | undefined {
  const signatures = contents.flatMap(({ parts }) =>
    parts.flatMap((part) => part.thoughtSignature ?? []),
  );
  if (signatures.some((signature) => !STAND_INS.includes(signature) && !verify(signature))) {
    return "Corrupted thought signature";
  }
  const turnStart = contents.findLastIndex(
    ({ role, parts }) => role === "user" && !parts.some((part) => part.functionResponse),
  );
  // Of parallel calls, only the first is signed.
  const unsigned = contents
    .slice(turnStart + 1)
    .map(({ parts }) => parts.find((part) => part.functionCall))
    .find((part) => part && !part.thoughtSignature);
  return unsigned && `Function call ${unsigned.functionCall?.name} is missing a thought_signature`;
}

export const gemini: Protocol<Body> = {
  read: ({ systemInstruction, contents, tools = [] }) => ({
    system: textOf(systemInstruction?.parts),
    tools: tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
    messages: mergeRuns(contents.flatMap(toMessages)),
  }),

  check: (body) => ({ rejected: findFault(body) }),

  stream({ id, text, thinking, calls, usage }) {
    const parts: Part[] = [
      ...(thinking ? [{ text: thinking, thought: true }] : []),
      ...(text ? [{ text }] : []),
      ...calls.map((functionCall, index) => ({
        functionCall,
        ...(index === 0 && { thoughtSignature: sign({ id }) }),
      })),
    ];
    const usageMetadata = {
      promptTokenCount: promptTokens(usage),
      cachedContentTokenCount: usage.cacheRead,
      candidatesTokenCount: usage.output,
      totalTokenCount: promptTokens(usage) + usage.output,
    };
    return [
      { candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }], usageMetadata },
    ];
  },
};
