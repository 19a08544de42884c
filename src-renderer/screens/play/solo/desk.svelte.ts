import { z } from 'zod';
import { InputError } from '#shared/base/input-error';
import type { Aside, Throw } from '#shared/engine/asides';
import { readSetting, type Setting } from '#shared/records/settings';
import { soFarIn, type SoFar } from '#shared/solo/so-far';
import { appDice, typedThrow, type Need, type Throwing } from '#shared/solo/throws';
import type { Library } from '../../../library/library';
import { freshSeed } from '../../../parts/start-game';
import { faultOf } from '../../../ui/fields/fault';
import type { OpenGame } from '../open-game.svelte';

const OWN_DICE: Setting<boolean> = { id: 'solo-own-dice', schema: z.boolean(), initial: false };

/** What one tab of the dialog does with Enter, and with a key that no field has taken. */
export interface Pane {
  submit?(): void;
  press?(key: string): boolean;
}

/** Carries asides into the game, and asks for real dice on the way if the player throws their own. */
export class Desk {
  /** The dice that the player is asked for. */
  need = $state.raw<Need | null>(null);
  fault = $state<string | null>(null);
  #unlogged = $state.raw<Aside | null>(null);
  #waiting: {
    throwing: Throwing<Aside>;
    app: (need: Need) => Throw;
    moment: string;
    done?: () => void;
  } | null = null;
  readonly #game: OpenGame;
  readonly #library: Library;
  /** A game that is over, or is being replayed, takes nothing into its log. */
  readonly #idle: () => boolean;
  readonly soFar: SoFar;

  constructor(game: OpenGame, library: Library, idle: () => boolean) {
    this.#game = game;
    this.#library = library;
    this.#idle = idle;
    this.soFar = $derived(idle() ? (void this.#unlogged, soFarIn(freshSeed(), [])) : game.soFar);
  }

  get ownDice(): boolean {
    return readSetting(this.#library, OWN_DICE);
  }

  set ownDice(own: boolean) {
    this.#library.remember(OWN_DICE, own);
  }

  /** What was done last, unless the game has moved on since. */
  get last(): Aside | null {
    if (this.#idle()) return this.#unlogged;
    const [line] = [...this.#game.latest].filter((each) => each.type === 'aside');
    return line?.aside ?? null;
  }

  /** Does what needs no dice. */
  record(make: () => Aside): boolean {
    this.cancel();
    this.fault = faultOf(() => this.#log(make()));
    return this.fault === null;
  }

  begin(throwing: Throwing<Aside>, done?: () => void): void {
    this.#waiting = { throwing, app: appDice(this.soFar), moment: this.#game.moment, done };
    this.need = null;
    this.fault = faultOf(() => this.#goOn(throwing.next()));
  }

  /** Answers `need` with real dice, or with the app's if nothing is typed. */
  enter(typed: string): void {
    const [need, waiting] = [this.need, this.#waiting];
    if (!need || !waiting) return;
    this.fault = faultOf(() => {
      const thrown = typed.trim() ? typedThrow(need.dice, typed) : waiting.app(need);
      this.need = null;
      this.#goOn(waiting.throwing.next(thrown));
    });
  }

  cancel(): void {
    this.#waiting = this.need = this.fault = null;
  }

  #goOn(from: IteratorResult<Need, Aside>): void {
    const { throwing, app, moment, done } = this.#waiting!;
    let next = from;
    while (!next.done && !this.ownDice) next = throwing.next(app(next.value));
    if (!next.done) return void (this.need = next.value);
    if (moment !== this.#game.moment)
      throw new InputError('The game has moved on since these dice were asked for. Please roll again.');
    this.#log(next.value);
    done?.();
  }

  #log(aside: Aside): void {
    if (this.#idle()) this.#unlogged = aside;
    else this.#game.act({ type: 'aside', aside });
  }
}
