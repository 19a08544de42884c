import type { Field } from '../../../base/fields';
import { nameOf } from '../../../base/names';
import { modelSheet } from '../../../engine/datasheet';
import type { Correctable, Path } from '../../../engine/game-rules';
import type { Member, Unit } from '../../../engine/setup';
import { isStat } from '../../../engine/umpire';
import { hurtAfter, statCorrections, woundsLeft, type StatField } from '../../../rules/correctables';
import { SIDES } from '../../../rules/one-on-one';
import { countField, toggleField } from '../../../rules/plain-fields';
import { gameCorrections, sideChoices } from '../../../rules/two-sides';
import { capitalised } from '../../../rules/wording';
import { profileFields } from '../builder/profile';
import { MOST, type Definition } from '../definition';
import { keepsOwnWounds, modelIn, modelOf, MOST_WOUNDS, woundsOf } from '../model';
import { unitIn, type Table } from './state';

export function correctionsOf({ definition, noun, state, setup }: Table): Correctable[] {
  // An activation goes on from its state, so ending the step only asks afresh. That would lose an attack's dice.
  const endsStep = !state.activation?.target;
  const at = (subject: string, path: Path, field: Field): Correctable => ({
    path: [...path, field.id],
    subject,
    field,
    endsStep,
  });

  const ofUnits = Object.values(state.units).flatMap(({ id, groups }) => {
    const unit = unitIn(setup, id);
    const { name, members } = unit;
    const ofGroups = groups.flatMap((group, index) => {
      const whose = groups.length > 1 ? ` (${members[index]!.name})` : '';
      const path = ['units', id, 'groups', index];
      const wounds = woundsLeft(`Wounds left${group.of > 1 ? ' on the wounded one' : ''}${whose}`, group);
      return [
        at(name, path, countField('left', `${capitalised(noun)}s left${whose}`, group.of)),
        ...(group.wounds > 1 ? [{ ...wounds, ...at(name, path, wounds.field) }] : []),
      ];
    });
    const stats = statCorrections(unit, (member) => statFields(definition, member, unit)).map((stat) => ({
      ...stat,
      endsStep,
    }));
    const markers = definition.markers.map((marker) =>
      at(name, ['units', id, 'markers'], toggleField(marker.id, nameOf(marker))),
    );
    return [...ofGroups, at(name, ['units', id], toggleField('acted', 'Has acted')), ...markers, ...stats];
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

/** Longer values are the text of a rule, and no stat. */
const LONGEST_STAT = 20;

function statFields(definition: Definition, member: Member, unit: Unit): StatField[] {
  const { stats, datasheet } = member;
  const model = modelOf(definition, stats, modelSheet(member, unit));
  const imported = (['lines', 'weapons'] as const).flatMap((part) =>
    (datasheet?.[part] ?? []).flatMap(({ name, values }, line, lines) =>
      values.flatMap(({ label, value }, at): StatField[] => {
        const within = ['datasheet', part, line, 'values', at, 'value'];
        const named = part === 'weapons' || lines.length > 1 ? `${name}, ${label}` : label;
        return value.length > LONGEST_STAT
          ? []
          : [{ id: within.join('-'), label: named, type: 'text', initial: value, within }];
      }),
    ),
  );
  const wounds = {
    ...countField('wounds', 'Wounds of a model', MOST_WOUNDS, 1),
    within: ['datasheet', 'wounds'],
  };
  return [
    ...(keepsOwnWounds(definition, model) ? [wounds] : []),
    ...imported,
    ...profileFields(definition, stats, datasheet),
  ];
}

/** A model's wounds follow its stats. */
export function settleWounds({ definition, state, setup }: Table, path: Path): void {
  const [id, index] = isStat(path) ? path.slice(1) : path[2] === 'groups' ? [path[1], path[3]] : [];
  if (id === undefined) return;
  const group = state.units[id]!.groups[Number(index)]!;
  group.wounds = woundsOf(definition, modelIn(definition, unitIn(setup, String(id)), Number(index)));
  [group.left, group.damage] = hurtAfter(isStat(path) ? [] : path, group);
}
