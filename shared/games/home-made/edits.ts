import { copy } from '../../base/json';
import { PART_SCHEMAS, type Definition, type Part } from './definition';
import { keyOf, tokensOf, written } from './formula/tokens';
import { LOSSES } from './mechanics';
import { attackNames, everyName, modelNames } from './names';

/** A new part, with the usual value of whatever is not given. */
export function newPart<Name extends keyof typeof PART_SCHEMAS>(
  name: Name,
  id: string,
  given: Partial<Part<Name>> = {},
): Part<Name> {
  return PART_SCHEMAS[name].parse({ ...given, id }) as Part<Name>;
}

/** Adds an attack that can be played at once: a die for each model, wounding on 4+, in every phase with units. */
export function withAttack(definition: Definition, id: string, name: string): Definition {
  const rolls = [newPart('roll', 'hit', { name: 'Hit', dice: 'Models' })];
  const attack = newPart('attack', id, {
    name,
    rolls,
    counts: 'wounds',
    effects: [newPart('effect', 'wound')],
  });
  const phases = definition.turn.phases.map((phase) =>
    phase.units ? { ...phase, attacks: [...phase.attacks, id] } : phase,
  );
  return { ...definition, attacks: [...definition.attacks, attack], turn: { ...definition.turn, phases } };
}

/** Adds a morale test that can be played at once: a unit that loses a model routs unless two dice reach its losses. */
export function withMoraleTest(definition: Definition, id: string, name: string): Definition {
  const roll = newPart('roll', 'nerve', {
    name: 'Nerve',
    dice: '2',
    test: 'sum-at-least',
    needs: LOSSES.all,
    success: 'cancels',
  });
  const test = newPart('attack', id, {
    name,
    against: 'self',
    trigger: `${LOSSES.now} > 0`,
    rolls: [roll],
    counts: 'failures',
    effects: [newPart('effect', 'rout', { does: 'routs' })],
  });
  return { ...definition, attacks: [...definition.attacks, test] };
}

function withFormulas(given: Definition, change: (formula: string) => string): Definition {
  const definition = copy(given);
  const rewrite = <Key extends string>(owner: Record<Key, string>, ...keys: Key[]): void => {
    for (const key of keys) owner[key] = change(owner[key]);
  };
  rewrite(definition, 'wounds', 'points');
  rewrite(definition.turn, 'initiativeBonus');
  for (const special of definition.specials) rewrite(special, 'cost');
  for (const attack of definition.attacks) {
    if (attack.trigger) attack.trigger = change(attack.trigger);
    for (const roll of attack.rolls) {
      rewrite(roll, 'dice', 'needs', 'tableBy', 'modifier');
      if (roll.keep) rewrite(roll.keep, 'count');
      if (roll.opposing) rewrite(roll.opposing, 'dice', 'modifier');
    }
    for (const effect of attack.effects) rewrite(effect, 'amount');
  }
  return definition;
}

/** After something is renamed, puts its new name in the formulas whose old one now means nothing. */
export function followRename(definition: Definition, from: string, to: string): Definition {
  const groups = [
    ...modelNames(definition),
    ...definition.attacks.flatMap((attack) => attackNames(definition, attack, true)),
  ];
  const known = new Set(everyName(groups).map(keyOf));
  const renames = new Map(
    ['', 'target ', 'weapon ']
      .filter((prefix) => !known.has(keyOf(prefix + from)) && known.has(keyOf(prefix + to)))
      .map((prefix) => [keyOf(prefix + from), written(prefix + to)]),
  );
  return withFormulas(definition, (formula) =>
    tokensOf(formula).reduceRight((text, { type, text: key, from, to }) => {
      const name = type === 'name' && renames.get(key);
      return name ? text.slice(0, from) + name + text.slice(to) : text;
    }, formula),
  );
}
