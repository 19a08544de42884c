import { showMeasure } from '../../base/lengths';
import { nameOf } from '../../base/names';
import { plain } from '../../rules/reference';
import type { Chapter, Rule } from '../../rules/rule-set';
import { several } from '../../rules/wording';
import { limitInWords } from './builder/army';
import { hasPoints } from './builder/profile';
import { byId, type Definition, type Part } from './definition';
import { hasScore, isMoraleTest } from './mechanics';
import { shortName, shownStat } from './model';
import {
  CLEARS,
  countsOf,
  LEADS,
  ORDERS,
  rollInWords,
  SCORES,
  sentences,
  specialInWords,
  whoInWords,
} from './phrases';

function tabled(rule: Rule, head: string[], rows: string[][]): Rule {
  return rows.length > 0 ? { ...rule, table: { head, rows } } : rule;
}

function armyRules(definition: Definition): Rule[] {
  const { stats, wounds, points, pointsLimit, limits } = definition;
  const ranges = stats.map((stat) => [
    nameOf(stat),
    shortName(stat),
    [stat.min, stat.max].map((limit) => showMeasure(limit, stat.suffix)).join(' to '),
  ]);
  const price = hasPoints(definition)
    ? `A figure costs: ${points.trim() || 0}${definition.specials.length > 0 ? ', plus its rules and equipment' : ''}.`
    : 'Figures have no price.';
  return [
    tabled(
      plain('stats', `The wounds that remove a figure: ${wounds.trim() || 1}.`, 'Stat line'),
      ['Stat', 'On cards', 'Range'],
      ranges,
    ),
    plain(
      'points',
      sentences(price, pointsLimit > 0 && `An army has up to ${several(pointsLimit, 'point')}.`),
      'Points',
    ),
    ...limits.map((limit) => plain(`limit-${limit.id}`, `${limitInWords(definition, limit)}.`)),
  ];
}

function specialRule(definition: Definition, special: Part<'special'>): Rule {
  const text = sentences(
    specialInWords(definition, special),
    special.cost.trim() && `Cost: ${special.cost.trim()}.`,
  );
  const stats = special.kind === 'weapon' ? definition.weaponStats : [];
  const rows = stats.length > 0 ? [stats.map((stat) => shownStat(special.values, stat))] : [];
  return tabled(
    plain(`special-${special.id}`, text || 'It costs nothing.', nameOf(special)),
    stats.map(nameOf),
    rows,
  );
}

function turnRules({ turn, attacks }: Definition): Rule[] {
  const { rounds, ownTurns, order, agreed } = turn;
  const length =
    rounds > 0 ? `A game lasts ${several(rounds, 'round')}.` : 'A game has as many rounds as it takes.';
  const initiative = `It throws a d${turn.initiativeDie}${turn.initiativeBonus.trim() && ` and adds ${turn.initiativeBonus}`}. A tie goes to the first side.`;
  return [
    plain(
      'rounds',
      sentences(
        length,
        `${LEADS[turn.lead]}.`,
        ownTurns && 'In each round, each side has a turn of all the phases.',
        agreed && 'The players may agree other phases, and another order, before they start.',
      ),
      'Rounds',
    ),
    plain(
      'order',
      sentences(
        'In a phase for both sides:',
        ORDERS[order].meaning,
        order === 'initiative' && initiative,
        order === 'cards' &&
          !!turn.endCards &&
          `The deck also has ${several(turn.endCards, 'end card')}. When one is drawn the phase is over, and units not yet drawn do not act.`,
      ),
      ORDERS[order].label,
    ),
    ...turn.phases.map((phase) => {
      const made = attacks.filter(({ id }) => phase.units && phase.attacks.includes(id)).map(nameOf);
      const text = sentences(
        `${whoInWords(ownTurns)[phase.who]}.`,
        phase.text.trim(),
        made.length > 0 && `Units may use: ${made.join(', ')}.`,
      );
      return plain(`phase-${phase.id}`, text, nameOf(phase));
    }),
  ];
}

function rollRule(attack: Part<'attack'>, roll: Part<'roll'>, index: number): Rule {
  const table = hasScore(roll) ? roll.table : [];
  const rows = table.map(({ is, value, needs }) => [
    is === 'over' ? `over ${value}` : `${value} or more`,
    String(needs),
  ]);
  const rule = plain(`roll-${attack.id}-${roll.id}`, rollInWords(roll, index), nameOf(roll));
  return tabled(rule, [roll.tableBy, 'Score'], rows.length > 0 ? [...rows, ['otherwise', roll.needs]] : []);
}

