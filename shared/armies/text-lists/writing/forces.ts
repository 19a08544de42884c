// Which force each unit of an army is in, as a text has them.
import type { ForceChoice } from '../../../catalogues/list';
import type { Army, ArmyUnit } from '../../records';
import { isFromText, type RosterOrigin } from '../../rosters/origin';
import type { OtherForce } from '../list';

interface Place {
  /** Among the `others`, from 1. */
  force: number;
  /** For a force within another of its own faction, which is written as a heading: "Regiment 2". */
  regiment?: string;
}

interface Forces {
  /** The name of the first, where it must be said. */
  first: string;
  others: OtherForce[];
  placeOf(unit: ArmyUnit): Place;
}

type Listed = RosterOrigin['forces'][number] & { ids?: string[] };

const flattened = (forces: ForceChoice[] = [], depth = 0): Listed[] =>
  forces.flatMap(({ id, name, catalogue, choices = [], forces: inner }) => [
    { name, catalogue: catalogue.name, depth, ids: [id, ...choices.map((choice) => choice.id)] },
    ...flattened(inner, depth + 1),
  ]);

export function forcesOf({ list, roster }: Army): Forces {
  const all: Listed[] = list ? flattened(list.choices.forces) : (roster?.forces ?? []);
  const written: OtherForce[] = [];
  const [above, seen] = [[] as Place[], new Map<string, number>()];
  const places = all.map(({ name, catalogue, depth }) => {
    const force = above[depth - 1]?.force;
    if (force === undefined || written[force]!.faction !== catalogue)
      return (above[depth] = { force: written.push({ name, faction: catalogue }) - 1 });
    const key = `${force} ${name}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return (above[depth] = { force, regiment: `${name} ${seen.get(key)}` });
  });
  const byChoice = new Map(all.flatMap(({ ids = [] }, at) => ids.map((id) => [id, places[at]])));
  const isSaid = list || (written.length > 1 && !isFromText(roster));
  return {
    first: (isSaid && written[0]?.name) || '',
    others: written.slice(1),
    placeOf: ({ choice, origin }) =>
      (list ? byChoice.get(choice?.id ?? '') : places[origin?.force ?? 0]) ?? { force: 0 },
  };
}
