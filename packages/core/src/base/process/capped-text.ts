/** Collects a stream of text in bounded memory: past the limit, its head and its tail. */
export class CappedText {
  readonly #limit: number;
  #head: Buffer | undefined;
  #chunks: Buffer[] = [];
  #held = 0;
  #total = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get truncated(): boolean {
    return this.#total > this.#limit;
  }

  add(text: string): void {
    const chunk = Buffer.from(text);
    this.#chunks.push(chunk);
    this.#held += chunk.length;
    this.#total += chunk.length;
    if (this.#held > this.#limit * 2) this.#dropMiddle();
  }

  /** Cuts fall between lines where there are any, as the screen recognises only whole lines. */
  toString(): string {
    if (!this.truncated) return Buffer.concat(this.#chunks).toString();
    let [head, tail] = this.#dropMiddle();
    head = head.subarray(0, head.lastIndexOf("\n") + 1 || head.length);
    tail = tail.subarray(tail.indexOf("\n") + 1);
    const gap = `[${this.#total - head.length - tail.length} bytes of output omitted]`;
    return `${head.toString().replace(/\n$/, "")}\n${gap}\n${tail}`;
  }

  #dropMiddle(): [head: Buffer, tail: Buffer] {
    const half = Math.floor(this.#limit / 2);
    const held = Buffer.concat(this.#chunks);
    const tail = held.subarray(held.length - half);
    this.#head ??= held.subarray(0, half);
    this.#chunks = [tail];
    this.#held = half;
    return [this.#head, tail];
  }
}
