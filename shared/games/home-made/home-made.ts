import type { JsonObject } from '../../base/json';
import { nameOf } from '../../base/names';
import type { Setup } from '../../engine/setup';
import { ANY_GAME_ID } from '../../rules/games';
import type { Playable, Warning } from '../../rules/rule-set';
import { attackersAt } from '../../rules/two-sides';
import { calculationsOf } from './attacks/calculations';
import { armyTraits, assessArmy, assessUnit } from './builder/army';
import { alone, cardOf } from './builder/cards';
import { assessProfile, profileFields } from './builder/profile';
import { kitOf, samplesOf } from './builder/samples';
import { writtenOut } from './builder/written-out';
import type { Definition } from './definition';
import { attackFaults, faultsIn } from './faults';
import { correctionsOf, settleWounds } from './play/corrections';
import { deckAid, deckOdds } from './play/deck';
import { scenarioFields, turnOf } from './play/schedule';
import { enlist, openingState, type State, type Table } from './play/state';
import { storyOf } from './play/story';
import { promptsOf, step } from './play/turn';
import { resultOf, scoresOf } from './play/victory';
import { clockOf, viewOf } from './play/view';
import { wordsOf } from './play/words';
import { referenceOf } from './reference';

/** Makes an ordinary rule set of any definition, even a faulty one. Every army under it carries the `notices`. */
export function ruleSetFrom(
  id: string,
  definition: Definition,
  notices: Warning[] = [],
): Playable<JsonObject, JsonObject, State> {
  const name = nameOf(definition);
  const attacks = definition.attacks.filter((attack) => attackFaults(definition, attack).length === 0);
  let found: Warning[] | undefined;
  const faults = (): Warning[] =>
    (found ??= faultsIn(definition).map(({ text }) => ({
      level: 'note',
      text: `To put right in ${name}: ${text}`,
    })));
  // The games that rosters are from say "model".
  const noun = id === ANY_GAME_ID || definition.system.trim() ? 'model' : 'figure';
  const sceneOf = (setup: Setup): Omit<Table, 'state'> => ({
    definition,
    attacks,
    noun,
    setup,
    turn: turnOf(definition, setup.scenario),
  });
  const tableOf = (state: State, setup: Setup): Table => ({ ...sceneOf(setup), state });
  const inUnits = definition.shape === 'units';
  return {
    id,
    name,
    blurb: definition.blurb,
    credit: definition.author.trim()
      ? `${name}, by ${definition.author.trim()}.`
      : `${name}, a home-made rule set.`,
    definition,
    ...(definition.system.trim() && { system: definition.system }),
    nouns: {
      profile: inUnits ? [noun, `${noun}s`] : ['figure', 'figures'],
      army: ['army', 'armies'],
    },
    options: [],
    reference: () => referenceOf(definition),
    profile: {
      fields: (_, stats, sheet) => profileFields(definition, stats, sheet),
      assess: (stats, _, sheet) => assessProfile(definition, stats, sheet),
      card: (name, stats, _, datasheet) => cardOf(definition, alone({ name, stats, count: 1, datasheet })),
      writtenOut: (name, stats, sheet) => writtenOut(definition, name, stats, sheet),
    },
    army: {
      shape: definition.shape,
      traits: () => armyTraits(definition),
      kit: kitOf(definition),
      assessUnit: (unit) => assessUnit(definition, unit),
      ...(inUnits && { unitCard: (unit) => cardOf(definition, unit) }),
      assess(force) {
        const assessment = assessArmy(definition, force);
        return { ...assessment, warnings: [...notices, ...assessment.warnings, ...faults()] };
      },
    },
    ...(definition.turn.order === 'cards' && { aids: (_, forces) => [deckAid(definition, forces)] }),
    samples: samplesOf(definition),
    calculations: calculationsOf(definition, attacks),
    campaign: {
      survivors: ({ units }, _, id) => units[id]!.groups.map(({ left }) => left),
      attackers: attackersAt,
    },
    game: {
      prompts: promptsOf(definition, attacks),
      scenario: () => scenarioFields(definition),
      assess: faults,
      start: (setup) => openingState(definition, sceneOf(setup).turn, setup),
      step: (state, setup) => step(tableOf(state, setup)),
      result: (state, setup) => resultOf(tableOf(state, setup)),
      score: (state, setup) => scoresOf(tableOf(state, setup)),
      correctable: (state, setup) => correctionsOf(tableOf(state, setup)),
      afterCorrection: (state, setup, path) => settleWounds(tableOf(state, setup), path),
      reinforce: (state, _, side, unit) => enlist(definition, state, side, unit),
      view: (state, setup) => viewOf(tableOf(state, setup)),
      odds: (prompt, state, setup) => deckOdds(tableOf(state, setup), prompt),
      words: (setup) => wordsOf(sceneOf(setup)),
      title: (state, setup) => clockOf(tableOf(state, setup)).join(' · '),
      story: storyOf(definition),
    },
  };
}
