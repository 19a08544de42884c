import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordSchema } from '#shared/app/kinds';
import { MIGRATIONS } from '#shared/app/migrations';
import { createRecordSet } from '#shared/app/record-set';
import { enterResult } from '#shared/events/edits';
import { viewEvent } from '#shared/events/view';
import { countingStamps } from '../support/stored-game';

// Version 1.0 wrote these records, and beside each event what it showed of it. They stop between rounds and within
// them, after drop-outs, swaps and corrections.
const RELEASED = JSON.parse(
  readFileSync(new URL('../../fixtures/events/format-1.json', import.meta.url), 'utf8'),
);

async function opened(records) {
  const library = createRecordSet(
    (await MIGRATIONS[0](records, undefined)).map((record) => recordSchema.parse(record)),
  );
  return { library, view: () => viewEvent(library.all('event')[0], library) };
}

const pairingsOf = ({ rounds }) =>
  rounds.map(({ bouts, byes }) => [...bouts.map(({ sides }) => sides.join('v')), ...byes].join(' '));

test.each(RELEASED)(
  'an event of format 1 keeps its pairings and results: $name',
  async ({ records, shown }) => {
    const { library, view } = await opened(records);
    expect(pairingsOf(view())).toEqual(shown.pairings);
    expect(
      [...view().bouts.values()]
        .map(({ outcome }) => (outcome ? `${outcome.by} ${outcome.winner}` : ''))
        .join(),
    ).toBe(shown.outcomes);
    if (shown.standings)
      expect(
        view().standings.map(({ entrant, points, tieBreaks }) => [entrant, points, ...tieBreaks].join(' ')),
      ).toEqual(shown.standings);

    // The round that was waiting may have been printed, so a correction leaves it alone.
    if (view().event.format !== 'swiss' || !view().next) return;
    for (const { id, outcome } of view().rounds[0].bouts.filter(({ fights }) => fights.length > 0))
      library.apply(enterResult(view(), id, { winner: outcome.winner === 0 ? 1 : 0 }, countingStamps()));
    expect(pairingsOf(view())).toEqual(shown.pairings);
  },
);
