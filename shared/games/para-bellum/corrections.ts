import type { Field } from '../../base/fields';
import type { Correctable, Path } from '../../engine/game-rules';
import { hurtAfter, statCorrections, woundsLeft, type Hurt } from '../../rules/correctables';
import { SIDES } from '../../rules/one-on-one';
import { countField, toggleField } from '../../rules/plain-fields';
import { gameCorrections, unitName } from '../../rules/two-sides';
import { fieldedAs, isAlive, type Game, type ParaBellumState, type UnitState } from './state';
import { paraBellumFields, STAT_FIELDS } from './stats';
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
  const at = (index: number, field: Field): Correctable => ({
    path: ['units', unit.id, 'members', index, field.id],
    subject,
    field: members.length > 1 ? { ...field, label: `${members[index]!.name}: ${field.label}` } : field,
  });
  const conditions = members.flatMap(({ count }, index) => {
    const hurt = hurtOf(unit.members[index]!);
    const endurance = woundsLeft(`Endurance left${count > 1 ? ' on the hurt model' : ''}`, hurt);
    return [
      at(index, countField('count', 'Models left', count)),
      ...(hurt.wounds > 1 ? [{ ...endurance, ...at(index, endurance.field) }] : []),
    ];
  });
  const statLines = members.flatMap((_, index) => STAT_FIELDS.map((field) => at(index, field)));
  const fielded = game.setup.sides[unit.side]!.units.find(({ id }) => id === unit.id)!;
  const others = statCorrections(fielded, ({ stats }) =>
    paraBellumFields(game.options, stats).filter(({ id }) => !STAT_FIELDS.some((stat) => stat.id === id)),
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
  return [...conditions, ...progress, ...statLines, ...others];
}

function hurtOf({ count, damage, endurance }: UnitState['members'][number]): Hurt {
  return { left: count, damage, wounds: endurance };
}

export function settleDamage({ units }: ParaBellumState, path: Path): void {
  const [part, id, , index] = path;
  const member = part === 'units' ? units[id!]!.members[Number(index)] : undefined;
  if (member) [member.count, member.damage] = hurtAfter(path, hurtOf(member));
}
