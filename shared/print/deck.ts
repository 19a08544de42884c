import { groupsOf } from '../base/groups';
import { twinLetters } from '../rules/line-up';
import type { Card } from './job';
import type { PrintedArmy } from './subject';

/** What a unit brings to its card. */
export type Dealt = Pick<Card, 'id' | 'face' | 'sheet' | 'photo' | 'tag'>;

/** One card for identical units, on which each keeps its own boxes under its own letter. */
function merged(cards: Card[]): Card[] {
  return groupsOf(cards, ({ face, sheet, photo }) => JSON.stringify([face, sheet, photo])).map((group) => {
    const first = group[0]!;
    if (group.length === 1) return first;
    const tracks = group.flatMap(({ face, tag }) =>
      face.tracks.map((track) => ({ ...track, label: `${track.label} ${tag}` })),
    );
    const sheet = first.sheet && { sheet: { ...first.sheet, letters: group.map(({ tag }) => tag!) } };
    return { ...first, ...sheet, tag: `×${group.length}`, face: { ...first.face, tracks } };
  });
}

/** An army's cards. What makes the army illegal goes on the first that is printed, so that no printout hides it. */
export function deckOf(
  { name: army, colour, rules, units, warnings }: Omit<PrintedArmy, 'units'> & { units: Dealt[] },
  merge: boolean,
  copies: (cardId: string) => number = () => 1,
): Card[] {
  const tags = twinLetters(units.map(({ face }) => face.name));
  const each = units.map(({ id, face, sheet, photo, tag }, at) => ({
    id,
    face,
    ...(sheet && { sheet }),
    tag: tag ?? tags[at],
    photo,
    army,
    rules,
    colour,
  }));
  const cards = merge ? merged(each) : each;
  const first = cards.find(({ id }) => copies(id) > 0);
  return cards.map((card) =>
    card === first ? { ...card, face: { ...card.face, flags: [...card.face.flags, ...warnings] } } : card,
  );
}
