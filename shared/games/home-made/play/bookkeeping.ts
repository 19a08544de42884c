import { choose, note, observe, type Ask, type Procedure } from '../../../engine/procedure';
import type { Option, Question } from '../../../engine/prompts';
import { SIDES } from '../../../rules/one-on-one';
import { agreeEnding, END_GAME } from '../../../rules/two-sides';
import { modelsLeft } from '../../../tracker/models';
import { MOST } from '../definition';
import { type Table } from './state';

/** Offers the moves beside what the players may record by hand. Gives the move, if one was picked. */
export function* chooseOrKeepBooks(table: Table, ask: Ask, moves: Option[]): Procedure<Option | null> {
  const books = [
    { id: 'condition' },
    ...(table.definition.counters.length > 0 ? [{ id: 'counters' }] : []),
    END_GAME,
  ];
  const picked = yield* choose(ask, [...moves, ...books]);
  if (moves.includes(picked)) return picked;
  if (picked.id === 'condition') yield* recordCondition(table);
  else if (picked.id === 'counters') yield* recordCounters(table);
  else yield* agreeEnding(table.state);
  return null;
}

function* recordCondition({ definition, state }: Table): Procedure {
  const units = Object.values(state.units).map(({ id }) => ({ id, unit: id }));
  const { unit: id } = yield* choose({ id: 'whom', side: null }, [...units, { id: 'nobody' }]);
  if (!id) return;
  const unit = state.units[id]!;
  const questions = [
    ...unit.groups.flatMap(({ left, of, damage, wounds }, group): Question[] => {
      const asked = { type: 'number', min: 0, about: { group } } as const;
      const models = { ...asked, id: `left:${group}`, initial: left, max: of };
      const hurt = { ...asked, id: `wounds:${group}`, initial: left > 0 ? wounds - damage : 0, max: wounds };
      return of === 0 ? [] : of === 1 ? [hurt] : wounds === 1 ? [models] : [models, hurt];
    }),
    ...definition.markers.map(({ id }): Question => ({
      type: 'toggle',
      id: `marker:${id}`,
      initial: unit.markers[id]!,
    })),
  ];
  const facts = yield* observe({ id: 'condition', side: unit.side, about: { unit: id } }, questions);
  unit.groups.forEach((group, at) => {
    const woundsLeft = Number(facts[`wounds:${at}`] ?? group.wounds);
    const models = Number(facts[`left:${at}`] ?? group.of);
    // A model with no wounds left is removed, unless the number of models was changed as well.
    const falls = woundsLeft === 0 && (group.of === 1 || models === group.left);
    group.left = Math.max(models - Number(falls), 0);
    group.damage = woundsLeft === 0 || group.left === 0 ? 0 : group.wounds - woundsLeft;
  });
  for (const marker of definition.markers) unit.markers[marker.id] = facts[`marker:${marker.id}`] === true;
  if (modelsLeft(unit) === 0) yield note('destroyed', { unit: id });
}

function* recordCounters({ definition, state }: Table): Procedure {
  const held = SIDES.flatMap((side) =>
    definition.counters.map(({ id: counter }) => ({ id: `${side}:${counter}`, side, counter })),
  );
  const questions = held.map(({ id, side, counter }): Question => {
    const initial = state.counters[side][counter]!;
    return {
      type: 'number',
      id,
      about: { side, counter },
      initial,
      min: Math.min(-MOST.number, initial),
      max: Math.max(MOST.number, initial),
    };
  });
  const facts = yield* observe({ id: 'counters', side: null }, questions);
  for (const { id, side, counter } of held) state.counters[side][counter] = Number(facts[id]);
}
