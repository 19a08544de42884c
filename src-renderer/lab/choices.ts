import type { Records } from '#shared/library/records';
import { go, href, type Route } from '../shell/routes';

type Values = Record<string, string | null>;

/** What the player has chosen in the Lab. It is kept in the route, so Back and a reload find it again. */
export interface Choices {
  get(key: string): string | null;
  /** Null forgets a choice. */
  set(values: Values): void;
  /** A link to a study of the same game, with the present choices and these. */
  link(studyId: string, values?: Values): string;
}

export function choicesIn(route: () => Route, studyId: () => string): Choices {
  const link: Choices['link'] = (id, values) =>
    href(`lab/${id}`, { ...Object.fromEntries(route().query), ...values });
  return {
    get: (key) => route().query.get(key),
    set: (values) => go(link(studyId(), values), { replace: true }),
    link,
  };
}

/** The house rules asked for, or null for the standard rules if the library has none such for this game. */
export function houseRulesFor(
  ruleSet: string,
  id: string | null | undefined,
  records: Records,
): string | null {
  const house = records.get('houseRules', id ?? '');
  return house?.ruleSet === ruleSet ? house.id : null;
}
