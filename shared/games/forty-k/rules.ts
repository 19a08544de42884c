import { NEVER, type Reroll } from '../../attacks/rolls';
import { testInWords } from '../../attacks/words';
import { mostOf } from '../../dice/expression';
import { showExpression } from '../../dice/notation';
import type { AttackRules } from '../../rules/attacks';
import { toggleField } from '../../rules/plain-fields';
import { calculationOf, MODIFIERS } from './calculation';
import { choose } from './choice';
import { ABILITY_COLUMN, attackOf, defenceOf, GLOSSARY, implied, innate } from './datasheets';
import type { Edition } from './editions';
import { numbersOf, type Attack, type Defence } from './numbers';
import { better, EXAMPLES, modifyHit, phrasesOf } from './phrases';
import { SAMPLES } from './samples';
import type { Numbers } from './schema';
import { solve } from './solver';

const FACTS = [
  toggleField('halfRange', 'Within half range'),
  toggleField('stationary', 'Stood still'),
  toggleField('charged', 'Charged'),
  toggleField('cover', 'Target in cover'),
  toggleField('unseen', 'Target out of sight'),
  toggleField('spotted', 'Stood still, and a friend sees the target'),
  toggleField('precision', 'Precision weapons only, leader first'),
  ...MODIFIERS,
];

const RULINGS = [
  'Each model uses the weapon, and the profile of it, that does most to the target. It never prefers a Hazardous one, and keeps back a One Shot one.',
  'Wounds go to a model that is already hurt, then to the most numerous models, and to a leader last.',
  "Devastating wounds are taken after the other wounds of the same weapon, and not after all of the unit's weapons.",
];

const OF_ELEVENTH = [
  'Cover worsens the skill and not the save, and Stealth gives cover. Where saves differ, their dice are taken from the lowest up.',
  'Lethal Hits is always used, though the rules let a player decline it.',
  'This edition is pieced together from its game data and from what players have written, and is not checked against the rulebook.',
];

function workingOf({ attacks, hit, wound, guards, damage, sustained, lethal }: Numbers): string {
  const { save, feelNoPain } = guards[0]!;
  const critical = [
    ...(lethal ? ['wounds'] : []),
    ...(mostOf(sustained) > 0 ? [`adds ${showExpression(sustained)}`] : []),
  ].join(' and ');
  return [
    `${showExpression(attacks)} ${mostOf(attacks) === 1 ? 'attack' : 'attacks'}`,
    hit ? testInWords('hit', hit, critical) : 'all hit',
    testInWords('wound', wound, 'allows no save'),
    save < NEVER ? `save ${save}+` : 'no save',
    `damage ${showExpression(damage)}`,
    ...(feelNoPain < NEVER ? [`ignored on ${feelNoPain}+`] : []),
  ].join(' · ');
}

export function rulesOf(edition: Edition): AttackRules<Attack, Defence> {
  return {
    calculation: calculationOf(edition),
    joinsLeaders: true,
    facts: FACTS,
    asks: (melee) => [...(melee ? [] : ['cover']), ...MODIFIERS.map(({ id }) => id)],
    phrases: phrasesOf(edition),
    examples: EXAMPLES,
    glossary: GLOSSARY,
    abilityColumn: ABILITY_COLUMN,
    attackOf,
    defenceOf,
    implied,
    innate,
    choose,
    leaderFirst: ({ precision }) => !!precision,
    volley(weapon, count, models, { facts }) {
      const attack = {
        ...weapon,
        cover: weapon.cover || !!facts.cover,
        woundModifier: weapon.woundModifier + Number(facts.woundModifier),
        rerollHits: better(weapon.rerollHits, facts.rerollHits as Reroll),
        rerollWounds: better(weapon.rerollWounds, facts.rerollWounds as Reroll),
      };
      modifyHit(attack, Number(facts.hitModifier));
      const numbers = numbersOf(edition, attack, count, models);
      return {
        working: workingOf(numbers),
        numbers,
        solve: (lost) => solve(numbers, lost),
      };
    },
    samples: SAMPLES,
    rulings: edition === 10 ? RULINGS : [...RULINGS, ...OF_ELEVENTH],
  };
}
