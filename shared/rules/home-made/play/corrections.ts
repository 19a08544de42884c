import type { Correctable } from '../../../engine/game-rules';
import type { Field } from '../../../fields';
import { nameOf } from '../../../library/names';
import { SIDES } from '../../one-on-one';
import { countField, toggleField } from '../../plain-fields';
import { gameCorrections, sideChoices } from '../../two-sides';
import { MOST } from '../definition';
import { unitIn, type Table } from './state';

export function correctionsOf({ definition, state, setup }: Table): Correctable[] {
  // An activation goes on from its state, so ending the step only asks afresh. That would lose an attack's dice.
  const endsStep = !state.activation?.target;
  const at = (subject: string, path: Correctable['path'], field: Field): Correctable => ({
    path: [...path, field.id],
    subject,
    field,
    endsStep,
  });

  const ofUnits = Object.values(state.units).flatMap(({ id, groups }) => {
    const { name, members } = unitIn(setup, id);
    const ofGroups = groups.flatMap(({ of, wounds }, index) => {
      const whose = groups.length > 1 ? ` (${members[index]!.name})` : '';
      const fields = [
        countField('left', `Models left${whose}`, of),
        ...(wounds > 1 ? [countField('damage', `Wounds taken${whose}`, wounds - 1)] : []),
      ];
      return fields.map((field) => at(name, ['units', id, 'groups', index], field));
    });
    const markers = definition.markers.map((marker) =>
      at(name, ['units', id, 'markers'], toggleField(marker.id, nameOf(marker))),
    );
    return [...ofGroups, at(name, ['units', id], toggleField('acted', 'Has acted')), ...markers];
  });
  const counters = SIDES.flatMap((side) =>
    definition.counters.map((counter) =>
      at(
        setup.sides[side]!.name,
        ['counters', side],
        countField(counter.id, nameOf(counter), MOST.number, -MOST.number, 0),
      ),
    ),
  );
  const ofGame: Field[] = [
    countField('round', 'Round', 999, 1),
    countField('rounds', 'Rounds in the game', 999),
    { id: 'lead', label: 'First side', type: 'pick', initial: 'first', choices: sideChoices(setup) },
  ];
  return [
    ...ofUnits,
    ...counters,
    ...ofGame.map((field) => at('Game', [], field)),
    ...gameCorrections(setup),
  ];
}
