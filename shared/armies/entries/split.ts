import { InputError } from '../../base/input-error';
import { nameOf } from '../../base/names';
import { quantityOf, type Entry, type Move } from '../../collection/entry';
import { plus, type Counts } from '../../collection/painting';
import type { Change, Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import type { ArmyUnit } from '../records';
import { followSplit } from './followers';

export type Links = NonNullable<ArmyUnit['links']>;

/** The armies that use any of these entries, and the units in the bin that do, with each such unit's links rewritten. */
export function relinked(
  ids: ReadonlySet<string>,
  records: Records,
  rewriter: () => (links: Links) => Links,
): Change['put'] {
  type Linked = Pick<ArmyUnit, 'links'>;
  const uses = ({ links }: Linked): boolean => !!links?.some(({ entryId }) => ids.has(entryId));
  const rewritten = <Unit extends Linked>(unit: Unit, rewrite = rewriter()): Unit =>
    uses(unit) ? { ...unit, links: rewrite(unit.links!) } : unit;
  const armies = [...records.all('army'), ...records.binned('army')].filter(({ units }) => units.some(uses));
  return [
    ...armies.map((army) => {
      const rewrite = rewriter();
      return { ...army, units: army.units.map((unit) => rewritten(unit, rewrite)) };
    }),
    ...records
      .binned('unit')
      .flatMap((binned) => (uses(binned.unit) ? { ...binned, unit: rewritten(binned.unit) } : [])),
    ...records
      .binned('profile')
      .flatMap(({ deletedAs, ...profile }) =>
        deletedAs && uses(deletedAs.unit)
          ? { ...profile, deletedAs: { ...deletedAs, unit: rewritten(deletedAs.unit) } }
          : [],
      ),
  ];
}

/** The figures that leave take the latest moves that brought figures to their stages. */
function splitMoves(
  moves: readonly Move[],
  taken: Counts,
): [stay: Move[] | undefined, go: Move[] | undefined] {
  let owed = taken;
  const [stay, go]: [Move[], Move[]] = [[], []];
  for (const move of moves.toReversed()) {
    const count = Math.min(move.count, owed[move.to] ?? 0);
    owed = plus(owed, move.to, -count);
    if (move.from) owed = plus(owed, move.from, count);
    if (count > 0) go.unshift({ ...move, count });
    if (count < move.count) stay.unshift({ ...move, count: move.count - count });
  }
  return [stay.length > 0 ? stay : undefined, go.length > 0 ? go : undefined];
}

/** Makes a new entry of some figures. Both have the photos and profiles, and they share the price. */
export function splitEntry(entry: Entry, taken: Counts, name: string, library: Records & Stamps): Making {
  const parts = Object.entries(taken);
  if (
    parts.some(
      ([id, figures]) => !Number.isInteger(figures) || figures < 0 || figures > (entry.counts[id] ?? 0),
    )
  )
    throw new InputError('At each stage, give a whole number that is no more than the entry has there.');
  const [going, staying] = [quantityOf({ counts: taken }), quantityOf(entry) - quantityOf({ counts: taken })];
  if (going === 0 || staying === 0)
    throw new InputError('Each of the two entries needs at least one figure.');

  const id = library.newId();
  const [stay, go] = splitMoves(entry.moves ?? [], taken);
  const pence = Math.round(((entry.price ?? 0) * 100 * going) / quantityOf(entry));
  const part = (sign: 1 | -1, counts: Counts, price: number): Entry => ({
    ...entry,
    counts: parts.reduce((all, [stage, figures]) => plus(all, stage, sign * figures), counts),
    price: entry.price && Math.max(0, Math.round(price)) / 100,
  });
  const kept = { ...part(-1, entry.counts, (entry.price ?? 0) * 100 - pence), moves: stay };
  const lineage: Entry['lineage'] = [...(entry.lineage ?? []), [entry.id, id]];
  const made = { ...part(1, {}, pence), id, name: name.trim() || entry.name, moves: go, lineage };

  // An army draws on the old entry until that runs out, and then on the new one.
  const armies = relinked(new Set([entry.id]), library, () => {
    let left = staying;
    return (links) =>
      links.flatMap((link) => {
        if (link.entryId !== entry.id) return link;
        const count = Math.min(link.count, left);
        left -= count;
        if (count === link.count) return link;
        return [...(count > 0 ? [{ ...link, count }] : []), { entryId: id, count: link.count - count }];
      });
  });
  const put = [kept, made, ...armies, ...followSplit(kept, made, library)];
  return { id, change: { label: `Split ${nameOf(entry)}`, put, remove: [] } };
}
