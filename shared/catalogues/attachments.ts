// What a selection can be attached to, as a leader is to a unit.
import { fold } from '../base/words';
import type { GameData } from './entries/game-data';
import type { List } from './list';
import { associationsOf, candidatesFor, JOINS_BY_TEXT, targetsOf } from './working/associations';
import { hides, nameOf } from './working/modifiers';
import { everyNode, type Node } from './working/node';
import { infoOf } from './working/profiles';
import { scratchOf } from './working/scratch';
import { nodeWith } from './working/tree';
import { placeOf } from './working/wording';

export interface Attachment {
  /** For `attach`. */
  association: string;
  name: string;
  min: number;
  max?: number;
  /** The two become one unit at the table. */
  joins: boolean;
  /** All that it may point at, and any other that it does. */
  candidates: { id: string; name: string; attached: boolean }[];
}

function candidatesAmong(node: Node, association: string, allowed: Node[]): Attachment['candidates'] {
  const targets = targetsOf(node, association);
  return [...new Set([...allowed, ...targets])].map((other) => ({
    id: other.choice!.id,
    name: placeOf(other),
    attached: targets.includes(other),
  }));
}

/** Older data says whom a leader may join only in the text of an ability, as a list of units' names. */
function namedInText(leader: Node): Node[] {
  const texts = everyNode(leader).flatMap((part) => infoOf(part).profiles.flatMap(({ values }) => values));
  const items = new Set(
    texts.flatMap(({ value }) => value.split(/:(.*)/s)[1]?.split(/[\n,;■•]/) ?? []).map((item) => fold(item)),
  );
  const plainName = ({ option }: Node): string => fold(option.entry.name.replace(/\[.*\]/, ''));
  return leader.parent!.selections.filter(
    (unit) =>
      unit.option !== leader.option &&
      unit.option.entry.part.type !== 'upgrade' &&
      items.has(plainName(unit)),
  );
}

export function attachmentsOf(game: GameData, list: List, selectionId: string): Attachment[] {
  const node = nodeWith(scratchOf(game, list), selectionId);
  const declared = associationsOf(node).map((association) => {
    const { min, max = -1, joins = false } = association.part.reach!;
    const candidates = candidatesAmong(
      node,
      association.id,
      hides(node, association) ? [] : candidatesFor(node, association),
    );
    return {
      association: association.id,
      name: nameOf(node, association),
      min,
      max: max < 0 ? undefined : max,
      joins,
      candidates,
    };
  });
  const isUnit = node.parent!.kind === 'force' && node.kind === 'entry';
  const named = isUnit && !declared.some(({ joins }) => joins) ? namedInText(node) : [];
  const candidates = candidatesAmong(node, JOINS_BY_TEXT, named);
  return [
    ...declared,
    { association: JOINS_BY_TEXT, name: 'Joins', min: 0, max: 1, joins: true, candidates },
  ].filter(({ min, candidates }) => min > 0 || candidates.length > 0);
}
