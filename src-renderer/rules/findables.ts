import { withInitials } from '#shared/fields';
import { nameOf } from '#shared/library/names';
import type { Records } from '#shared/library/records';
import { ruleSetsIn } from '#shared/library/rule-sets';
import { href } from '../shell/routes';
import type { Findable } from '../shell/sources';
import { rulesLink } from './links';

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
  return [...found, { sort: 'Rules', title: 'Write your own rule set', to: href('rules/new') }];
}
