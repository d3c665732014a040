import { AsyncLocalStorage } from "node:async_hooks";
import type { Errand, Errands, Origin, ToMod } from "../link/protocol.ts";

/** A mod's fetch has a time limit, so a long call answers now and then that it goes on. */
const LONGEST_WAIT_MS = 20_000;

const current = new AsyncLocalStorage<HostCall>();

/** The call on whose behalf the present code runs. Core's `Host` methods are not told. */
export const currentCall = (): HostCall | undefined => current.getStore();

/** One event of the host, from its arrival to its outcome. Only meanwhile can the mod run errands. */
export class HostCall {
  readonly origin: Origin;
  readonly #cancelled = new AbortController();
  readonly #awaited = new Map<number, (value: unknown, error?: string) => void>();
  #errands: Errand[] = [];
  #end: ToMod["end"];
  #wake = () => {};

  constructor(origin: Origin) {
    this.origin = origin;
  }

  /** Core's name for the conversation. */
  get id(): string {
    const { session, agent } = this.origin;
    return agent ? `${session}/${agent}` : session;
  }

  get signal(): AbortSignal {
    return this.#cancelled.signal;
  }

  run(work: () => Promise<unknown>, describe: (error: unknown) => string): void {
    void current
      .run(this, work)
      .then(
        (outcome) => ({ outcome }),
        (error) => ({ error: describe(error) }),
      )
      .then((end) => {
        this.#end = end;
        this.#wake();
      });
  }

  /** An errand whose result does not matter. The mod runs these in order, before it returns. */
  tell<Name extends keyof Errands>(name: Name, args: Errands[Name][0]): void {
    this.#errands.push({ name, args } as Errand);
    // Most calls end within this time, and then one reply carries both.
    setTimeout(() => this.#wake(), 20).unref();
  }

  ask<Name extends keyof Errands>(name: Name, args: Errands[Name][0]): Promise<Errands[Name][1]> {
    const id = this.#awaited.size;
    this.#errands.push({ name, args, id } as Errand);
    this.#wake();
    return new Promise((resolve, reject) => {
      this.#awaited.set(id, (value, error) =>
        error === undefined ? resolve(value as Errands[Name][1]) : reject(new Error(error)),
      );
    });
  }

  settle(errand: number, value: unknown, error: string | undefined): void {
    this.#awaited.get(errand)?.(value, error);
  }

  cancel(): void {
    this.#cancelled.abort();
    for (const settle of this.#awaited.values()) settle(undefined, "The user stopped the run.");
  }

  /** Resolves when there is something for the mod. */
  async reply(): Promise<ToMod> {
    if (!this.#end && this.#errands.length === 0)
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, LONGEST_WAIT_MS);
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    return { errands: this.#errands.splice(0), end: this.#end };
  }
}
