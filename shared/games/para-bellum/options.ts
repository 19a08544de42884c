import type { Field } from '../../base/fields';
import type { HouseOption } from '../../rules/rule-set';

export type OwnAction = { name?: string; length?: 'short' | 'long'; effect?: string };

/** How one number compares with another: a row of the table for hitting in close combat, and for damaging. */
export const MATCHES = [
  { id: 'Double', label: 'At least double', needs: 2 },
  { id: 'More', label: 'More', needs: 3 },
  { id: 'Equal', label: 'Equal', needs: 4 },
  { id: 'Less', label: 'Less', needs: 5 },
  { id: 'Half', label: 'At most half', needs: 6 },
] as const;

export type Table = 'hit' | 'damage';

export type ParaBellumOptions = {
  outOfCommand: 'finished' | 'initiative';
  command: number;
  orderCost: number;
  extraPoints: 'nothing' | 'actions';
  passedActions: number;
  failedActions: number;
  runMultiplier: number;
  aimBonus: number;
  attackOnce: boolean;
  ownActions: OwnAction[];
  onesMiss: boolean;
  coverPenalty: number;
  saves: boolean;
  reach: number;
  fightDice: number;
  strikeBack: boolean;
  defends: 'commonest' | 'best' | 'worst';
  coherency: number;
  leaderLast: boolean;
} & Record<`${Table}${(typeof MATCHES)[number]['id']}`, number>;

function number(
  id: string,
  label: string,
  initial: number,
  min: number,
  max: number,
  suffix?: string,
): Field {
  return { id, label, type: 'number', initial, min, max, ...(suffix && { suffix }) };
}

function on(id: string, label: string): Field {
  return { id, label, type: 'toggle', initial: true };
}

/** The first choice is the default. */
function pick(id: string, label: string, ...choices: [id: string, label: string, meaning: string][]): Field {
  const offered = choices.map(([id, label, meaning]) => ({ id, label, meaning }));
  return { id, label, type: 'pick', initial: offered[0]!.id, choices: offered };
}

const OWN_ACTIONS = {
  id: 'ownActions',
  label: 'Your own actions',
  meaning: 'Each is offered beside the usual ones. The tracker counts it; you carry it out.',
  type: 'list',
  noun: 'action',
  initial: [],
  item: [
    { id: 'name', label: 'Name', type: 'text', initial: '' },
    pick('length', 'Length', ['short', 'Short', 'Half of an order.'], ['long', 'Long', 'A whole order.']),
    { id: 'effect', label: 'Effect', type: 'text', initial: '' },
  ],
} satisfies Field;

const GROUPS: Record<string, Field[]> = {
  Command: [
    pick(
      'outOfCommand',
      'A player who runs out of Command Points',
      ['finished', 'Is finished', 'Units not yet activated lose their turn.'],
      ['initiative', 'Goes on', 'The remaining units may still try their own Initiative.'],
    ),
    pick(
      'extraPoints',
      'Extra Command Points on an order buy',
      ['nothing', 'Nothing', 'They are only spent.'],
      ['actions', 'More actions', 'Each is worth one more Short action.'],
    ),
    number('command', 'Usual Command of an HQ model', 3, 0, 20),
    number('orderCost', 'Cost of an order', 1, 1, 5),
    number('passedActions', 'Short actions on a passed Initiative check', 1, 0, 4),
    number('failedActions', 'Short actions on a failed one', 0, 0, 4),
  ],
  Actions: [
    number('runMultiplier', 'A run, in moves', 3, 1, 6),
    number('aimBonus', 'Aimed fire adds', 1, 0, 4),
    on('attackOnce', 'Shoot once and fight once an activation'),
    OWN_ACTIONS,
  ],
  Attacks: [
    number('coverPenalty', 'Cover takes off', 1, 0, 4),
    number('reach', 'Reach of close combat', 1, 0, 12, '″'),
    number('fightDice', 'Dice a model in close combat', 1, 1, 5),
    on('onesMiss', 'A natural 1 misses'),
    on('saves', 'Armour gives a save'),
    on('strikeBack', 'Survivors strike back'),
  ],
  'The comparison table': MATCHES.flatMap(({ id, label, needs }) => [
    number(`hit${id}`, `${label}: to hit`, needs, 1, 6, '+'),
    number(`damage${id}`, `${label}: to damage`, needs, 1, 6, '+'),
  ]),
  Units: [
    pick(
      'defends',
      'A mixed unit defends with',
      ['commonest', 'The commonest value', 'That of most of its models; on a tie, the better.'],
      ['best', 'The best', 'That of its best model.'],
      ['worst', 'The worst', 'That of its weakest model.'],
    ),
    number('coherency', 'Furthest from another model', 2, 1, 12, '″'),
    on('leaderLast', 'The leader is the last casualty'),
  ],
};

/** Every one is ours: the source stops before any of them. */
export const PARA_BELLUM_OPTIONS: HouseOption[] = Object.entries(GROUPS).flatMap(([group, fields]) =>
  fields.map((field) => ({ ...field, group, source: 'ruling' })),
);

/** The players' own actions, each with a name and a length. */
export function ownActionsOf({ ownActions }: ParaBellumOptions): Required<OwnAction>[] {
  return ownActions.map(({ name, length = 'short', effect = '' }, index) => ({
    name: name?.trim() || `Own action ${index + 1}`,
    length,
    effect,
  }));
}
