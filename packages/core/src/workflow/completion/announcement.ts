const PROMISE =
  /^(?:(?:ok(?:ay)?|now|next|first|then|so|alright),? )*(?:let me|let's|i'll|i will|i'm going to|i am going to)(?: (?:now|first|just|quickly|go ahead and))* (?:check|read|look|run|fix|update|edit|search|inspect|open|create|write|implement|add|change|examine|start|apply|verify|test|try|do|make|proceed|continue|investigate)\b/;
const CONDITION =
  /\?|\b(?:if|once|when|after|unless|until|later|as soon as|confirm\w*|approv\w*)\b/;

/**
 * Whether a reply's last sentence seems to announce an action. It knows English only, and can take a
 * request for approval for one, so nothing that rests on it may approve anything.
 */
export function announcesAction(text: string): boolean {
  const sentences = text
    .trim()
    .slice(-400)
    .split(/(?<=[.!?])\s+|\n/);
  const last = (sentences.at(-1) ?? "").toLowerCase().replaceAll("\u2019", "'").trim();
  return PROMISE.test(last) && !CONDITION.test(last);
}
