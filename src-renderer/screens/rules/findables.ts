import { withInitials } from '#shared/base/fields';
import { nameOf } from '#shared/base/names';
import { editionsByGame } from '#shared/catalogues/library/records';
import { factionsInWords } from '#shared/catalogues/library/wording';
import type { Records } from '#shared/records/records';
import { ruleSetsOffered } from '#shared/rules/picked';
import { soloSetsIn } from '#shared/solo/sets';
import type { Findable } from '../../navigation/findable';
import { gameDataLink, rulesLink, soloLink } from '../../navigation/links/rules';
import { href } from '../../navigation/routes';

export function findables(records: Records): Findable[] {
  const found = ruleSetsOffered(records).flatMap(({ id, name, blurb, reference, options }) => [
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
  const solo = soloSetsIn(records).flatMap((set) => [
    { sort: 'Solo play', title: nameOf(set), detail: 'Tables, decks and an opponent', to: soloLink(set.id) },
    ...[...set.tables, ...set.decks].map((part) => ({
      sort: 'rows' in part ? 'Table' : 'Deck',
      title: nameOf(part),
      detail: nameOf(set),
      to: soloLink(set.id, part.id),
    })),
  ]);
  return [
    ...found,
    ...solo,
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
