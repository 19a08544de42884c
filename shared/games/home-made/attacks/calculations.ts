import type { Field } from '../../../base/fields';
import type { JsonObject } from '../../../base/json';
import { nameOf } from '../../../base/names';
import type { Facts } from '../../../engine/prompts';
import type { Calculation, Figures } from '../../../rules/rule-set';
import { capitalised } from '../../../rules/wording';
import { MOST, type Definition, type Part } from '../definition';
import { keyOf } from '../formula/tokens';
import { LOSSES } from '../mechanics';
import { modelOf } from '../model';
import { countsOf } from '../phrases';
import { armsOf, bearersOf, type Weapon } from './arms';
import { chainChances } from './odds';
import { askedId, planOf, readerOf, rollKeys, valueId, type Engagement, type Link, type Party } from './plan';
import { diceThrown, throwChain } from './rolls';

/** `targetToughness`, as the command line takes it. */
const argumentId = (key: string): string =>
  key.replace(/ (.)/gu, (_, letter: string) => letter.toUpperCase());

/** Outside a game, a unit has lost nothing. */
const unhurt = (key: string): string => (key === keyOf(LOSSES.full) ? 'models' : key);

/** What would be said in play, for any number of successes that can reach each roll. */
function cautionsFor(links: readonly Link[]): string[] {
  return links.flatMap((link, place) => {
    const chances = chainChances(links.slice(0, place));
    const reaching =
      place === 0 ? [0] : [...chances.keys()].filter((count) => count > 0 && chances[count]! > 0);
    const over = reaching.findLast((count) => link.dice(count) > diceThrown(link, count));
    const divisions = new Set(reaching.flatMap(link.divisions));
    if (over === undefined) return [...divisions];
    const most = diceThrown(link, over);
    return [
      ...divisions,
      `${nameOf(link.roll)} can ask for ${link.dice(over)} dice. These odds are for ${most}, the most that can be thrown.`,
    ];
  });
}

function calculationOf(definition: Definition, attack: Part<'attack'>): Calculation {
  const changing = (when: Part<'modifier'>['when']): (Part<'special'> | Part<'marker'>)[] =>
    [...definition.specials, ...definition.markers].filter(({ modifiers }) =>
      modifiers.some((each) => each.attack === attack.id && each.when === when),
    );
  const questions = attack.questions.map((question) => ({
    question,
    id: argumentId(keyOf(question.name)) || question.id,
  }));
  const keys = rollKeys(attack).filter((key) => !attack.questions.some(({ name }) => keyOf(name) === key));

  function partyOf(picked: unknown): Party {
    const specials = Array.isArray(picked) ? picked : [];
    return {
      model: modelOf(definition, { specials }),
      models: 1,
      markers: definition.markers.filter(({ id }) => specials.includes(id)),
    };
  }

  function engagementOf(values: JsonObject): Engagement {
    const given = [
      ...keys.map((key) => [valueId(key), values[argumentId(key)]]),
      ...questions.map(({ question, id }) => [askedId(question), values[id]]),
    ];
    const attacker = partyOf(values.attackerHas);
    const weapon = { name: '', special: attacker.model.specials.find(({ kind }) => kind === 'weapon') };
    return {
      attack,
      weapon,
      attacker,
      target: partyOf(values.targetHas),
      round: 1,
      facts: Object.fromEntries(given) as Facts,
    };
  }

  function fields(): Field[] {
    const usual = readerOf(definition, engagementOf({}));
    const number = { type: 'number', min: -MOST.number, max: MOST.number } as const;
    const borne = (
      [
        ['attackerHas', 'Attacker has', 'attacking'],
        ['targetHas', 'Target has', 'targeted'],
      ] as const
    ).map(([id, label, when]) => ({
      id,
      label,
      type: 'set' as const,
      initial: [],
      choices: changing(when).map((each) => ({ id: each.id, label: nameOf(each) })),
    }));
    return [
      ...keys.map((key): Field => ({
        ...number,
        id: argumentId(key),
        label: capitalised(key),
        initial: usual(unhurt(key)),
      })),
      ...questions.map(({ question, id }): Field =>
        question.type === 'toggle'
          ? { id, label: nameOf(question), type: 'toggle', initial: false }
          : { ...number, id, label: nameOf(question), initial: 0 },
      ),
      ...borne.filter(({ choices }) => choices.length > 0),
    ];
  }

  /** The names that these figures answer for in one part, and the rules that they bring to it. */
  function argumentsFrom(
    part: 'attacker' | 'target',
    { stats, count, datasheet }: Figures,
    weapon?: Weapon,
  ): JsonObject {
    const model = modelOf(definition, stats, datasheet);
    const blank = engagementOf({});
    const read = readerOf(definition, {
      ...blank,
      weapon,
      [part]: { model, models: bearersOf(weapon, count), markers: [] },
    });
    const own = keys.filter((key) => key !== 'round' && key.startsWith('target ') === (part === 'target'));
    const borne = model.specials.filter(
      (each) => !weapon || each.kind !== 'weapon' || each === weapon.special,
    );
    return {
      ...Object.fromEntries(own.map((key) => [argumentId(key), read(unhurt(key))])),
      [`${part}Has`]: borne.map(({ id }) => id),
    };
  }

  const linksFor = (values: JsonObject): Link[] => planOf(definition, engagementOf(values));
  return {
    id: keyOf(attack.name).replaceAll(' ', '-') || attack.id,
    name: nameOf(attack),
    counts: countsOf(attack),
    arguments: fields,
    run: (values) => throwChain(linksFor(values), { sides: { attacker: 0, target: 1 }, about: {} }),
    chances: (values) => chainChances(linksFor(values)),
    cautions: (values) => cautionsFor(linksFor(values)),
    asAttacker: (figures) =>
      armsOf([attack], modelOf(definition, figures.stats, figures.datasheet)).map(({ weapon }) => ({
        weapon: weapon?.name,
        values: argumentsFrom('attacker', figures, weapon),
      })),
    asTarget: (figures) => [{ values: argumentsFrom('target', figures) }],
  };
}

/** Each attack, with the names that it reads as its arguments. Of two with one name, the later goes by its id. */
export function calculationsOf(definition: Definition, attacks: Definition['attacks']): Calculation[] {
  const all = attacks.map((attack) => calculationOf(definition, attack));
  return all.map((each, index) =>
    all.findIndex(({ id }) => id === each.id) < index ? { ...each, id: attacks[index]!.id } : each,
  );
}
