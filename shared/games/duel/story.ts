import type { JsonObject } from '../../base/json';
import { opponentOf, type Side } from '../../rules/one-on-one';
import { gistOf, remark, type Deed, type Episode, type Story } from '../../rules/story';
import { duelOf, type DuelStats } from './combatant';
import type { DuelOptions } from './options';
import type { DuelState } from './state';

/** One turn, from the side of whoever took it. */
interface Turn {
  self: string;
  other: string;
  notes: Record<string, JsonObject | undefined>;
  /** The share of its Health that the target began with. */
  full: number;
}

function startOf({ self, other, notes: { starts } }: Turn): Deed[] {
  if (!starts) return [];
  const says = starts.by === 'coin' ? `${self} won the toss` : `${self} was off the mark before ${other}`;
  return [remark('start', 3, says)];
}

function approachOf({ self, other, notes: { moved } }: Turn): string[] {
  const squares = Math.abs(Number(moved?.to) - Number(moved?.from));
  const ways: Record<string, string[]> = {
    charge: [`${self} charged in and`, `${self} came in at a run and`],
    advance: [`${self} closed in and`, `${self} ${squares > 2 ? 'dashed' : 'stepped'} into range and`],
    retreat: [`${self} gave ground and`, `${self} backed away and`],
    swap: [`cornered, ${self} slipped round ${other} and`],
  };
  return ways[String(moved?.kind)] ?? [self];
}

function blowOf({ other, notes: { moved, dealt }, full }: Turn): [topic: string, ways: string[]] {
  const close = Number(moved!.distance) <= 1;
  if (!dealt)
    return close
      ? ['swing', ['swung at empty air', 'could not land a blow', `found no way past ${other}’s guard`]]
      : ['miss', ['shot wide', `missed ${other} altogether`, 'wasted a shot']];
  const [damage, left] = [Number(dealt.dealt), Number(dealt.health)];
  if (damage === 0)
    return [
      'glance',
      [
        `hit, but ${other} shrugged it off`,
        'landed only a glancing blow',
        `failed to get through ${other}’s defence`,
      ],
    ];
  if (left === 0)
    return [
      'finish',
      close ? [`laid ${other} out`, `struck ${other} down`] : [`dropped ${other} with one last shot`],
    ];
  const leaving = left <= 2 ? `hanging on with ${left}` : `on ${left}`;
  if (damage >= Math.max(3, full / 3))
    return [
      'heavy',
      [
        `tore ${damage} Health from ${other} in a single attack`,
        `hammered ${other} for ${damage}, leaving ${other} ${leaving}`,
        `sent ${other} reeling from ${left + damage} Health to ${left}`,
      ],
    ];
  return close
    ? [
        'cut',
        [
          `struck for ${damage} damage`,
          `cut ${other} down to ${left} Health`,
          `got a blow home for ${damage}`,
          `left ${other} ${leaving} Health`,
        ],
      ]
    : [
        'shot',
        [
          `hit for ${damage} from ${moved!.distance} squares away`,
          `shot ${other} down to ${left} Health`,
          `found the mark for ${damage} damage`,
        ],
      ];
}

function attackOf(turn: Turn): Deed[] {
  const { self, other, notes } = turn;
  if (!notes.moved) return [];
  if (!notes.moved.inRange)
    return notes.moved.kind === 'stand'
      ? [remark('wait', 1, `${self} could only wait, out of range`)]
      : [
          remark(
            'approach',
            1,
            `${self} advanced, still out of range`,
            `${self} kept coming`,
            `${self} pressed forward, but could not yet reach ${other}`,
          ),
        ];
  const [[topic, blows], ways] = [blowOf(turn), approachOf(turn)];
  const says = blows.map((blow, at) => `${ways[at % ways.length]} ${blow}`);
  const headings: Record<string, string> = { finish: 'The knock-out', heavy: `A heavy blow from ${self}` };
  const weight = topic === 'finish' ? 10 : 2 + Math.min(Number(notes.dealt?.dealt ?? 0), 6);
  return [{ ...remark(topic, weight, ...says), heading: headings[topic] }];
}

function effectsOf({ self, other, notes }: Turn): Deed[] {
  const { countered, regained, poisons, stuns, stalemate, 'knocked-back': pushed } = notes;
  const fatal = countered?.health === 0;
  return [
    fatal && remark('fatal', 10, `${other}’s counter finished ${self}`),
    countered &&
      !fatal &&
      remark(
        'counter',
        3,
        `${other} countered for ${countered.countered}`,
        `the attack cost ${self} ${countered.countered} Health to a counter`,
      ),
    !!regained?.regained &&
      remark(
        'drain',
        3,
        `${self} drank back ${regained.regained} Health`,
        `the blood restored ${self} to ${regained.health} Health`,
      ),
    pushed &&
      pushed.from !== pushed.to &&
      remark('push', 2, `the force of it drove ${other} back`, `${other} staggered back along the strip`),
    poisons && {
      ...remark('poisons', 6, `worse still for ${other}, the wound was poisoned`),
      heading: 'Poison',
    },
    stuns && remark('stuns', 5, `the blow left ${other} stunned`, `${other} saw stars, and stood stunned`),
    stalemate && remark('stalemate', 10, 'neither could ever hurt the other, and they called it a day'),
  ].filter((deed) => !!deed);
}

function deeds({ log, setup, name }: Episode<DuelStats, DuelOptions, DuelState>): Deed[] {
  const gists = log.filter(({ type }) => type === 'note').map(gistOf);
  const notes: Turn['notes'] = Object.fromEntries(gists.map(({ id, about }) => [id, about]));
  const side = Number(gists[0]?.about.side ?? 0) as Side;
  const [self, other] = [side, opponentOf(side)].map((at) => name(setup.sides[at]!.units[0]!.id)) as [
    string,
    string,
  ];
  const turn = { self, other, notes, full: duelOf(setup).combatants[opponentOf(side)].health };
  const left = notes['poison-bites']?.health;
  const poison =
    left === 0
      ? remark('fatal', 10, `the poison did the rest, and ${self} collapsed`)
      : remark(
          'poison',
          3,
          `the poison bit, taking ${self} to ${left}`,
          `${self} lost another point to the poison`,
        );
  return [
    ...startOf(turn),
    ...(left === undefined ? [] : [poison]),
    ...(notes['turn-missed'] ? [remark('dazed', 3, `still dazed, ${self} lost the turn`)] : []),
    ...attackOf(turn),
    ...effectsOf(turn),
  ];
}

export const DUEL_STORY: Story<DuelStats, DuelOptions, DuelState> = {
  turns: { nouns: ['Turn', 'Turns'], together: 4, of: ({ turns }) => turns + 1 },
  deeds,
  strength: { name: 'Health', of: ({ sides }) => sides.map(({ health }) => health) },
  luck: ({ id, side }) => (id === 'poisoned' ? { side: side!, low: true } : undefined),
};
