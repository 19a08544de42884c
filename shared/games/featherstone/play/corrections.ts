import type { Choice, Field } from '../../../base/fields';
import type { Correctable } from '../../../engine/game-rules';
import { statCorrections } from '../../../rules/correctables';
import { SIDES } from '../../../rules/one-on-one';
import { profileFields } from '../builder/fields';
import { KINDS } from '../numbers';
import type { Troop } from '../period';
import { troopOf, type Stats } from '../squad';
import { GROUNDS, MOVES } from '../words/terms';
import type { Battle, Formation } from './battle';
import { groundsIn } from './declarations';
import { movesIn } from './moves';
import { NONE } from './state';
import { PHASES } from './view';

export const MOST_TURNS = 240;

const NOBODY: Choice = { id: NONE, label: 'Nobody' };

const OWES: Field = { type: 'number', id: 'owes', label: 'Must fall back', initial: 0, ...KINDS.inches };

function number(id: string, label: string, initial: number, max: number, min = 0): Field {
  return { type: 'number', id, label, initial, min, max };
}

function pick(id: string, label: string, choices: Choice[]): Field {
  return { type: 'pick', id, label, initial: choices[0]!.id, choices };
}

function toggle(id: string, label: string): Field {
  return { type: 'toggle', id, label, initial: false };
}

export function correctionsOf(battle: Battle): Correctable[] {
  const stats = battle.setup.sides
    .flatMap(({ units }) => units)
    .flatMap((unit) => statCorrections(unit, ({ stats }) => statFields(battle, stats)));
  return [...battle.units.flatMap((unit) => ofUnit(battle, unit)), ...stats, ...ofGame(battle)];
}

/** Riders may dismount, but no troops become a kind that is counted in another way, as guns and vehicles are. */
function statFields(battle: Battle, stats: Stats): Field[] {
  const kindOf = ({ arm }: Troop): string => (arm === 'horse' ? 'foot' : arm);
  const isAlike = ({ id }: Choice): boolean =>
    kindOf(troopOf(battle.period, { type: id })) === kindOf(troopOf(battle.period, stats));
  return profileFields(battle, stats).map((field) =>
    field.id === 'type' && field.type === 'pick'
      ? { ...field, choices: field.choices.filter(isAlike) }
      : field,
  );
}

/** A gun that is given a smaller crew cannot have more than that left. */
export function capStrengths({ units }: Battle): void {
  for (const { squads, now } of units)
    now.members.forEach((muster, index) => {
      for (const key of ['figures', 'figuresHit', 'began'] as const)
        muster[key] = Math.min(muster[key], squads[index]!.figures);
    });
}

function ofGame({ period, options, setup, state }: Battle): Correctable[] {
  const phases = Object.entries(PHASES).filter(([id]) => id !== 'morale' || period.melee === 'chivalry');
  const sides = SIDES.map((side) => ({ id: String(side), label: setup.sides[side]!.name }));
  const fields = [
    pick(
      'phase',
      'Phase',
      phases.map(([id, label]) => ({ id, label })),
    ),
    number('turn', 'Turn', 1, MOST_TURNS, 1),
    number('lastTurn', 'Last turn', options.dayTurns, MOST_TURNS, 1),
    ...(options.turnOrder === 'alternate'
      ? [pick('first', 'Who moves first', [{ id: NONE, label: 'Roll off' }, ...sides])]
      : []),
  ];
  const moved = SIDES.map((side) => ({
    path: ['moved', side],
    subject: sides[side]!.label,
    field: toggle('moved', options.turnOrder === 'orders' ? 'Has written its orders' : 'Has moved'),
    endsStep: state.phase === 'move',
  }));
  return [
    ...fields.map((field) => ({ path: [field.id], subject: 'Game', field, endsStep: field.id === 'phase' })),
    ...moved,
  ];
}

function ofUnit({ period, units }: Battle, { id, name, side, squads }: Formation): Correctable[] {
  const at = (field: Field, ...within: (string | number)[]): Correctable => ({
    path: ['units', id, ...within, field.id],
    subject: name,
    field,
  });
  const enemies = [
    NOBODY,
    ...units.filter((unit) => unit.side !== side).map((unit) => ({ id: unit.id, label: unit.name })),
  ];
  const moves = movesIn(period).map((move) => ({ id: move, label: MOVES[move] }));
  const chivalry = period.melee === 'chivalry';

  const strengths = squads.flatMap(({ name, figures, guns, troop }, index) => {
    const fields = [
      number('figures', `${name}: ${guns > 0 ? 'crew ' : ''}left`, figures, figures),
      ...(guns > 0 ? [number('guns', `${name}: guns left`, guns, guns)] : []),
    ];
    const aims = Array.from({ length: troop.arm === 'offTable' ? figures : 0 }, (_, gun) =>
      at(
        pick('target', `${name}${figures > 1 ? ` ${gun + 1}` : ''}: ranged in on`, enemies),
        'members',
        index,
        'aims',
        gun,
      ),
    );
    return [...fields.map((field) => at(field, 'members', index)), ...aims];
  });
  const thisTurn = squads.flatMap(({ name, figures, guns }, index) =>
    [
      ...(period.fire === 'simultaneous'
        ? [number('figuresHit', `${name}: hit, yet to come off`, 0, figures)]
        : []),
      ...(guns > 0 ? [number('gunsHit', `${name}: guns hit, yet to come off`, 0, guns)] : []),
      ...(chivalry ? [number('began', `${name}: as the turn began`, figures, figures)] : []),
    ].map((field) => at(field, 'members', index)),
  );
  const conduct: Field[] = [
    pick('move', 'This turn it', moves),
    ...(period.melee === 'shock' ? [] : [pick('lastMove', 'Last turn it', moves)]),
    number('fired', 'Shots taken this turn', 0, 50),
    pick('foe', 'Went into melee with', enemies),
    pick(
      'ground',
      'Its charge went in',
      groundsIn({ period }).map((ground) => ({ id: ground, label: GROUNDS[ground] })),
    ),
    ...(period.melee === 'modern' ? [] : [OWES]),
    ...(chivalry ? [toggle('tested', 'Has tested its morale this turn')] : []),
  ];
  return [...strengths, ...conduct.map((field) => at(field)), ...thisTurn];
}
