import { choose, type Procedure } from '../../../engine/procedure';
import { opponentOf } from '../../../rules/one-on-one';
import { armsOf } from '../attacks/arms';
import { aboutOf, attack, partyOf, type Means } from './attacking';
import { phaseAt } from './schedule';
import { living, type Table, type UnitState } from './state';

/** What the active unit can still do. Each weapon of each kind of model is used once. */
function meansOf(table: Table, unit: UnitState): Means[] {
  const { definition, state, turn } = table;
  const stopped = definition.markers.some(({ id, stopsAttacks }) => stopsAttacks && unit.markers[id]);
  const canAttack = !stopped && living(state, opponentOf(unit.side)).length > 0;
  const attacks = table.attacks.filter(
    ({ id, against }) => phaseAt(turn, state.slot).attacks.includes(id) && (canAttack || against === 'self'),
  );
  const main = unit.groups.findIndex(({ left }) => left > 0);
  return unit.groups
    .flatMap(({ left }, group) =>
      left === 0 || attacks.length === 0
        ? []
        : armsOf(attacks, partyOf(table, unit, group).model)
            // A test is taken once, for the whole unit.
            .map((arm) => ({
              ...arm,
              group,
              key:
                arm.attack.against === 'self'
                  ? arm.attack.id
                  : `${group}:${arm.attack.id}:${arm.weapon?.name}`,
            }))
            .filter(({ attack }) => attack.against === 'enemy' || group === main),
    )
    .filter(
      ({ key }, index, all) =>
        !state.activation!.used.includes(key) && all.findIndex((other) => other.key === key) === index,
    );
}

/** Plays what is left of the present activation. One key picks the target for the weapon in hand. */
export function* activate(table: Table): Procedure {
  const { state } = table;
  const activation = state.activation!;
  const unit = state.units[activation.unit]!;
  for (;;) {
    activation.target = null;
    const all = meansOf(table, unit);
    const means = all.find(({ key }) => key === activation.holding) ?? all[0];
    if (!means) return;
    const targets = means.attack.against === 'self' ? [unit] : living(state, opponentOf(unit.side));
    const picked = yield* choose({ id: 'act', side: unit.side, about: aboutOf(unit, means) }, [
      { id: 'done' },
      ...targets.map(({ id }) => ({ id: `at:${id}`, unit: id })),
      ...all
        .filter((other) => other !== means)
        .map((other) => ({ id: other.key, about: aboutOf(unit, other) })),
    ]);
    if (picked.id === 'done') return;
    if (picked.unit) yield* attack(table, unit, means, state.units[picked.unit]!);
    else activation.holding = picked.id;
  }
}
