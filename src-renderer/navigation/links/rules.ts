import { href } from '../routes';

/** The reference of a rule set, under house rules and at one rule if they are given. */
export function rulesLink(ruleSet: string, at: { house?: string | null; rule?: string } = {}): string {
  return href(`rules/${ruleSet}`, at);
}

/** The editor of a home-made rule set. */
export function editorLink(ruleSet: string, at: { section?: string; attack?: string } = {}): string {
  return href(`rules/${ruleSet}/edit`, at);
}

/** The game data that the library has, and where to get more. */
export const gameDataLink = (): string => href('rules/data');

/** A set of tables and decks for solo play, at one of them or at its `opponent` if that is given. */
export function soloLink(set?: string, part?: string): string {
  return href(['rules/solo', set, part].filter(Boolean).join('/'));
}
