import { showNumber } from '../../base/locale';
import { isShort, type Standing } from './limits';
import { nameOf } from './modifiers';
import { forceOf, unitOf, type Node } from './node';
import { LIMIT_OF } from './queries';

export const shown = (number: number): string => showNumber(number, { maximumFractionDigits: 2 });

export const called = (node: Node): string => node.choice?.customName || nameOf(node);

/** Its name, with its unit's if it is only a part. */
export function placeOf(node: Node): string {
  if (node.kind === 'group' || node.kind === 'category') return placeOf(node.parent!);
  const [name, unit] = [called(node), called(unitOf(node))];
  return name === unit ? name : `${name} in ${unit}`;
}

function currencyName({ faction }: Node, id: string): string {
  return faction.currencies.find((currency) => currency.id === id)?.name.trim() ?? 'points';
}

/** The data's own words, with its blanks filled in. */
export function filledIn(message: string, owner: Node, values: Record<string, string> = {}): string {
  const nodes = {
    this: owner,
    self: owner,
    parent: owner.parent,
    force: forceOf(owner),
    'root-entry': unitOf(owner),
  };
  const names = Object.entries(nodes).map(([key, node]) => [key, node ? called(node) : ''] as const);
  const blanks = new Map([...names, ['roster', 'the army'], ...Object.entries(values)]);
  return message.replace(/\{([\w-]+)\}/g, (blank, key: string) => blanks.get(key) ?? blank).trim();
}

export function breachText(standing: Standing): string {
  const { limit, owner, scope, field, found, allowed } = standing;
  const [place, name, short] = [placeOf(scope), nameOf(owner), isShort(standing)];
  const isCount = ['selections', 'forces', 'associations'].includes(field);
  const unit = isCount ? field : currencyName(owner, field.replace(LIMIT_OF, ''));
  if (limit.message) {
    const [value, current, difference] = [allowed, found, Math.abs(allowed - found)].map(shown) as [
      string,
      string,
      string,
    ];
    return filledIn(limit.message, owner, {
      value,
      current,
      difference,
      total: current,
      of: name,
      field: unit,
      scope: place,
    });
  }
  const bound = `${short ? 'at least' : 'at most'} ${shown(allowed)}`;
  const isWhole = scope === owner && owner.kind !== 'group' && owner.kind !== 'category';
  if (field.startsWith(LIMIT_OF)) return `${name} is for games of ${bound} ${unit}.`;
  if (!isCount) {
    const on = isWhole ? '' : ` on ${name}`;
    return `${place} spends ${shown(found)} ${unit}${on}, but ${short ? 'must' : 'may'} spend ${bound}.`;
  }
  const noun = (one: string, many: string): string => (allowed === 1 ? one : many);
  let things = `× ${name}`;
  if (field === 'associations') things = noun('attachment', 'attachments');
  else if (isWhole) things = field === 'forces' ? noun('force', 'forces') : noun('selection', 'selections');
  else if (owner.kind === 'group')
    things = noun('choice', 'choices') + (name === place ? '' : ` from ${name}`);
  if (short && owner.kind === 'group' && allowed === 1 && found === 0) return `${place} needs a ${things}.`;
  if (short) return `${place} needs ${bound} ${things}, but has ${found === 0 ? 'none' : shown(found)}.`;
  if (allowed === 0)
    return `${place} may not have ${things.replace(/^× /, '').replace(/^choices/, 'anything')}.`;
  return `${place} may have ${bound} ${things}, but has ${shown(found)}.`;
}
