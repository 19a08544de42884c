import { plainly, valueIn } from '../../attacks/abilities';
import { woundsIn } from '../../attacks/outcome';
import { allRead, amountIn, NEVER, wholeIn } from '../../attacks/rolls';
import { testInWords } from '../../attacks/words';
import { mostOf } from '../../dice/expression';
import { showExpression } from '../../dice/notation';
import { convolve } from '../../dice/sums';
import type { Datasheet, WeaponLine } from '../../engine/datasheet';
import type { AttackRules } from '../../rules/attacks';
import { toggleField } from '../../rules/plain-fields';
import { numbersOf, PLAIN_ATTACK, solve, type Attack, type Defence } from './attack';
import { CALCULATION, MODIFIERS } from './calculation';
import { EXAMPLES, PHRASES } from './phrases';
import type { Numbers } from './procedure';
import { SAMPLES } from './samples';

function attackOf(line: WeaponLine): Attack | string[] {
  const rend = valueIn(line, /^(rnd|rend)$/i);
  const read = allRead({
    Attacks: amountIn(valueIn(line, /^(atk|attacks)$/i)),
    Hit: wholeIn(valueIn(line, /^hit$/i)),
    Wound: wholeIn(valueIn(line, /^(wnd|wound)$/i)),
    Rend: rend === '-' ? 0 : wholeIn(rend.replace(/^-/, '')),
    Damage: amountIn(valueIn(line, /^(dmg|damage)$/i)),
  });
  if (Array.isArray(read)) return read;
  return {
    ...PLAIN_ATTACK,
    attacks: read.Attacks,
    hit: read.Hit,
    wound: read.Wound,
    rend: read.Rend,
    damage: read.Damage,
  };
}

function defenceOf({ lines: [line] }: Datasheet): Defence | null {
  const text = valueIn(line, /^save$/i);
  // No modifier gives a save to a unit that has none.
  const save = text === '-' ? Infinity : wholeIn(text);
  return save === null ? null : { save, ward: NEVER };
}

const CRIT_WORDS = { none: '', twoHits: 'hits twice', autoWound: 'wounds', mortal: 'is mortal' };

function workingOf({ attacks, hit, wound, save, ward, damage, crit }: Numbers): string {
  return [
    `${showExpression(attacks)} ${mostOf(attacks) === 1 ? 'attack' : 'attacks'}`,
    testInWords('hit', hit, CRIT_WORDS[crit]),
    testInWords('wound', wound, ''),
    save < NEVER ? `save ${save}+` : 'no save',
    `damage ${showExpression(damage)}`,
    ...(ward < NEVER ? [`ward ${ward}+`] : []),
  ].join(' · ');
}

const WARD = /^ward ?\(\d\+\)$/i;

export const RULES: AttackRules<Attack, Defence> = {
  calculation: CALCULATION,
  joinsLeaders: false,
  loneKeyword: 'manifestation',
  facts: [toggleField('charged', 'Charged'), toggleField('targetCharged', 'Target charged'), ...MODIFIERS],
  asks: () => MODIFIERS.map(({ id }) => id),
  phrases: PHRASES,
  examples: EXAMPLES,
  glossary: /^(ward save|anti-x.*|crit .*|charge \(.*|companion|shoot in combat|beast)$/i,
  abilityColumn: /^abilit(y|ies)$/i,
  attackOf,
  defenceOf,
  implied: ({ keywords }) =>
    keywords
      .filter((word) => WARD.test(plainly(word)) || /^champion\b/i.test(word))
      .map((name) => ({ name, text: '' })),
  innate: ({ name }) => (WARD.test(plainly(name)) ? name : null),
  isApart: (tags) => tags.includes('companion'),
  choose: (weapons) => weapons.map(({ count }) => count),
  volley(weapon, count, models, { facts }) {
    const said = (id: string): number => Math.min(Number(facts[id]), weapon.companion ? 0 : Infinity);
    const attack = {
      ...weapon,
      hitModifier: weapon.hitModifier + said('hitModifier'),
      woundModifier: weapon.woundModifier + said('woundModifier'),
      saveModifier: weapon.saveModifier + Number(facts.saveModifier),
    };
    const [numbers, most] = [numbersOf(attack, count, models[0]!.defence), woundsIn(models)];
    return {
      working: workingOf(numbers),
      numbers,
      solve: (lost) => convolve(lost, solve(numbers, most), most),
    };
  },
  samples: SAMPLES,
  rulings: [
    'Every model uses all its weapons. A Companion weapon gains nothing from a modifier or from an ability of its unit.',
    'Damage goes to a model that is already hurt, then to the most numerous models, whose save and ward the unit uses.',
  ],
};
