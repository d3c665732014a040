import type { Fact } from "../../journal/format/receipt.ts";

/** A text that the model wrote. */
export interface Claim {
  readonly fact: Fact & { kind: "claim" };
  /** The number of the user's message that answered it in a few words. */
  readonly answer: number | undefined;
  /** That answer was no new question. */
  readonly isAccepted: boolean;
}

/** Says how early a claim gets room in a receipt. */
type Worth = "approved" | "thinkingAloud" | "earlierClaim";

/** A message up to this long is a mere reply, and a claim a mere remark. */
const SHORT = { reply: 300, remark: 160 };
const MOST = { latest: 2, earlier: 6, remarks: 12 };

const isList = ({ fact }: Claim) => (fact.text.match(LIST_ITEM)?.length ?? 0) >= 3;
const LIST_ITEM = /^[ \t#*]{0,8}(?:[-*•] |\d+[.)]|step \d)/gim;
/** Words that mark a plan, a diagnosis and a list of what is left. A miss only costs a claim its rank. */
const CUES = [
  /\bplan\b/i,
  /\b(?:cause|because|diagnosis|culprit|the (?:bug|problem|issue) is)\b/i,
  /\b(?:remain(?:s|ing)|left|to ?do|still (?:need|to)|next steps?)\b/i,
];

/** The claims that a colleague would need to take over, in order. */
export function chooseClaims(facts: readonly Fact[]): (Claim & { worth: Worth })[] {
  const claims = claimsIn(facts);
  const isLong = ({ fact }: Claim) => fact.text.length > SHORT.remark;
  const [long, remarks] = [claims.filter(isLong), claims.filter((claim) => !isLong(claim))];
  const accepted = claims.filter((claim) => claim.isAccepted && (isLong(claim) || isList(claim)));
  const byWorth: [Worth, (Claim | undefined)[]][] = [
    ["approved", [accepted.at(-1), accepted.findLast(isList)]],
    [
      "thinkingAloud",
      [
        ...long.slice(-MOST.latest),
        ...claims.slice(-MOST.latest),
        claims.findLast(isList),
        ...CUES.map((cue) => claims.findLast(({ fact }) => cue.test(fact.text))),
      ],
    ],
    [
      "earlierClaim",
      [
        ...accepted.slice(-MOST.earlier),
        ...long.slice(-MOST.earlier),
        ...remarks.slice(-MOST.remarks),
      ],
    ],
  ];
  return claims.flatMap((claim) => {
    const [worth] = byWorth.find(([, chosen]) => chosen.includes(claim)) ?? [];
    return worth ? { ...claim, worth } : [];
  });
}

/** Of a text that the model repeats, only the last. */
function claimsIn(facts: readonly Fact[]): Claim[] {
  const talk = facts.filter(({ kind }) => kind === "claim" || kind === "words");
  const byText = new Map<string, Claim>();
  let messages = 0;
  for (const [at, fact] of talk.entries()) {
    if (fact.kind !== "claim") {
      messages++;
      continue;
    }
    const next = talk[at + 1];
    const reply = next?.kind === "words" && next.text.length < SHORT.reply ? next.text : undefined;
    byText.delete(fact.text);
    byText.set(fact.text, {
      fact,
      answer: reply === undefined ? undefined : messages + 1,
      isAccepted: reply !== undefined && !/[?？]\s*$/.test(reply),
    });
  }
  return [...byText.values()];
}
