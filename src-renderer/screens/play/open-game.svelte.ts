import { createContext, untrack } from 'svelte';
import { progressChange } from '#shared/app/progress';
import { InputError } from '#shared/base/input-error';
import type { JsonObject } from '#shared/base/json';
import { bringBack, goTo, lastEntered, nextEntered } from '#shared/engine/history';
import type { Input, Line } from '#shared/engine/log';
import {
  act,
  mend,
  openingId,
  present,
  type Action,
  type Manner,
  type Play,
  type Present,
} from '#shared/engine/play';
import type { Game, Position } from '#shared/engine/records';
import type { Setup } from '#shared/engine/setup';
import type { Progress } from '#shared/engine/sitting';
import { additionsIn, setupAt, withCorrectedStats, withReinforcements } from '#shared/engine/umpire';
import { rulesById } from '#shared/rules/reference';
import type { Rule, Playable, Words } from '#shared/rules/rule-set';
import { ruleSetOfGame } from '#shared/rules/rule-sets';
import { isForOpponent } from '#shared/scenarios/play/unseen';
import { faceDown } from '#shared/solo/markers';
import { soFarIn, type SoFar } from '#shared/solo/so-far';
import { chronicle, hiddenIn, latestLines, type Passage } from '#shared/tracker/chronicle';
import { clocksAfter, clocksOf, setClocks, type ClockChange, type Clocks } from '#shared/tracker/clocks';
import { playOf } from '#shared/tracker/stored-games';
import { labelOf, tellerFor, type Teller } from '#shared/tracker/transcript';
import type { Library } from '../../library/library';
import type { Undoable } from '../../library/undo.svelte';
import { instantNow } from '../../parts/clock/instant';
import type { Toasts } from '../../ui/toasts.svelte';

/** The game on screen. Whatever a key or a click does to it goes through here, and so into its history. */
export interface OpenGame extends Undoable {
  readonly rules: Playable;
  readonly play: Play;
  /** Its set-up has the hidden units face down. */
  readonly now: Present;
  /** Changes whenever the game moves, forwards or back, and not when its records are only read again. */
  readonly moment: string;
  /** The ids of the units that are under markers, and that prompts do not name. */
  readonly hidden: readonly string[];
  readonly words: Words;
  readonly tell: Teller;
  readonly passages: readonly Passage[];
  readonly soFar: SoFar;
  /** The lines that the last action led to. */
  readonly latest: ReadonlySet<Line>;
  readonly clocks: Clocks;
  /** Starts, pauses or corrects the clocks, or hands the chess clock to a side. Undo leaves this alone. */
  setClocks(change: ClockChange): void;
  /** The set-up in any state, with the hidden units face down. */
  setupAt(state: JsonObject): Setup;
  /** The reference's rule of this id, under the game's own house rules. */
  rule(id: string | undefined): Rule | undefined;
  /** False, once the player has been told why, if the action does not fit. */
  act(action: Action, manner?: Manner): boolean;
  goTo(position: Position): void;
  bringBack(index: number): void;
  /** Asks again whatever a correction to the rules has put out of date. */
  mend(): void;
}

export const [useGame, provideGame] = createContext<OpenGame>();

