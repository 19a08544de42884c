import { accepts, describeAccepted, type Field } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import { namesOf, SIDES, soleMember, stableOf } from '../../rules/one-on-one';
import { author, ruling } from '../../rules/reference';
import type { Playable, Warning } from '../../rules/rule-set';
import { joustCalculation } from './calculations';
import { joustWords, runPass, type JoustState, type Knight } from './pass';
import { JOUST_STORY } from './story';

const WINS: Field = {
  id: 'wins',
  label: 'Wins',
  aliases: ['Won', 'Victories'],
  meaning: 'Jousts won so far. Each adds 1 to its die.',
  type: 'number',
  initial: 0,
  min: 0,
  max: 9999,
};

const SAMPLE_KNIGHTS = ['Red', 'Green', 'Black', 'White', 'Azure', 'Golden', 'Silver', 'Purple'];

/** The wins that count: a whole number, and none below nothing. */
function winsOf({ wins }: Knight): number {
  return Math.max(Math.floor(wins) || 0, 0);
}

function warningsOf(knight: Knight): Warning[] {
  if (accepts(WINS, knight.wins)) return [];
  const text = `Wins is ${knight.wins}, and must be ${describeAccepted(WINS)}. It plays as ${winsOf(knight)}.`;
  return [{ level: 'illegal', rule: 'knight', text }];
}

export const joust: Playable<Knight, JsonObject, JoustState> = {
  id: 'joust',
  name: 'Joust',
  blurb: 'Two knights and a die each. Every win makes the next one easier.',
  credit: 'By Donald Featherstone, as recalled in "Wargaming in bed", on the Deathzap blog.',
  nouns: { profile: ['knight', 'knights'], army: ['stable', 'stables'] },
  options: [],
  reference: () => [
    {
      title: 'The joust',
      rules: [
        author('knight', 'A knight is a name and a count of the jousts that it has won.', 'Knight'),
        author(
          'pass',
          'Each knight throws a die and adds its wins. The higher total takes the joust.',
          'A pass',
        ),
        ruling('tie', 'On equal totals, both throw again.'),
        author(
          'wins',
          'The winner has one more win in every later joust of the tournament, or of the campaign if there is one.',
          'Wins',
        ),
      ],
    },
  ],
  profile: {
    fields: () => [WINS],
    assess: (knight) => ({ cost: null, budget: null, working: [], warnings: warningsOf(knight) }),
    card: (name, knight) => ({
      name,
      subtitle: 'Knight',
      cost: null,
      flags: warningsOf(knight).map(() => 'Wins out of range'),
      stats: [{ label: 'Wins', value: String(winsOf(knight)) }],
      tables: [],
      rules: [
        { term: 'Joust', text: 'Throw a die and add its wins. The higher total wins.', source: 'author' },
        { term: 'Tie', text: 'Both throw again.', source: 'ruling' },
      ],
      tracks: [{ label: 'New wins', boxes: 10 }],
    }),
  },
  army: { shape: 'stable' },
  bouts: { prize: { wins: 1 } },
  campaign: { withWins: (knight, wins) => ({ wins: winsOf(knight) + wins }) },
  samples: [
    {
      name: 'Knights of the lists',
      blurb: 'Eight untried knights, known by their colours.',
      colour: '#24527a',
      units: stableOf(SAMPLE_KNIGHTS.map((colour) => ({ name: `The ${colour} Knight`, stats: { wins: 0 } }))),
    },
  ],
  calculations: [joustCalculation(WINS)],
  game: {
    prompts: ['lance'],
    start: (setup) => ({
      passes: 0,
      wins: [winsOf(soleMember(setup, 0).stats), winsOf(soleMember(setup, 1).stats)],
      dice: [null, null],
      winner: null,
    }),
    step: runPass,
    result: ({ winner }) => (winner === null ? null : { winner }),
    correctable: (_, setup) =>
      SIDES.map((side) => ({ path: ['wins', side], subject: namesOf(setup)[side], field: WINS })),
    words: joustWords,
    story: JOUST_STORY,
    title: ({ passes }) => `Pass ${passes + 1}`,
    aftermath({ winner, wins }, setup) {
      const after = SIDES.map((side) => {
        const { profileId, stats } = soleMember(setup, side);
        return { profileId, before: stats, after: { wins: wins[side] + Number(side === winner) } };
      });
      // A knight that met itself has one record, which takes the win.
      return after[0]!.profileId === after[1]!.profileId ? [after[winner ?? 0]!] : after;
    },
  },
};
