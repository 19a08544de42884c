import { showNumber } from '../base/locale';
import type { Ability } from '../engine/datasheet';
import type { Unit } from '../engine/setup';
import type { CardFace } from '../rules/rule-set';

// How a unit's experience, honours and scars are shown. A campaign is what gives them.

type Veteran = NonNullable<Unit['veteran']>;

const standingOf = ({ rank, experience }: Veteran): string =>
  [rank, `${showNumber(experience)} XP`].filter(Boolean).join(', ');

/** For a card. Each has some text, since a rule with none is printed apart. */
export function veteranAbilities({ veteran }: Pick<Unit, 'veteran'>): Ability[] {
  if (!veteran) return [];
  const listed = (sort: string, marks: Veteran['honours']): Ability[] =>
    marks.map(({ name, text }) => (text ? { name: `${sort}: ${name}`, text } : { name: sort, text: name }));
  return [
    { name: 'Experience', text: `${standingOf(veteran)}, in ${veteran.campaign}` },
    ...listed('Honour', veteran.honours),
    ...listed('Scar', veteran.scars),
  ];
}

export function withVeteran(face: CardFace, unit: Pick<Unit, 'veteran'>): CardFace {
  const rules = veteranAbilities(unit).map(({ name, text }) => ({
    term: name,
    text,
    source: 'author' as const,
  }));
  return rules.length > 0 ? { ...face, rules: [...rules, ...face.rules] } : face;
}

/** For a tile: "Veteran, 7 XP · ★ Stubborn · ✕ Shaken". */
export function veteranInWords({ veteran }: Pick<Unit, 'veteran'>): string {
  if (!veteran) return '';
  const marks = [
    ...veteran.honours.map(({ name }) => `★ ${name}`),
    ...veteran.scars.map(({ name }) => `✕ ${name}`),
  ];
  return [standingOf(veteran), ...marks].join(' · ');
}
