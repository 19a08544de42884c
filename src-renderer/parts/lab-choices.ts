import type { Records } from '#shared/records/records';
import { go, href, type Route } from '../navigation/routes';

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

/**
 * The house rules chosen, or with no choice those of the first of these armies that has any. Null is the standard
 * rules, which an empty choice asks for.
 */
export function houseRulesFor(
  ruleSet: string,
  choices: Pick<Choices, 'get'>,
  armyIds: readonly (string | null | undefined)[],
  records: Records,
): string | null {
  const ofArmies = armyIds.map((id) => records.get('army', id ?? '')?.houseRulesId).find(Boolean);
  const house = records.get('houseRules', choices.get('house') ?? ofArmies ?? '');
  return house?.ruleSet === ruleSet ? house.id : null;
}
