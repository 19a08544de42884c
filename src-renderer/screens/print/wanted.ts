import { scenariosOffered } from '#shared/app/scenarios';
import { nameOf } from '#shared/base/names';
import type { Wanted } from '#shared/print/library-subjects';
import type { Records } from '#shared/records/records';
import { ruleSetsOffered, usualRuleSet } from '#shared/rules/picked';
import { soloSetsIn } from '#shared/solo/sets';

const KINDS = [
  'army',
  'profile',
  'entries',
  'collection',
  'recipes',
  'solo',
  'game',
  'event',
  'scenario',
  'rules',
] as const;

/** What an address such as `#/print?army=ID` names; failing that the newest army, or else the first rule set. */
export function wantedBy(query: URLSearchParams, records: Records): Wanted {
  const kind = KINDS.find((candidate) => query.has(candidate));
  if (kind) return { kind, id: query.get(kind)! };
  const army = records.all('army').at(-1);
  return army ? { kind: 'army', id: army.id } : { kind: 'rules', id: usualRuleSet(records).id };
}

/** What the screen offers to print. Profiles and games are too many, and are reached from their own screens. */
export function offered(records: Records): { label: string; items: (Wanted & { name: string })[] }[] {
  return [
    {
      label: 'Armies',
      items: records.all('army').map((army) => ({ kind: 'army', id: army.id, name: nameOf(army) })),
    },
    {
      label: 'Collection',
      items:
        records.all('entry').length > 0 ? [{ kind: 'collection', id: 'all', name: 'The collection' }] : [],
    },
    {
      label: 'Recipes',
      items: records.all('recipe').length > 0 ? [{ kind: 'recipes', id: 'all', name: 'Every recipe' }] : [],
    },
    {
      label: 'Events',
      items: records.all('event').map((event) => ({ kind: 'event', id: event.id, name: nameOf(event) })),
    },
    {
      label: 'Scenarios',
      items: scenariosOffered(records).map((each) => ({ kind: 'scenario', id: each.id, name: nameOf(each) })),
    },
    {
      label: 'Solo play',
      items: soloSetsIn(records).map((set) => ({ kind: 'solo', id: set.id, name: nameOf(set) })),
    },
    {
      label: 'Rule sets',
      items: ruleSetsOffered(records).map(({ id, name }) => ({ kind: 'rules', id, name })),
    },
  ];
}
