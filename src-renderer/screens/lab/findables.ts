import type { Records } from '#shared/records/records';
import { gamesOffered, ruleSetsOffered } from '#shared/rules/picked';
import type { Findable } from '../../navigation/findable';
import { CALCULATOR, calculatorLink } from '../../navigation/links/lab';
import { href } from '../../navigation/routes';
import type { GameScreens } from '../../parts/game-views';
import { partsOffered } from './labs';

export function findables(records: Records, games: GameScreens): Findable[] {
  const labs = partsOffered(records, games).filter(({ id }) => id !== CALCULATOR);
  const studies = labs.flatMap(({ name, studies }) =>
    studies.map(({ id, label }) => ({ sort: 'Study', title: label, detail: name, to: href(`lab/${id}`) })),
  );
  const attacks = ruleSetsOffered(records).flatMap((rules) =>
    (rules.calculations ?? []).map(({ id, name }) => ({
      sort: 'Odds',
      title: `Odds: ${name}`,
      detail: rules.name,
      to: calculatorLink(rules.id, { attack: id }),
    })),
  );
  const isOffered = gamesOffered(records);
  const ofDatasheets = records.games.attacks
    .filter(({ id }) => isOffered(id))
    .map(({ id, name }) => ({
      sort: 'Odds',
      title: 'Odds: An attack',
      detail: name,
      to: calculatorLink(id),
    }));
  return [...studies, ...attacks, ...ofDatasheets];
}
