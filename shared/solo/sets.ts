import { freeName, nameOf } from '../base/names';
import { some } from '../base/words';
import type { Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import type { Shareable } from '../records/sharing';
import type { RuleSet } from '../rules/rule-set';
import { several } from '../rules/wording';
import { MOST, soloSetSchema, type SoloContents, type SoloSet } from './records';
import { BATTLES } from './shipped/battles';
import { SKIRMISHES } from './shipped/skirmishes';

export const SHIPPED_SETS: readonly SoloSet[] = [BATTLES, SKIRMISHES];

/** The library's own, and then those that ship. */
export function soloSetsIn(records: Records): SoloSet[] {
  return [...records.all('solo'), ...SHIPPED_SETS];
}

/** The opponent to offer first: the player's own, or else ours for that size of game. */
export function setSuiting({ army }: RuleSet, sets: readonly SoloSet[]): SoloSet {
  return (
    sets.findLast((set) => !SHIPPED_SETS.includes(set)) ?? (army.shape === 'units' ? BATTLES : SKIRMISHES)
  );
}

/** Adds a copy, to be changed. */
export function addSoloSet(from: Pick<SoloContents, 'name'>, library: Records & Stamps): Making {
  const name = freeName(from.name.slice(0, MOST.name - ' (9999)'.length), soloSetsIn(library));
  const record = { ...soloSetSchema.parse(from), name, kind: 'solo', id: library.newId() } as const;
  return { id: record.id, change: { label: `Add ${nameOf(record)}`, put: [record], remove: [] } };
}

function setInWords({ text, tables, decks, situations }: SoloContents): string[] {
  const listed = (parts: { name: string }[], noun: string): string =>
    parts.length > 0 ? `${several(parts.length, noun)}: ${some(parts.map(nameOf))}.` : '';
  return [
    text,
    listed(tables, 'table'),
    listed(decks, 'deck'),
    situations.length > 0 ? `A programmed opponent, for ${several(situations.length, 'situation')}.` : '',
  ].filter(Boolean);
}

export const SHARED_SOLO_SET: Shareable<SoloContents> = {
  kind: 'solo',
  noun: 'solo set',
  article: 'a',
  version: 1,
  contents: soloSetSchema,
  describe: setInWords,
  place: (id) => `rules/solo/${id}`,
};
