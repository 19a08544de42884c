import { withInitials } from '#shared/base/fields';
import { nameOf } from '#shared/base/names';
import { editionsByGame } from '#shared/catalogues/library/records';
import { factionsInWords } from '#shared/catalogues/library/wording';
import type { Records } from '#shared/records/records';
import { ruleSetsIn } from '#shared/rules/rule-sets';
import type { Findable } from '../../navigation/findable';
import { gameDataLink, rulesLink } from '../../navigation/links/rules';
import { href } from '../../navigation/routes';

export function findables(records: Records): Findable[] {
  const found = ruleSetsIn(records).flatMap(({ id, name, blurb, reference, options }) => [
    { sort: 'Rule set', title: name, detail: blurb, to: rulesLink(id) },
    ...records
      .all('houseRules')
      .filter((house) => house.ruleSet === id)
      .map((house) => ({
        sort: 'House rules',
        title: nameOf(house),
        detail: name,
        to: rulesLink(id, { house: house.id }),
      })),
    ...reference(withInitials(options)).flatMap((chapter) =>
      chapter.rules.map((rule) => ({
        sort: rule.source === 'ruling' ? 'Our ruling' : 'Rule',
        title: rule.term ?? chapter.title,
        detail: `${name}: ${rule.text}`,
        to: rulesLink(id, { rule: rule.id }),
      })),
    ),
  ]);
  const gameData = editionsByGame(records).map(([newest]) => ({
    sort: 'Game data',
    title: newest!.name,
    detail: factionsInWords(newest!),
    to: gameDataLink(),
  }));
  return [
    ...found,
    ...gameData,
    { sort: 'Rules', title: 'Write your own rule set', to: href('rules/new') },
    {
      sort: 'Rules',
      title: 'Add game data',
      detail: 'BattleScribe and New Recruit catalogues',
      to: gameDataLink(),
    },
  ];
}
