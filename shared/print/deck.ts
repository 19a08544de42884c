import { groupsOf } from './groups';
import type { Card } from './job';
import type { PrintedArmy } from './subject';

/** A, B … Z, AA, AB … */
function letter(index: number): string {
  return (index < 26 ? '' : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** Cards of one name get a letter each, so that their damage is not confused. */
function lettered(cards: Card[]): Card[] {
  const twins = groupsOf(cards, ({ face }) => face.name).filter((group) => group.length > 1);
  const tags = new Map(twins.flatMap((group) => group.map((card, index) => [card, letter(index)])));
  return cards.map((card) => (tags.has(card) ? { ...card, tag: tags.get(card) } : card));
}

/** One card for identical units, on which each keeps its own boxes under its own letter. */
function merged(cards: Card[]): Card[] {
  return groupsOf(cards, ({ face, photo }) => JSON.stringify([face, photo])).map((group) => {
    const first = group[0]!;
    if (group.length === 1) return first;
    const tracks = group.flatMap(({ face, tag }) =>
      face.tracks.map((track) => ({ ...track, label: `${track.label} ${tag}` })),
    );
    return { ...first, tag: `×${group.length}`, face: { ...first.face, tracks } };
  });
}

/** An army's cards. What makes the army illegal goes on its first card, so that no printout hides it. */
export function deckOf({ name: army, colour, units, warnings }: PrintedArmy, merge: boolean): Card[] {
  const each = lettered(units.map(({ id, face, photo }) => ({ id, face, photo, army, colour })));
  return (merge ? merged(each) : each).map((card, index) =>
    index === 0 ? { ...card, face: { ...card.face, flags: [...card.face.flags, ...warnings] } } : card,
  );
}
