import { discard } from '../armies/bin';
import type { Army } from '../armies/records';
import { same } from '../base/json';
import type { Entry } from '../collection/entry';
import { isSampleEntry } from '../collection/sample';
import { moveToBin } from '../records/bin';
import type { Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { usersOf } from '../records/references';
import type { Result } from '../results/records';
import { isSampleResult } from '../results/sample';
import type { Sample } from '../rules/rule-set';
import { ruleSetIn } from '../rules/rule-sets';

function isUnchanged(army: Army, sample: Sample, records: Records): boolean {
  const held = army.units.map(({ name, traits, members, links = [] }) => [
    name,
    traits,
    links.length,
    members.map(({ profileId, count }) => {
      const { name = '', stats = {}, notes = '' } = records.get('profile', profileId) ?? {};
      return [name, stats, notes, count];
    }),
  ]);
  const given = sample.units.map(({ name = '', traits = {}, members }) => [
    name,
    traits,
    0,
    members.map(({ name, stats, notes = '', count }) => [name, stats, notes, count]),
  ]);
  return same(
    [army.name, army.notes, army.traits, held],
    [sample.name, sample.blurb, sample.traits ?? {}, given],
  );
}

/** What the library has of our samples. An army that has been changed, or linked to figures, is the user's own. */
export function samplesIn(records: Records): { armies: Army[]; entries: Entry[]; results: Result[] } {
  return {
    armies: records
      .all('army')
      .filter((army) =>
        ruleSetIn(records, army.ruleSet).samples.some((sample) => isUnchanged(army, sample, records)),
      ),
    entries: records.all('entry').filter(isSampleEntry),
    results: records.all('result').filter(isSampleResult),
  };
}

/** Moves them to the bin, with the profiles and players that nothing else uses. */
export function removeSamples(library: Records & Stamps): Change {
  const { armies, entries, results } = samplesIn(library);
  const gone = new Set(results.map(({ id }) => id));
  const named = new Set(results.flatMap(({ sides }) => sides.map(({ playerId }) => playerId)));
  const players = library
    .all('player')
    .filter(({ id }) => named.has(id) && usersOf(library, [id]).every((user) => gone.has(user.id)));
  const put = [
    moveToBin([...entries, ...results, ...players], library),
    ...armies.map((army) => discard(army, library)),
  ].flatMap(({ put }) => put);
  return { label: 'Remove the samples', put, remove: [] };
}
