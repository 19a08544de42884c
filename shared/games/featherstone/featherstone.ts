import { withInitials } from '../../base/fields';
import { withoutRetired } from '../../rules/inventions';
import type { Playable } from '../../rules/rule-set';
import { attackersAt } from '../../rules/two-sides';
import { aidsOf } from './aids';
import { ANCIENT_ARMIES } from './armies/ancients';
import { MUSKET_ARMIES } from './armies/horse-and-musket';
import { HUNDRED_YEARS_ARMIES } from './armies/hundred-years-war';
import { MODERN_ARMIES } from './armies/modern';
import type { Armies } from './armies/muster';
import { abilitiesOf } from './builder/abilities';
import { profileCard, unitCard } from './builder/cards';
import { assessArmy, assessProfile, assessUnit } from './builder/checks';
import { armyTraits, profileFields, unitTraits } from './builder/fields';
import { calculationsOf } from './calculations';
import { bookOf, inventablesOf } from './inventions';
import { checkOptions, linkedOptions, type Options } from './options';
import type { Period } from './period';
import { ANCIENTS } from './periods/ancients';
import { HORSE_AND_MUSKET } from './periods/horse-and-musket';
import { HUNDRED_YEARS_WAR } from './periods/hundred-years-war';
import { MODERN } from './periods/modern';
import { battleOf } from './play/battle';
import { capStrengths, correctionsOf, MOST_TURNS } from './play/corrections';
import { oddsAt } from './play/odds';
import { deploy, NONE, openingState, type State } from './play/state';
import { headcountOf, survivorsOf } from './play/survivors';
import { step } from './play/turn';
import { titleOf, viewOf } from './play/view';
import { referenceOf } from './reference/chapters';
import { squadOf, type Rulebook, type Stats } from './squad';
import { FEATHERSTONE_STORY } from './words/story';
import { wordsFor } from './words/words';

type Featherstone = Playable<Stats, Options, State>;

const ALWAYS_ASKED = [
  'first-move',
  'flank',
  'move',
  'orders',
  'reveal',
  'charge',
  'ground',
  'target',
  'share',
  'turn-ends',
  'objective',
];
const BEFORE_MODERN = ['shooter', 'range', 'blows', 'fall-back'];
const UNDER_A_DISC = ['cover', 'disc', 'others-under'];

function gameOf(period: Period, prompts: string[]): Featherstone['game'] {
  return {
    prompts: [...ALWAYS_ASKED, ...prompts],
    scenario: ({ dayTurns, nightTurns }) => [
      {
        type: 'text',
        id: 'objective',
        label: 'Objective',
        meaning: 'What wins the game, such as holding the bridge.',
        initial: '',
      },
      {
        type: 'number',
        id: 'turns',
        label: 'Turns',
        meaning: `A day is ${dayTurns}, and a night ${nightTurns}.`,
        initial: dayTurns,
        min: 1,
        max: MOST_TURNS,
      },
    ],
    start: (setup) => openingState(bookOf(period, setup.options), setup),
    step: (state, setup) => step(battleOf(period, state, setup)),
    result: ({ outcome }) =>
      outcome === NONE ? null : { winner: outcome === 'draw' ? null : Number(outcome) },
    correctable: (state, setup) => correctionsOf(battleOf(period, state, setup)),
    afterCorrection: (state, setup) => capStrengths(battleOf(period, state, setup)),
    reinforce: (state, { options }, _, unit) => deploy(bookOf(period, options), state, unit),
    view: (state, setup) => viewOf(battleOf(period, state, setup)),
    odds: (prompt, state, setup) => oddsAt(battleOf(period, state, setup), prompt),
    words: (setup) => wordsFor(bookOf(period, setup.options).period, setup),
    title: titleOf,
    story: { ...FEATHERSTONE_STORY, headcount: headcountOf(period) },
  };
}

function ruleSetOf(period: Period, { kit, samples }: Armies, prompts: string[]): Featherstone {
  const { id, name, blurb, credit } = period;
  const inventables = inventablesOf(period);
  const options = [...linkedOptions(period), ...inventables].map(({ option }) => option);
  const under = (options: Options): Rulebook => bookOf(period, options);
  const offered = (options: Options): Rulebook => under(withoutRetired(options));
  const fields = profileFields(under(withInitials(options) as Options));
  // The armies are written with only the stats that matter, and a stored profile has them all.
  const inFull = (units: Armies['kit']): Armies['kit'] =>
    units.map((unit) => ({
      ...unit,
      members: unit.members.map((member) => ({
        ...member,
        stats: withInitials(fields, member.stats) as Stats,
      })),
    }));
  return {
    id,
    name,
    blurb,
    credit,
    nouns: { profile: ['profile', 'profiles'], army: ['army', 'armies'] },
    options,
    inventables,
    checkOptions: (options) => checkOptions(offered(options).period, options),
    reference: (options) => referenceOf(offered(options)),
    profile: {
      fields: (options, stats) => profileFields(under(options), stats),
      effects: (stats, options) =>
        abilitiesOf(under(options), squadOf(under(options), { name: '', stats, count: 1 })).map(
          ({ field, term, text, source }) => ({
            field,
            text: `${term}${source === 'ruling' ? ' (our ruling)' : ''}: ${text}`,
            tone: 'plain',
          }),
        ),
      assess: (stats, options) => assessProfile(under(options), stats),
      card: (name, stats, options) => profileCard(under(options), name, stats),
    },
    campaign: {
      survivors: (state, setup, id) => survivorsOf(under(setup.options).period, state, setup, id),
      attackers: attackersAt,
    },
    army: {
      shape: 'units',
      traits: (options) => armyTraits(under(options)),
      unitTraits: (options, unit) => unitTraits(under(options), unit),
      kit: inFull(kit),
      miniatures(member, options) {
        const { troop, figures, guns } = squadOf(under(options), member);
        return troop.arm === 'offTable' ? 0 : figures + guns;
      },
      assessUnit: (unit, options) => assessUnit(under(options), unit),
      unitCard: (unit, options) => unitCard(under(options), unit),
      assess: (force, options) => assessArmy(under(options), force),
    },
    aids: (options, forces) => aidsOf(offered(options), forces),
    samples: samples.map((sample) => ({ ...sample, units: inFull(sample.units) })),
    calculations: calculationsOf(period),
    game: gameOf(period, prompts),
  };
}

export const ancients = ruleSetOf(ANCIENTS, ANCIENT_ARMIES, [
  ...BEFORE_MODERN,
  'volley',
  'beast-hit',
  'stampede',
  'beast-blows',
  'beast-slain',
]);

export const hundredYearsWar = ruleSetOf(HUNDRED_YEARS_WAR, HUNDRED_YEARS_ARMIES, [
  ...BEFORE_MODERN,
  ...['archery', 'arrow-save', 'stand', 'refuse', 'riders', 'impetus', 'melee-save', 'morale'],
]);

export const horseAndMusket = ruleSetOf(HORSE_AND_MUSKET, MUSKET_ARMIES, [
  ...BEFORE_MODERN,
  ...UNDER_A_DISC,
  ...['volley', 'cannon', 'gun-hit', 'gun-damage', 'crewman'],
]);

export const modern = ruleSetOf(MODERN, MODERN_ARMIES, [
  ...UNDER_A_DISC,
  ...['overrun', 'first-marker', 'marker', 'small-arms', 'shell', 'knock-out', 'on-target'],
  ...['counter-battery', 'battery-damage', 'close-combat'],
]);
