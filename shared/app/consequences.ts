import type { HouseRules } from '../armies/records';
import { counted } from '../base/counted';
import { nameOf } from '../base/names';
import type { Binnable } from '../records/bin';
import type { Change } from '../records/changes';
import type { Kind, LibraryRecord, Records } from '../records/records';
import { inventionsIn, OWN_TROOPS, OWN_WEAPONS } from '../rules/inventions';

/** One thing that happens, and the names of those to which it happens. */
export interface Consequence {
  what: string;
  names: string[];
}

/** What becomes of a record (the inner key) when something that it uses (the outer key) has gone. */
const FATES: { [Gone in Kind]?: { [User in Kind]?: string } } = {
  ruleSet: {
    army: 'These armies move to Any game, and keep their present costs',
    profile:
      'These profiles keep their stats, weapons, rules and cost as they now are, and are no longer priced by a formula',
  },
  houseRules: { army: 'These armies go back to the standard rules, which may change their cost' },
  entry: {
    army: 'These armies lose their links to its figures',
    unit: 'These units lose their links to its figures',
    project: 'It is taken out of these projects',
    session: 'These painting sessions keep their length, and no longer name it',
  },
  profile: { army: 'It is taken out of these armies', entry: 'These entries lose it as their profile' },
  recipe: { entry: 'These entries lose it as their recipe', army: 'These armies lose it as their recipe' },
  army: {
    entry: 'These entries lose the profile that they had in it',
    project: 'These projects lose the figures that it needed',
    result: 'These results keep its name',
  },
  project: { session: 'These painting sessions are kept, in no project' },
  campaign: {
    game: 'These games leave the campaign, and carry on as plain ones',
    event: 'These events leave the campaign, and carry on as plain ones',
  },
  game: { boutSheet: 'These events keep its result, but can no longer open the game' },
};

/** What goes with a thing of each kind, though it is no record of its own. */
const CONTENTS: { [Gone in Kind]?: string } = {
  entry: 'Its painting history and its photos go with it.',
  recipe: 'Its photos go with it.',
  result: 'Its photos go with it.',
  project: 'Its entries stay in the collection.',
  session: 'The figures that moved on in it stay at their stages.',
  game: 'Its log and its battle report go with it, with your commentary and photos.',
  event: 'Its pairings and results go with it. Games that were played in the tracker are kept.',
  campaign: 'Its journal and its records go with it.',
};

function inventionsLost({ values }: HouseRules): string | undefined {
  const names = [OWN_TROOPS, OWN_WEAPONS].flatMap((sort) => inventionsIn(values, sort)).map(nameOf);
  if (names.length === 0) return undefined;
  return `Your own ${names.join(', ')} will go with them. Units that have one are kept, with a warning to pick another.`;
}

const MOST_NAMED = 8;

function namesOf(things: readonly LibraryRecord[], records: Records): string[] {
  const owners = things.map((thing) =>
    thing.kind === 'boutSheet' ? records.get('event', thing.eventId)! : thing,
  );
  const names = [...new Set(owners as Binnable[])].map(
    (owner) => `${nameOf(owner)}${owner.deletedAt ? ' (in the bin)' : ''}`,
  );
  const rest = names.length - MOST_NAMED;
  return rest > 1 ? [...names.slice(0, MOST_NAMED), `and ${counted(rest, ['other', 'others'])}`] : names;
}

/** What else changes when a thing is deleted for good. It is read from the change itself, so that nothing is left out. */
export function consequencesOf(thing: Binnable, { put, remove }: Change, records: Records): Consequence[] {
  const gone = new Set(remove.filter((id) => id !== thing.id));
  const profiles = [...records.binned('profile'), ...records.binned('unit')].filter(({ id }) => gone.has(id));
  const contents = thing.kind === 'houseRules' ? inventionsLost(thing) : CONTENTS[thing.kind];
  const fates = FATES[thing.kind] ?? {};
  const kinds = new Set([...(Object.keys(fates) as Kind[]), ...put.map(({ kind }) => kind)]);
  const changed = [...kinds].map((kind) => ({
    what: `${fates[kind] ?? 'These no longer refer to it'}:`,
    names: namesOf(
      put.filter((record) => record.kind === kind),
      records,
    ),
  }));
  const taken = {
    what: `These ${profiles.every(({ kind }) => kind === 'profile') ? 'profiles' : 'parts of it'} are deleted with it:`,
    names: namesOf(
      profiles.map((profile) => ({ ...profile, deletedAt: '' })),
      records,
    ),
  };
  return [
    ...(contents ? [{ what: contents, names: [] }] : []),
    ...[taken, ...changed].filter(({ names }) => names.length > 0),
  ];
}
