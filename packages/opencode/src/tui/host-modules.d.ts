// Both terminals hand their own copies of these to a plugin, so neither is installed.

declare module "@opentui/solid/jsx-runtime" {
  /** Getters among the properties are reactive. */
  export function jsx(tag: "box" | "scrollbox" | "text", properties: object): unknown;
}

declare module "solid-js/store" {
  export function createStore<Value>(
    initial: Record<string, Value>,
  ): [Record<string, Value>, (key: string, value: Value) => void];
}
