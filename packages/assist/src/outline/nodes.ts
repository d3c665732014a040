import type { Node } from "./language.ts";

export const field = (node: Node | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

export const fields = (node: Node | undefined, name: string): Node[] =>
  node?.childrenForFieldName(name).filter((child): child is Node => child?.isNamed === true) ?? [];

/** The named children, or those of the given types. Comments are left out. */
export function children(node: Node | undefined, ...types: string[]): Node[] {
  const all = node?.namedChildren.filter((child) => child !== null) ?? [];
  return all.filter(({ type }) => (types.length ? types.includes(type) : !isComment(type)));
}

export const child = (node: Node | undefined, ...types: string[]): Node | undefined =>
  children(node, ...types)[0];

/** Keywords and punctuation are children without a name. */
export const hasToken = (node: Node | undefined, token: string): boolean =>
  node?.children.some((each) => each?.type === token) ?? false;

export const isComment = (type: string): boolean => type.endsWith("comment");

export const unquote = (text: string): string => text.replace(/^["'`]|["'`]$/g, "");
