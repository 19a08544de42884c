import type { Records } from '#shared/records/records';
import { ruleSetsIn } from '#shared/rules/rule-sets';
import type { Findable } from '../../navigation/findable';
import { calculatorLink } from '../../navigation/links/lab';
import { href } from '../../navigation/routes';
import type { GameScreens } from '../../parts/game-views';
import { DATASHEET_STUDIES, DATASHEETS, labsOf } from './labs';

export function findables(records: Records, games: GameScreens): Findable[] {
  const labs = [...labsOf(records, games), { name: DATASHEETS, studies: DATASHEET_STUDIES }];
  const studies = labs.flatMap(({ name, studies }) =>
    studies.map(({ id, label }) => ({ sort: 'Study', title: label, detail: name, to: href(`lab/${id}`) })),
  );
  const attacks = ruleSetsIn(records).flatMap((rules) =>
    (rules.calculations ?? []).map(({ id, name }) => ({
      sort: 'Odds',
      title: `Odds: ${name}`,
      detail: rules.name,
      to: calculatorLink(rules.id, { attack: id }),
    })),
  );
  const ofDatasheets = records.games.attacks.map(({ id, name }) => ({
    sort: 'Odds',
    title: 'Odds: An attack',
    detail: name,
    to: calculatorLink(id),
  }));
  return [...studies, ...attacks, ...ofDatasheets];
}
