import type { Army } from './records';

export const COLOURS = [
  { name: 'Scarlet', colour: '#9c2f24' },
  { name: 'Blue', colour: '#24527a' },
  { name: 'Green', colour: '#3b7048' },
  { name: 'Ochre', colour: '#b07a1e' },
  { name: 'Purple', colour: '#6b3f86' },
  { name: 'Teal', colour: '#1f7378' },
  { name: 'Brown', colour: '#75502f' },
  { name: 'Slate', colour: '#4d5560' },
] as const;

/** The first of the colours that fewest armies have, so that a new army can be told from the rest. */
export function freeColour(armies: readonly Army[]): string {
  const uses = (colour: string): number => armies.filter((army) => army.colour === colour).length;
  return COLOURS.toSorted((a, b) => uses(a.colour) - uses(b.colour))[0]!.colour;
}

/** For an army that is only a name, as an entry's is. One name always has one colour. */
export function colourForName(name = ''): string {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 257, 0);
  return COLOURS[hash % COLOURS.length]!.colour;
}
