// How a roster says that one selection is attached to another. New Recruit writes `associations` on the selection.
// BattleScribe's schema has no such place, so a leader of data that it can read joins by one of the roster's tags.
import { itemsOf, textOf, type Written } from '../files/written';

export interface Attached {
  from: string;
  to: string;
  /** The data's id for this way of attaching, if it has one. */
  association: string;
  /** The two become one unit at the table. */
  joins: boolean;
}

const MARK = 'attached';

export function tagFor({ from, to }: Attached): string {
  return [MARK, from, to].map(encodeURIComponent).join('/');
}

function inTag({ id }: Written): Attached[] {
  const [mark, from = '', to = ''] = textOf(id)
    .split('/')
    .map((part) => new URLSearchParams(`part=${part}`).get('part')!);
  return mark === MARK ? [{ from, to, association: '', joins: true }] : [];
}

function inSelections(holder: Written): Attached[] {
  const own = itemsOf(holder.associations).map(({ to, associationId, action, name }) => ({
    from: textOf(holder.id),
    to: textOf(to),
    association: textOf(associationId),
    joins: action === undefined ? /^(leading|supporting)$/i.test(textOf(name)) : action === 'group',
  }));
  return [...own, ...[...itemsOf(holder.selections), ...itemsOf(holder.forces)].flatMap(inSelections)];
}

/** By the roster's own ids, which need not name anything. */
export function attachmentsIn(roster: Written): Attached[] {
  const all = [...inSelections(roster), ...itemsOf(roster.tags).flatMap(inTag)];
  return all.filter(({ from, to }) => from && to && from !== to);
}