function attackChapter(definition: Definition, attack: Part<'attack'>): Chapter {
  const effects = attack.effects.map(({ does, amount, what, backfires }) => {
    const token = nameOf(
      byId<{ id: string; name: string }>(
        does === 'counter' ? definition.counters : definition.markers,
        what,
      ) ?? { name: '' },
    );
    if (backfires) {
      const fate = {
        wounds: `has one figure wounded, by: ${amount}`,
        'spilling-wounds': `takes wounds: ${amount}`,
        models: `loses figures: ${amount}`,
        routs: 'routs',
        marker: `is ${token}`,
        unmarks: `is no longer ${token}`,
        counter: `adds to the target's ${token}: ${amount}`,
      }[does];
      return `If nothing gets through, the ${attack.against === 'self' ? 'unit' : 'attacker'} ${fate}.`;
    }
    return {
      routs: 'Any at all rout the unit, which leaves the table.',
      unmarks: `Any at all mean that the target is no longer ${token}.`,
      wounds: `Each wounds one figure, by: ${amount}.`,
      'spilling-wounds': `Each wounds by: ${amount}. What one figure cannot take goes on to the next.`,
      models: `Each removes figures: ${amount}.`,
      marker: `Any at all make the target ${token}.`,
      counter: `Each adds to the attacker's ${token}: ${amount}.`,
    }[does];
  });
  const rules = [
    ...(isMoraleTest(attack)
      ? [
          plain(
            `trigger-${attack.id}`,
            `A unit takes this test at once, after an attack on it or one that costs it figures, if: ${attack.trigger}.`,
            'When',
          ),
        ]
      : []),
    ...attack.questions.map((question) =>
      plain(
        `question-${attack.id}-${question.id}`,
        sentences('Asked before the dice.', specialInWords(definition, question).replace(/^r/, 'R')),
        nameOf(question),
      ),
    ),
    ...attack.rolls.map((roll, index) => rollRule(attack, roll, index)),
    plain(
      `attack-${attack.id}`,
      sentences(`What gets through counts as ${countsOf(attack)}.`, ...effects),
      'Result',
    ),
  ];
  return { title: nameOf(attack), rules };
}

export function scoreName({ victory, counters }: Definition): string | null {
  if (victory.by !== 'counter') return victory.by === 'players' ? null : SCORES[victory.by];
  const counter = byId(counters, victory.counter);
  return counter ? nameOf(counter) : null;
}

export function referenceOf(definition: Definition): Chapter[] {
  const { specials, counters, markers, attacks, victory } = definition;
  const score = scoreName(definition);
  const winning = sentences(
    score
      ? `After the last round, the higher score wins. The score is: ${score}.`
      : 'After the last round, the players say who has won.',
    score !== null && victory.target > 0 && `A side that leads with ${victory.target} or more wins at once.`,
    victory.wipeOut && 'A side with no figures left loses at once.',
  );
  const tokens = [
    ...counters.map(({ id, initial, gain, clears, ...counter }) =>
      plain(
        `counter-${id}`,
        sentences(
          `Each side starts with ${initial}.`,
          gain !== 0 && `It gains ${gain} as each round begins.`,
          clears !== 'never' && `It goes back to ${initial} ${CLEARS[clears]}.`,
        ),
        nameOf(counter),
      ),
    ),
    ...markers.map((marker) =>
      plain(
        `marker-${marker.id}`,
        sentences(
          specialInWords(definition, marker),
          marker.stopsAttacks && 'The unit cannot attack.',
          `It comes off ${CLEARS[marker.clears]}.`,
        ),
        nameOf(marker),
      ),
    ),
  ];
  const conduct = [
    plain(
      'by-hand',
      'Wounds, figures, markers and counters can be set by hand between activations, and the players can end the game there.',
    ),
    plain(
      'casualties',
      'In a mixed unit, a wounded figure takes wounds first, and then the most numerous kind, whose stats the unit defends with.',
    ),
  ];
  return [
    { title: 'Armies', rules: armyRules(definition) },
    { title: 'Rules and equipment', rules: specials.map((special) => specialRule(definition, special)) },
    { title: 'The turn', rules: turnRules(definition) },
    { title: 'Counters and markers', rules: tokens },
    ...attacks.map((attack) => attackChapter(definition, attack)),
    { title: 'Losses and winning', rules: [plain('victory', winning, 'Winning'), ...conduct] },
  ].filter(({ rules }) => rules.length > 0);
}
