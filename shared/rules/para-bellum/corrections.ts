import type { Correctable } from '../../engine/game-rules';
import { SIDES } from '../one-on-one';
import { countField, toggleField } from '../plain-fields';
import { gameCorrections, unitName } from '../two-sides';
import { fieldedAs, isAlive, type Game, type UnitState } from './state';
import { STAT_FIELDS } from './stats';
import { MOST_POINTS } from './turn';

export function paraBellumCorrections(game: Game): Correctable[] {
  const { state, setup } = game;
  const { activation, units } = state;
  // An activation goes on from its state, so ending the step only asks afresh. That would lose the dice of an
  // attack, which is therefore played out unless one of the two in it is gone.
  const endsStep =
    !activation?.target || [activation.unit, activation.target].some((id) => !isAlive(units[id]!));

  const ofPlayers = (state.begun ? SIDES : []).flatMap((side) =>
    [countField('points', 'Command Points', MOST_POINTS), toggleField('declared', 'Declared finished')].map(
      (field) => ({ path: ['players', side, field.id], subject: setup.sides[side]!.name, field }),
    ),
  );
  const turn = { path: ['turn'], subject: 'Game', field: countField('turn', 'Turn', 999, 1) };
  const values = [...Object.values(units).flatMap((unit) => ofUnit(game, unit)), ...ofPlayers, turn];
  return [...values.map((value) => ({ ...value, endsStep })), ...gameCorrections(setup)];
}

function ofUnit(game: Game, unit: UnitState): Correctable[] {
  const subject = unitName(game.setup, unit.id);
  const members = fieldedAs(game, unit);
  const [conditions, stats] = [
    (index: number) => [
      countField('count', 'Models left', members[index]!.count),
      ...(unit.members[index]!.endurance > 1
        ? [countField('damage', 'Damage on the hurt model', unit.members[index]!.endurance - 1)]
        : []),
    ],
    () => STAT_FIELDS,
  ].map((fieldsOf) =>
    members.flatMap(({ name }, index) =>
      fieldsOf(index).map((field) => ({
        path: ['units', unit.id, 'members', index, field.id],
        subject,
        field: members.length > 1 ? { ...field, label: `${name}: ${field.label}` } : field,
      })),
    ),
  );
  const acting = game.state.activation?.unit === unit.id;
  const progress = (
    acting
      ? [
          countField('actions', 'Short actions left', 9),
          toggleField('shot', 'Has shot'),
          toggleField('fought', 'Has fought'),
        ]
      : [toggleField('activated', 'Has activated')]
  ).map((field) => ({ path: [...(acting ? ['activation'] : ['units', unit.id]), field.id], subject, field }));
  return [...conditions!, ...progress, ...stats!];
}
