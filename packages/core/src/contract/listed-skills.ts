import { findPassages, type Passage } from "./dialect.ts";

const SKILL =
  /^ {2}<skill>\n(?:[\s\S]*?^ *<location>(?<path>.*)<\/location>\n {2}<\/skill>\n|(?<unclosed>[\s\S]+))/dgm;

const unescapeXml = (text: string) =>
  text
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&quot;", '"')
    .replace(/&(?:apos|#39);/g, "'")
    .replaceAll("&amp;", "&");

/** The entries of an `<available_skills>` list, in the form that the Agent Skills format suggests. */
export const listedSkills = (text: string): Passage[] =>
  findPassages(text, SKILL, { origin: "listing" }, unescapeXml);
