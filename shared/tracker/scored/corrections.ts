import type { Correctable, Path } from '../../engine/game-rules';
import type { Member } from '../../engine/setup';
import { MOST } from '../../engine/sheet/mission';
import { isStat } from '../../engine/umpire';
import { hurtAfter, statCorrections, woundsLeft, type StatField } from '../../rules/correctables';
import { countField } from '../../rules/plain-fields';
import { refreshWounds, unitIn, type Table } from './state';

const MOST_WOUNDS = 999;

function woundsField({ datasheet }: Member): StatField[] {
  const field = countField('wounds', 'Wounds of a model', MOST_WOUNDS, 1);
  return [datasheet ? { ...field, within: ['datasheet', 'wounds'] } : field];
}

export function correctionsOf({ state, setup }: Table): Correctable[] {
  const ofUnits = Object.entries(state.units).flatMap(([id, { groups }]) => {
    const unit = unitIn(setup, id);
    const ofGroups = groups.flatMap((group, at): Correctable[] => {
      const whose = groups.length > 1 ? ` (${unit.members[at]!.name})` : '';
      const values = [
        { field: countField('left', `Models left${whose}`, group.of) },
        ...(group.wounds > 1
          ? [woundsLeft(`Wounds left${group.of > 1 ? ' on the wounded one' : ''}${whose}`, group)]
          : []),
      ];
      return values.map((value) => ({
        ...value,
        subject: unit.name,
        path: ['units', id, 'groups', at, value.field.id],
      }));
    });
    return [...ofGroups, ...statCorrections(unit, woundsField)];
  });
  const round = { subject: 'Game', path: ['round'], field: countField('round', 'Round', MOST.rounds, 1) };
  return [...ofUnits, round];
}

export function settleWounds(table: Table, path: Path): void {
  const [id, at] = isStat(path) ? path.slice(1) : [path[1], path[3]];
  if (id === undefined) return;
  refreshWounds(table, String(id));
  const group = table.state.units[id]!.groups[Number(at)]!;
  [group.left, group.damage] = hurtAfter(isStat(path) ? [] : path, group);
}
