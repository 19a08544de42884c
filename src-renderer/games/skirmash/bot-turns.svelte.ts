import { untrack } from 'svelte';
import { z } from 'zod';
import type { Pool } from '#shared/base/pool';
import { botAt } from '#shared/games/skirmash/bots/decide';
import { reasonWords } from '#shared/games/skirmash/bots/reasons';
import type { SkirmashSetup } from '#shared/games/skirmash/state';
import { tableOf, type BotId } from '#shared/games/skirmash/table/setting';
import type { Setting } from '#shared/records/settings';
import type { Library } from '../../library/library';
import type { Hand } from '../../parts/table/hand.svelte';
import type { OpenGame } from '../../screens/play/open-game.svelte';
import { dialogsClosed } from '../../ui/modal';
import { think } from './thinking';

/** The milliseconds that a bot leaves before each thing that it does. */
export const PACES = { slow: 1600, steady: 800, brisk: 300, instant: 0 };
export type Pace = keyof typeof PACES;

export const BOT_PACE: Setting<Pace> = {
  id: 'bot-pace',
  schema: z.enum(Object.keys(PACES) as Pace[]),
  initial: 'steady',
};

export interface BotTurns {
  /** The bot that is to answer now, if it is not for a person to. */
  readonly bot: BotId | null;
  /** Why it does not. A game that has been taken back is left as it is, or redo would be lost. */
  readonly waiting: 'paused' | 'undone' | null;
  /** The last reason given, for as long as the game has only gone forwards. */
  readonly said: { bot: BotId; why: string } | null;
  pause(): void;
  /** Plays on if it was waiting, and otherwise does the next thing without the usual pause. */
  hurry(): void;
}

/** These only finish saying what the bot has already chosen to do. */
const DETAILS = ['move', 'aim', 'contact'];
const ROLL = { type: 'roll', until: 'rolled' } as const;

/**
 * Plays the bots' sides of the open game, for as long as the calling component is mounted and `live`. They wait while
 * the umpire's hand is out.
 */
export function botTurns(
  game: OpenGame,
  library: Library,
  pool: Pool,
  hand: Hand,
  live: () => boolean,
): BotTurns {
  const setup = $derived(game.now.setup as SkirmashSetup);
  const { players } = tableOf(game.play.opening.setup)!;
  const unattended = !players.includes('person');
  const bot = $derived.by(() => {
    const { prompt } = game.now;
    if (!prompt || !live()) return null;
    return botAt(setup, prompt) ?? (unattended ? (players[0] as BotId) : null);
  });
  const { moment } = $derived(game);
  const undone = $derived(game.play.game.tip !== null);
  let paused = $state(false);
  let released = $derived((void moment, false));
  let said = $state.raw<BotTurns['said']>(null);
  const waiting = $derived(paused || hand.out ? 'paused' : undone && !released ? 'undone' : null);
  const playing = $derived(bot !== null && waiting === null && !('why' in library.state));
  let wake = (): void => {};
  let answeredAt: string | null = null;

  function sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout((wake = resolve), milliseconds));
  }

  async function takeTurn(player: BotId, signal: AbortSignal): Promise<void> {
    const prompt = game.now.prompt!;
    const pace = DETAILS.includes(prompt.id) || released ? 0 : PACES[library.setting(BOT_PACE)];
    const [decision] = await Promise.all([
      prompt.type === 'dice' ? null : think(pool, player, game.play, game.now, signal),
      sleep(pace),
    ]);
    // The game keeps still under an umpire who is correcting it.
    await dialogsClosed(signal);
    signal.throwIfAborted();

    // With no person to go back to, undo goes back an activation.
    const joined = !unattended || game.now.log.length > 0;
    // Why it stops is of less interest than why it did what it has just done.
    const stops =
      decision?.reason.id === 'hold' &&
      game.now.log.some((line) => line.type === 'answered' && line.prompt.id === 'act');
    if (decision && !stops && !DETAILS.includes(prompt.id)) {
      said = { bot: player, why: reasonWords(decision.reason, setup) };
    }
    answeredAt = moment;
    const action = decision ? ({ type: 'answer', answer: decision.answer } as const) : ROLL;
    if (!game.act(action, { joined, by: 'app' })) paused = true;
  }

  $effect(() => {
    if (undone) said = answeredAt = null;
    if (!playing) return;
    // Its answer could not be saved and was taken back. Trying again at once would only repeat the message.
    if (moment === answeredAt) return void ((answeredAt = null), (paused = true));
    const stop = new AbortController();
    const player = bot!;
    // Of two windows on one game, only one may answer.
    navigator.locks
      .request(`bot ${untrack(() => game.play.game.id)}`, { signal: stop.signal }, () =>
        takeTurn(player, stop.signal),
      )
      .catch((error: unknown) => {
        if (stop.signal.aborted) return;
        paused = true;
        throw error;
      });
    return () => (stop.abort(), wake());
  });

  return {
    get bot() {
      return bot;
    },
    get waiting() {
      return waiting;
    },
    get said() {
      return said;
    },
    pause: () => (paused = true),
    hurry() {
      if (waiting === null) return wake();
      hand.putAway();
      paused = false;
      released = true;
    },
  };
}
