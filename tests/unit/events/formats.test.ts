import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '#shared/dice/roller';
import { disturbedBy } from '#shared/events/disturbance';
import { clearResult, enterResult, pairAgain, swapEntrants } from '#shared/events/edits';
import { dropEntrant, reinstateEntrant } from '#shared/events/entrants';
import { loserOf, winnerOf } from '#shared/events/model';
import { PAIRED_FORMATS } from '#shared/events/records';
import { storing } from '#shared/events/sheets';
import { eventOf } from '../support/events';
import { fuzzing } from '../support/fuzzing';
import { IS_RELEASE } from '../support/release';

const pairKey = ({ sides }) => sides.toSorted().join();
const count = (list, value) => list.filter((item) => item === value).length;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Plays up to so many bouts. A league's go in as one change, or its 2,016 results would take too long. */
function play(event, draw, bouts) {
  const winner = () => [0, 1, 0, 1, null][draw(0, 4)];
  const view = event.view();
  if (view.event.format !== 'league') return event.playOn(winner, () => bouts-- > 0);
  const ledger = new Map(view.ledger);
  for (const { id, round, slot, sides } of [...view.bouts.values()]
    .filter((bout) => !bout.outcome)
    .slice(0, bouts)) {
    ledger.set(id, {
      round,
      slot,
      sides,
      fights: [{ how: 'typed', winner: winner(), at: 0, down: [false, false] }],
    });
  }
  event.apply(storing(view, ledger, 'Results'));
}

function mishap({ view: viewOf, library }, draw, kind) {
  const view = viewOf();
  const pick = (list) => list[draw(0, Math.max(0, list.length - 1))];
  const played = pick([...view.bouts.values()].filter(({ fights }) => fights.length > 0));
  const entrant = draw(0, view.names.length - 1);
  const dropped = pick(view.standings.filter((row) => row.dropped));
  if (kind === 'drop') return dropEntrant(view, entrant);
  if (kind === 'reinstate') return dropped && reinstateEntrant(view, dropped.entrant);
  if (kind === 'correct')
    return played && enterResult(view, played.id, { winner: pick([0, 1, null]) }, library);
  if (kind === 'clear') return played && clearResult(view, played.id);
  if (view.event.format === 'swiss') return pairAgain(view, draw(0, view.rounds.length));
  return swapEntrants(view, entrant, (entrant + 1) % view.names.length);
}

function expectBracket(view, lives) {
  const bouts = [...view.bouts.values()];
  const size = view.names.length;
  const losses = bouts.map(loserOf);
  const [first, ...others] = view.standings;
  expect(others.map(({ entrant }) => count(losses, entrant))).toEqual(others.map(() => lives));
  expect(count(losses, first.entrant)).toBeLessThan(lives);
  expect(first.entrant).toBe(winnerOf(bouts.at(-1)));
  expect(view.rounds[0].byes).toHaveLength(2 ** Math.ceil(Math.log2(size)) - size);
  const links = bouts.flatMap(({ id, from, sides }) =>
    from.flatMap(({ type, bout }, side) =>
      type === 'draw' ? [] : [{ id, type, entrant: sides[side], source: view.bouts.get(bout) }],
    ),
  );
  expect(
    links.map(({ type, source }) => [source[`${type}To`], (type === 'winner' ? winnerOf : loserOf)(source)]),
  ).toEqual(links.map(({ id, entrant }) => [id, entrant]));
}

const INVARIANTS = {
  knockout: (view) => expectBracket(view, 1),
  double: (view) => expectBracket(view, 2),
  league({ names, bouts, standings }) {
    const pairs = (names.length * (names.length - 1)) / 2;
    expect([bouts.size, new Set([...bouts.values()].map(pairKey)).size]).toEqual([pairs, pairs]);
    expect(new Set(standings.map(({ byes }) => byes))).toEqual(new Set([names.length % 2]));
  },
  swiss({ event, rounds, bouts, standings }, fewestLeft) {
    expect(rounds.length).toBeLessThanOrEqual(event.rounds);
    expect(Math.max(0, ...rounds.map(({ byes }) => byes.length))).toBeLessThan(2);
    if (fewestLeft >= 2) expect(rounds).toHaveLength(event.rounds);
    if (fewestLeft >= event.rounds) expect(Math.max(...standings.map(({ byes }) => byes))).toBeLessThan(2);
    // By Dirac's theorem, a field this large can always be paired without a rematch.
    if (fewestLeft >= 2 * event.rounds)
      expect(new Set([...bouts.values()].map(pairKey)).size).toBe(bouts.size);
  },
};

function expectSound(view, fewestLeft) {
  expect(view).toMatchObject({
    finished: true,
    next: null,
    decided: view.bouts.size,
    total: view.bouts.size,
  });
  expect(view.standings.map(({ entrant }) => entrant).sort((a, b) => a - b)).toEqual([...view.names.keys()]);
  const inRounds = view.rounds.map(({ bouts, byes }) => [...bouts.flatMap(({ sides }) => sides), ...byes]);
  expect(inRounds.map((present) => new Set(present).size)).toEqual(inRounds.map(({ length }) => length));
  expect(sum(view.standings.map(({ played }) => played))).toBe(2 * view.bouts.size);
  if (!view.standings[0].dropped) expect(view.champion).toBe(view.standings[0].entrant);
  INVARIANTS[view.event.format](view, fewestLeft);
}

/** Outside a release, the small sizes and those at the edges of a bracket. */
const SIZES = Array.from({ length: 63 }, (_, index) => index + 2).filter(
  (size) => IS_RELEASE || size <= 17 || [31, 32, 33, 64].includes(size),
);

test.each(PAIRED_FORMATS)('a %s event of any size from 2 to 64 runs to its end', (format) => {
  for (const size of SIZES) {
    const event = eventOf(format, size);
    play(event, seeded(size), Infinity);
    expectSound(event.view(), size);
  }
});

test.each(PAIRED_FORMATS)(
  'a %s event stays sound through drop-outs and corrections, each foretold and undoable',
  (format) => {
    const kinds = fc.array(fc.constantFrom('drop', 'reinstate', 'correct', 'clear', 're-pair'), {
      minLength: 1,
      maxLength: 6,
    });
    const sizes = fc.oneof(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 64 }));
    const withFights = ({ bouts }) => [...bouts.values()].filter(({ fights }) => fights.length > 0);
    const gist = ({ bouts }) => JSON.stringify([...bouts.values()]);
    fc.assert(
      fc.property(sizes, fc.nat(), kinds, (size, seed, kinds) => {
        const [event, draw] = [eventOf(format, size), seeded(seed)];
        for (const kind of kinds) {
          play(event, draw, draw(0, event.view().total));
          const [before, change] = [event.view(), mishap(event, draw, kind)];
          if (!change) continue;
          const { lost, after } = disturbedBy(before, change);
          event.library.revert(event.apply(change));
          expect(gist(event.view())).toBe(gist(before));
          event.apply(change);
          expect(gist(event.view())).toBe(gist(after));
          expect(withFights(before).length - lost.length).toBe(
            withFights(after).filter(
              ({ id, fights }) => fights[0].how !== 'walkover' || before.bouts.get(id).fights.length > 0,
            ).length,
          );
        }
        play(event, draw, Infinity);
        expectSound(event.view(), size - count(kinds, 'drop'));
      }),
      fuzzing(12),
    );
  },
);
