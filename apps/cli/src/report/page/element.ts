/// <reference lib="dom" />

/** Strings become text nodes, so nothing from a session is ever parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

export function button(label: string, onClick: () => void, className = ""): HTMLButtonElement {
  const node = element("button", className, label);
  node.addEventListener("click", onClick);
  return node;
}

export function link(address: string, ...children: (Node | string)[]): HTMLAnchorElement {
  return Object.assign(element("a", "", ...children), { href: address });
}
