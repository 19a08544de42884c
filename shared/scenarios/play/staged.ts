import { withInitials } from '../../base/fields';
import { copy, type JsonObject } from '../../base/json';
import type { Result } from '../../engine/game-rules';
import { atLeast, choose, roll, type Procedure } from '../../engine/procedure';
import type { Setup } from '../../engine/setup';
import { leadIn, totalsIn } from '../../engine/sheet/totals';
import { bringOn } from '../../engine/umpire';
import { asReinforcements } from '../../rules/line-up';
import type { Playable } from '../../rules/rule-set';
import { capitalised } from '../../rules/wording';
import { playableUnits } from '../forces';
import { scriptOf, turnNoun } from '../script';
import { closeTurn } from './scoring';
import { cueOf, keyOf, OPENING, ownTurn, type Cue, type Progress, type Stage } from './stage';
import { SCENARIO_PROMPTS, titleOf, viewOn, wordsAround } from './words';

function* happen(stage: Stage, cue: Exclude<Cue, { is: 'close' }>): Procedure {
  const { rules, setup, state, progress } = stage;
  const { part } = cue;
  const side = cue.is === 'arrival' ? cue.part.side : null;
  const about = { id: part.id };
  const sure = part.roll === 1 || (cue.is === 'arrival' && cue.atOnce);
  if (sure || (yield* roll({ id: 'scenario-roll', side: null, about }, 1, atLeast(part.roll))) > 0) {
    yield* choose({ id: `scenario-${cue.is}`, side, about }, [{ id: 'done' }]);
    if (!progress.happened.includes(keyOf(cue))) progress.happened.push(keyOf(cue));
    if (cue.is === 'arrival') {
      const { side, zone, units } = cue.part;
      for (const made of playableUnits(units, rules, setup.options))
        for (const unit of asReinforcements(rules, setup, made))
          bringOn(rules.game, setup, state, { side, unit, zone });
    }
  }
  progress.tried.push(keyOf(cue));
}

/** The players may name the winner at any time, and are then asked nothing more. */
const isConceded = ({ ending = 'open' }: JsonObject): boolean => ending !== 'open';

function resultOn({ rules, state, setup, progress }: Stage): Result | null {
  if (isConceded(state)) return rules.game.result(state, setup);
  if (!progress.ended) return null;
  return { winner: leadIn(totalsIn(state, setup) ?? [])?.side ?? progress.winner };
}

const made = new WeakMap<Playable, Playable>();

/**
 * Any rule set, with a scenario's part played between its steps: events and arrivals as a turn begins, and objectives
 * as it ends. A game without a scenario is played as ever.
 */
export function staged(rules: Playable): Playable {
  const known = made.get(rules);
  if (known) return known;
  const { game } = rules;
  const { view } = game;
  const noun = capitalised(turnNoun(rules, withInitials(rules.options)));
  const turns = game.story?.turns ?? {
    nouns: [noun, `${noun}s`] as [string, string],
    together: 1,
    of: ownTurn,
  };

  /** Does one thing in a scenario, and what the rules do outside one. */
  const either =
    <Value>(inScenario: (stage: Stage) => Value | null, own: (state: JsonObject, setup: Setup) => Value) =>
    (state: JsonObject, setup: Setup): Value => {
      const stage = stageOf(state, setup);
      return (stage && inScenario(stage)) ?? own(state, setup);
    };

  function stageOf(state: JsonObject, setup: Setup): Stage | null {
    const script = scriptOf(setup);
    return script && { rules, script, setup, state, progress: state.script as Progress };
  }

  function stepOn(stage: Stage): Procedure | null {
    const cue = cueOf(stage);
    return cue && (cue.is === 'close' ? closeTurn(stage) : happen(stage, cue));
  }

  const around: Playable = {
    ...rules,
    game: {
      ...game,
      prompts: [...game.prompts, ...SCENARIO_PROMPTS],
      start: (setup) => ({ ...game.start(setup), ...(scriptOf(setup) && { script: copy(OPENING) }) }),
      step: either(stepOn, game.step),
      result(state, setup) {
        const stage = stageOf(state, setup);
        return stage ? resultOn(stage) : game.result(state, setup);
      },
      // The turn of a report ends when it has been scored, which is after the rules have begun the next.
      story: {
        ...game.story,
        turns: { ...turns, of: (state) => (state.script as Progress | undefined)?.turn ?? turns.of(state) },
      },
      title: either(titleOf, game.title),
      words: (setup) => wordsAround(game.words(setup), rules, setup),
      ...(view && { view: either((stage) => (isConceded(stage.state) ? null : viewOn(stage)), view) }),
    },
  };
  made.set(rules, around).set(around, around);
  return around;
}