/** Opens a game whose parts have been loaded. While it is `replaying`, nothing changes it. */
export function openGame(opened: Game, library: Library, toasts: Toasts, replaying: () => boolean): OpenGame {
  const rules = ruleSetOfGame(opened, library.get('opening', openingId(opened.id)), library);
  const { opening } = playOf(rules, opened, library);
  const reference = rulesById(rules.reference(opening.setup.options));

  const game = $derived(library.get('game', opened.id) ?? opened);
  const play = $derived(playOf(rules, game, library));
  const now = $derived(present(play));
  const moment = $derived(JSON.stringify(game.at));
  // New words would tell the whole log again at every key, so they change only when a unit or its stats do.
  const cast = $derived(
    JSON.stringify([additionsIn(now.state).reinforcements, additionsIn(now.before).stats]),
  );
  const recast = $derived((void cast, untrack(() => now)));
  const reinforced = $derived(withReinforcements(opening.setup, recast.state));
  const passages = $derived(chronicle(play, now));
  const soFar = $derived(soFarIn(game.seed, passages));
  const hiding = $derived(hiddenIn(play, soFar).join());
  const hidden = $derived(hiding ? hiding.split(',') : []);
  const seen = $derived({ ...now, setup: faceDown(now.setup, hidden) });
  // A step is finished with the stats that it began with, so its prompts are worded by those.
  const words = $derived(rules.game.words(faceDown(withCorrectedStats(reinforced, recast.before), hidden)));
  const tell = $derived(tellerFor(rules, faceDown(reinforced, hidden)));
  const latest = $derived(latestLines(passages));
  const last = $derived(replaying() ? null : lastEntered(play));
  const next = $derived(replaying() ? null : nextEntered(play));
  const label = (input: Input | undefined): string | null => (input ? labelOf(tell, input, now.state) : null);

  const activeIn = (state: JsonObject): number | null =>
    rules.game.view?.(state, setupAt(opening.setup, state)).active ?? null;
  const clocks = $derived(game.clocks ?? clocksOf(game, activeIn(now.before)));

  function withClocks({ game: moved, steps }: Progress): Progress {
    if (!moved.clocks) return { game: moved, steps };
    const { after } = moved.at;
    const { state } = steps.at(-1) ?? (after === null ? opening : play.step(after));
    const go = { from: activeIn(now.before), to: activeIn(state), over: moved.result !== null };
    return { game: { ...moved, clocks: clocksAfter(moved.clocks, go, instantNow()) }, steps };
  }

  function store(progress: Progress): void {
    if (replaying()) throw new InputError('A replay changes nothing. Close it first.');
    const change = progressChange(rules, play, withClocks(progress), library, `Play ${game.name}`);
    void library.apply(change, { undoable: false });
  }

  function mendGame(): void {
    const progress = mend(play, library);
    if (!progress) return;
    toasts.warn('A rule has been corrected since this step was begun, so part of it is asked again.');
    store(progress);
  }

  function moveTo(moved: Game): void {
    store({ game: moved, steps: [] });
    mendGame();
  }

  return {
    rules,
    get play() {
      return play;
    },
    get now() {
      return seen;
    },
    get moment() {
      return moment;
    },
    get hidden() {
      return hidden;
    },
    get words() {
      return words;
    },
    get tell() {
      return tell;
    },
    get soFar() {
      return soFar;
    },
    get passages() {
      return passages;
    },
    get latest() {
      return latest;
    },
    get undoLabel() {
      return label(last?.input);
    },
    get redoLabel() {
      return label(next?.input);
    },
    get clocks() {
      return clocks;
    },
    setClocks(change) {
      const put = [{ ...game, clocks: setClocks(clocks, change, instantNow()) }];
      void library.apply({ label: `Play ${game.name}`, put, remove: [] }, { undoable: false });
    },
    setupAt: (state) => faceDown(setupAt(opening.setup, state), hidden),
    rule: (id) => reference.get(id ?? ''),
    act(action, manner) {
      try {
        store(act(play, action, library, manner));
        // A library that cannot be written to leaves the game where it was.
        for (let thrownAt; moment !== thrownAt && isForOpponent(rules, now, soFar);) {
          thrownAt = moment;
          store(act(play, { type: 'roll', until: 'rolled' }, library, { joined: true }));
        }
        return true;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        toasts.say(error.message);
        return false;
      }
    },
    undo: () => last && moveTo(goTo(play, last.position)),
    redo: () => next && moveTo(goTo(play, next.position)),
    goTo: (position) => moveTo(goTo(play, position)),
    bringBack: (index) => moveTo(bringBack(play, index)),
    mend: mendGame,
  };
}
