import type { JsonObject } from '../../../base/json';
import { attempt } from '../../../engine/attempt';
import { choose, note, observe, type Procedure } from '../../../engine/procedure';
import type { DicePrompt, Question } from '../../../engine/prompts';
import { opponentOf } from '../../../rules/one-on-one';
import { exposed, modelsLeft } from '../../../tracker/models';
import { armsOf, bearersOf, type Arm } from '../attacks/arms';
import { chainChances, type Standing } from '../attacks/odds';
import {
  askedId,
  planOf,
  readerOf,
  rollKeys,
  unknownsOf,
  valueId,
  type Engagement,
  type Party,
} from '../attacks/plan';
import { throwChain } from '../attacks/rolls';
import { modelIn } from '../model';
import { applyEffects } from './effects';
import { phaseAt } from './schedule';
import { living, unitIn, type Table, type UnitState } from './state';

/** A way of attacking, and the group of the unit that has it. */
type Means = Arm & { key: string; group: number };

function partyOf({ definition, setup }: Table, unit: UnitState, group: number): Party {
  return {
    model: modelIn(definition, unitIn(setup, unit.id), group),
    models: unit.groups[group]!.left,
    markers: definition.markers.filter(({ id }) => unit.markers[id]),
  };
}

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

function aboutOf(unit: UnitState, { attack, weapon, group }: Means): JsonObject {
  return { unit: unit.id, group, attack: attack.id, weapon: weapon?.name ?? null };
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

function questionsFor(
  { definition }: Table,
  engagement: Engagement,
  unit: string,
  target: string,
): Question[] {
  const { attack, attacker, weapon } = engagement;
  const { models } = attacker;
  const counted = attack.against === 'enemy' && models > 1 && rollKeys(attack).includes('models');
  const initial = bearersOf(weapon, models);
  const number = { type: 'number', initial: 0, min: -999, max: 999 } as const;
  return [
    ...(counted ? [{ type: 'number', id: valueId('models'), initial, min: 1, max: models } as const] : []),
    ...attack.questions.map((question): Question => {
      const asked = { id: askedId(question), remember: `${attack.id}:${question.id}:${target}` };
      return question.type === 'toggle'
        ? { ...asked, type: 'toggle', initial: false }
        : { ...asked, ...number };
    }),
    ...unknownsOf(definition, engagement).map(({ key, text }): Question => {
      const remember = `${key}:${key.startsWith('target ') ? target : `${unit}:${weapon?.name}`}`;
      return { ...number, id: valueId(key), about: { key, text }, remember };
    }),
  ];
}

function standingAt({ about, count }: DicePrompt): Standing {
  const reroll = typeof about.kept === 'number' ? { kept: about.kept, dice: count } : undefined;
  return { place: Number(about.place), before: about.before as number | null, reroll };
}

function* attack(table: Table, unit: UnitState, means: Means, target: UnitState): Procedure {
  const { definition, state } = table;
  const activation = state.activation!;
  activation.target = target.id;
  const about = { ...aboutOf(unit, means), target: target.id };
  const attacker = partyOf(table, unit, means.group);
  const defending = Math.max(target.groups.indexOf(exposed(target)!), 0);
  const engagement: Engagement = {
    ...means,
    attacker: unit === target ? { ...attacker, models: modelsLeft(unit) } : attacker,
    target: { ...partyOf(table, target, defending), models: modelsLeft(target) },
    round: state.round,
    facts: {},
  };
  const questions = questionsFor(table, engagement, unit.id, target.id);
  if (questions.length > 0)
    engagement.facts = yield* observe({ id: 'aim', side: unit.side, about }, questions);
  const links = planOf(definition, engagement);
  const throwers = { sides: { attacker: unit.side, target: target.side }, about };
  const successes = yield* attempt(
    means.attack.id,
    chainChances(links).length - 1,
    () => throwChain(links, throwers),
    (prompt) => chainChances(links, standingAt(prompt)),
  );
  activation.used.push(means.key);
  yield note('result', { ...about, successes });
  if (successes > 0)
    yield* applyEffects(state, means.attack.effects, {
      by: unit,
      target,
      successes,
      read: readerOf(definition, engagement),
    });
}
