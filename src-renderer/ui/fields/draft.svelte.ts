import { faultOf } from './fault';

/** What a draft is of. `read` and `commit` refuse by throwing an `InputError`. */
export interface DraftOf<Value> {
  /** The value as it stands, as the field shows it. */
  stored(): string;
  /** What a text means. It is asked at each key, so its refusal is seen at once. */
  read(text: string): Value;
  commit(value: Value): void;
  /**
   * When it is committed, besides on closing the window: on Enter and on leaving the field, which is usual; as it is
   * typed, where a value on the way does no harm; or only when its owner asks.
   */
  when?: 'finished' | 'typed' | 'asked';
}

interface Typing {
  text: string;
  /** What was stored before the first key. */
  original: string;
  /** What is stored, unless something else has changed it. */
  expected: string;
  committed: boolean;
  refusal: string | null;
  /** The other value that a commit has already been stopped for. */
  warnedOf?: string;
}

/** The typing in one field, from the first key until it is committed whole or dropped. */
export class Draft<Value = unknown> {
  readonly #of: DraftOf<Value>;
  #typing = $state.raw<Typing | null>(null);

  constructor(of: DraftOf<Value>) {
    this.#of = of;
  }

  /** Typing that is committed stays in view, with its trailing space, only until something else changes the value. */
  get #current(): Typing | null {
    const typing = this.#typing;
    return typing?.committed && typing.expected !== this.#of.stored() ? null : typing;
  }

  get text(): string {
    return this.#current?.text ?? this.#of.stored();
  }

  /** The typing that is not committed, if there is any. */
  get held(): string | null {
    return this.#typing && !this.#typing.committed ? this.#typing.text : null;
  }

  /** Why the text was refused, if it was. */
  get refusal(): string | null {
    return this.#typing?.refusal ?? null;
  }

  /** What stands in the way of a commit. */
  get fault(): string | null {
    if (this.refusal || !this.#clashes()) return this.refusal;
    const theirs = this.#of.stored();
    const what = theirs ? `changed to “${theirs}”` : 'emptied';
    const enter = this.#typing?.warnedOf === theirs ? 'Enter' : 'Enter twice';
    return `Meanwhile, this was ${what} elsewhere. Press ${enter} to use yours, or Esc to leave it.`;
  }

  get waitsToBeAsked(): boolean {
    return this.#of.when === 'asked';
  }

  #clashes(): boolean {
    const typing = this.#typing;
    return !!typing && !typing.committed && ![typing.expected, typing.text].includes(this.#of.stored());
  }

  #write(text: string): string | null {
    return text === this.#of.stored() ? null : faultOf(() => this.#of.commit(this.#of.read(text)));
  }

  type(text: string): void {
    const stored = this.#of.stored();
    const { original, expected } = this.#current ?? { original: stored, expected: stored };
    if (this.#of.when === 'typed' && expected === stored) {
      const refusal = this.#write(text);
      // On the way to 500 came 5 and 50, which were not meant.
      if (refusal) this.#write(original);
      this.#typing = { text, original, expected: this.#of.stored(), committed: !refusal, refusal };
    } else if (text === expected) this.#typing = null;
    else {
      // An empty field is on its way to something else.
      const refusal = text === '' ? null : faultOf(() => this.#of.read(text));
      this.#typing = { text, original, expected, committed: false, refusal };
    }
  }

  /** False if it is refused, when the typing stays. To `insist` overwrites a change that the user has been told of. */
  commit({ insist = false } = {}): boolean {
    const typing = this.#typing;
    if (typing && !typing.committed) {
      if (this.#clashes() && !(insist && typing.warnedOf === this.#of.stored())) {
        this.#typing = { ...typing, warnedOf: this.#of.stored() };
        return false;
      }
      const refusal = this.#write(typing.text);
      if (refusal) {
        this.#typing = { ...typing, refusal };
        return false;
      }
    }
    this.drop();
    return true;
  }

  drop(): void {
    this.#typing = null;
  }
}
