import { nameOf } from '../../base/names';
import { byId, type Definition, type Part } from './definition';
import { mistakeIn } from './formula/evaluate';
import { keyOf } from './formula/tokens';
import { faultInDice, hasAmount, hasScore, isMoraleTest, keepOf, opposingOf } from './mechanics';
import { divisionsByZero, modelOf } from './model';
import { allowedNames, attackNames, modelNames, triggerNames, type NameGroup } from './names';

export type Section = 'stats' | 'specials' | 'army' | 'turn' | 'tokens' | 'attacks' | 'victory';

/** Something to put right in a definition. None of them stops it from being used. */
export interface Fault {
  section: Section;
  /** Where it is and what is wrong. */
  text: string;
}

/** The formulas that a roll uses, under what the editor calls them. */
export function formulasOf(roll: Part<'roll'>): Record<string, string> {
  const tested = hasScore(roll);
  return {
    dice: roll.dice,
    'score needed': tested ? roll.needs : '',
    table: tested && roll.table.length > 0 ? roll.tableBy : '',
    modifier: roll.modifier,
    'dice kept': keepOf(roll)?.count ?? '',
    'opposing dice': opposingOf(roll)?.dice ?? '',
    'opposing modifier': opposingOf(roll)?.modifier ?? '',
  };
}

function inFormula(definition: Definition, where: string, formula: string, names: NameGroup[]): string[] {
  const mistake = mistakeIn(formula, allowedNames(definition, names));
  return mistake ? [`${where}, at character ${mistake.from + 1}: ${mistake.message}`] : [];
}

/** An attack with any of these is left out of games. */
export function attackFaults(definition: Definition, attack: Part<'attack'>): string[] {
  const name = nameOf(attack);
  const [names, laterNames] = [attackNames(definition, attack), attackNames(definition, attack, true)];
  const ofRolls = attack.rolls.flatMap((roll, index) => [
    ...(roll.dice.trim() ? [] : [`${name}, ${nameOf(roll)}: say how many dice are thrown.`]),
    ...[faultInDice(roll)].flatMap((fault) => (fault ? `${name}, ${nameOf(roll)}: ${fault}` : [])),
    ...(!hasScore(roll) || roll.needs.trim() ? [] : [`${name}, ${nameOf(roll)}: say what score is needed.`]),
    ...Object.entries(formulasOf(roll)).flatMap(([label, formula]) =>
      inFormula(
        definition,
        `${name}, ${nameOf(roll)}, ${label}`,
        formula,
        label === 'dice' && index > 0 ? laterNames : names,
      ),
    ),
  ]);
  const ofEffects = attack.effects.flatMap((effect) => {
    const { does, amount, what } = effect;
    if (does === 'unmarks' && !byId(definition.markers, what))
      return [`${name}: choose the marker that comes off.`];
    const lost =
      (does === 'marker' && !byId(definition.markers, what)) ||
      (does === 'counter' && !byId(definition.counters, what));
    if (lost) return [`${name}: choose the ${does} that a success gives.`];
    return hasAmount(effect) ? inFormula(definition, `${name}, effect`, amount, names) : [];
  });
  const ofTrigger = !isMoraleTest(attack)
    ? []
    : attack.trigger!.trim()
      ? inFormula(definition, `${name}, when it is taken`, attack.trigger!, triggerNames(definition, attack))
      : [`${name}: say when it is taken.`];
  return attack.rolls.length === 0
    ? [`${name} has no rolls. Add one.`]
    : [...ofTrigger, ...ofRolls, ...ofEffects];
}

function statFaults(stats: readonly Part<'stat'>[]): string[] {
  return stats.flatMap(({ min, max, initial, ...stat }) => {
    if (min > max) return [`${nameOf(stat)}: its lowest value is above its highest.`];
    return initial < min || initial > max
      ? [`${nameOf(stat)}: its usual value is outside ${min} to ${max}.`]
      : [];
  });
}

/** A formula could not tell these apart. */
function clashes(parts: readonly { name: string; short?: string }[], taken: string[]): string[] {
  const seen = new Set(taken);
  return parts.flatMap(({ name, short = '' }) => {
    const clash = [name, short].find((each) => keyOf(each) && seen.has(keyOf(each)));
    seen.add(keyOf(name)).add(keyOf(short));
    return clash ? [`"${clash}" already means something else. Give it another name.`] : [];
  });
}

function modifierFaults(
  { attacks }: Definition,
  bearers: { name: string; modifiers: Part<'modifier'>[] }[],
): string[] {
  return bearers
    .filter(({ modifiers }) =>
      modifiers.some(({ attack, roll }) => !byId(byId(attacks, attack)?.rolls ?? [], roll)),
    )
    .map((bearer) => `${nameOf(bearer)}: choose the roll that it changes.`);
}

export function faultsIn(definition: Definition): Fault[] {
  const { stats, weaponStats, specials, markers, attacks, turn, limits, victory, counters } = definition;
  const names = modelNames(definition);
  const ofModel = (where: string, formula: string): string[] => inFormula(definition, where, formula, names);
  const keys = (parts: { name: string }[]): string[] => [
    'models',
    'round',
    'successes',
    ...parts.map(({ name }) => keyOf(name)),
  ];
  const found: Record<Section, string[]> = {
    stats: [
      ...statFaults(stats),
      ...clashes(stats, keys([])),
      ...ofModel('Wounds of a figure', definition.wounds),
    ],
    specials: [
      ...statFaults(weaponStats),
      ...clashes(weaponStats, []),
      ...clashes(specials, keys(stats)),
      ...specials.flatMap((special) => ofModel(`${nameOf(special)}, cost`, special.cost)),
      ...modifierFaults(definition, specials),
    ],
    army: [
      ...ofModel('Points', definition.points),
      ...limits.flatMap(({ of, special, min, max }, index) => [
        ...(min > max ? [`Limit ${index + 1}: its least is above its most.`] : []),
        ...(of === 'bearers' && !byId(specials, special)
          ? [`Limit ${index + 1}: choose what it counts.`]
          : []),
      ]),
    ],
    turn: turn.order === 'initiative' ? ofModel('Initiative', turn.initiativeBonus) : [],
    tokens: [...clashes(markers, keys([...stats, ...specials])), ...modifierFaults(definition, markers)],
    attacks: attacks.flatMap((attack) => [
      ...attackFaults(definition, attack),
      ...clashes(attack.questions, keys([...stats, ...specials, ...markers])),
      ...modifierFaults(definition, attack.questions),
      ...(isMoraleTest(attack) ||
      turn.phases.some((phase) => phase.units && phase.attacks.includes(attack.id))
        ? []
        : [`${nameOf(attack)} is made in no phase. Tick one.`]),
    ]),
    victory:
      victory.by === 'counter' && !byId(counters, victory.counter)
        ? ['Choose the counter that decides the game.']
        : [],
  };
  // A rule set for rosters has no usual model. A formula that has a mistake is listed already.
  const usual = definition.system.trim() ? [] : divisionsByZero(definition, modelOf(definition, {}));
  for (const { section, text } of usual)
    if (found[section].length === 0)
      found[section].push(`${text} It does so for a figure with the usual stats.`);
  return Object.entries(found).flatMap(([section, texts]) =>
    texts.map((text) => ({ section: section as Section, text })),
  );
}
