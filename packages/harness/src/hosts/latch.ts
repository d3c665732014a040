/** A promise that is resolved from outside. Node 20 has no `Promise.withResolvers`. */
export function latch(): { promise: Promise<void>; resolve(): void } {
  let resolve = () => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
