import type { Records } from '#shared/records/records';
import { ruleSetsIn } from '#shared/rules/rule-sets';
import type { Findable } from '../../app/sources';
import { calculatorLink } from '../../navigation/links/lab';
import { href } from '../../navigation/routes';
import { DUEL_STUDIES, SKIRMASH_STUDIES } from './studies';

export function findables(records: Records): Findable[] {
  const studies = Object.entries({ Duel: DUEL_STUDIES, SKIRMASH: SKIRMASH_STUDIES }).flatMap(([game, list]) =>
    list.map(({ id, label }) => ({ sort: 'Study', title: label, detail: game, to: href(`lab/${id}`) })),
  );
  const attacks = ruleSetsIn(records).flatMap((rules) =>
    (rules.calculations ?? []).map(({ id, name }) => ({
      sort: 'Odds',
      title: `Odds: ${name}`,
      detail: rules.name,
      to: calculatorLink(rules.id, { attack: id }),
    })),
  );
  return [...studies, ...attacks];
}
