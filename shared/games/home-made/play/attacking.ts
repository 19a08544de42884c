import type { JsonObject } from '../../../base/json';
import type { Expression } from '../../../dice/expression';
import { attempt } from '../../../engine/attempt';
import { note, observe, type Procedure } from '../../../engine/procedure';
import type { DicePrompt, Facts, Question } from '../../../engine/prompts';
import { exposed, modelsLeft, sizeOf } from '../../../tracker/models';
import { bearersOf, type Arm } from '../attacks/arms';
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
import { evaluate } from '../formula/evaluate';
import { keyOf } from '../formula/tokens';
import { isMoraleTest, LOSSES } from '../mechanics';
import { modelIn } from '../model';
import { applyEffects } from './effects';
import { unitIn, type Table, type UnitState } from './state';

/** A way of attacking, and the group of the unit that has it. */
export type Means = Arm & { key: string; group: number };

export function partyOf({ definition, setup }: Table, unit: UnitState, group: number): Party {
  return {
    model: modelIn(definition, unitIn(setup, unit.id), group),
    models: unit.groups[group]!.left,
    markers: definition.markers.filter(({ id }) => unit.markers[id]),
  };
}

export function aboutOf(unit: UnitState, { attack, weapon, group }: Means): JsonObject {
  return { unit: unit.id, group, attack: attack.id, weapon: weapon?.name ?? null };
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

export function standingAt({ about, count }: DicePrompt): Standing {
  const reroll = typeof about.kept === 'number' ? { kept: about.kept, dice: count } : undefined;
  const total = about.rest
    ? { rest: about.rest as Expression, opposing: 'opposing' in about, needs: Number(about.needs) }
    : undefined;
  return { place: Number(about.place), before: about.before as number | null, reroll, total };
}

function engagementOf(
  table: Table,
  unit: UnitState,
  means: Means,
  target: UnitState,
  lostNow = 0,
): Engagement {
  const attacker = partyOf(table, unit, means.group);
  const defending = Math.max(target.groups.indexOf(exposed(target)!), 0);
  const losses = {
    [LOSSES.now]: lostNow,
    [LOSSES.all]: sizeOf(unit) - modelsLeft(unit),
    [LOSSES.full]: sizeOf(unit),
  };
  const known = isMoraleTest(means.attack) ? Object.entries(losses) : [];
  return {
    ...means,
    attacker: unit === target ? { ...attacker, models: modelsLeft(unit) } : attacker,
    target: { ...partyOf(table, target, defending), models: modelsLeft(target) },
    round: table.state.round,
    facts: Object.fromEntries(known.map(([name, models]) => [valueId(keyOf(name)), models])),
  };
}

function* resolve(table: Table, unit: UnitState, means: Means, target: UnitState, lostNow = 0): Procedure {
  const { definition, state } = table;
  const about = { ...aboutOf(unit, means), target: target.id };
  const engagement = engagementOf(table, unit, means, target, lostNow);
  const questions = questionsFor(table, engagement, unit.id, target.id);
  const facts: Facts =
    questions.length > 0 ? yield* observe({ id: 'aim', side: unit.side, about }, questions) : {};
  Object.assign(engagement.facts, facts);
  const links = planOf(definition, engagement);
  const throwers = { sides: { attacker: unit.side, target: target.side }, about };
  const successes = yield* attempt(
    means.attack.id,
    chainChances(links).length - 1,
    () => throwChain(links, throwers),
    (prompt) => chainChances(links, standingAt(prompt)),
  );
  yield note('result', { ...about, successes });
  const read = readerOf(definition, engagement);
  const effects = means.attack.effects.filter(({ backfires = false }) => backfires === (successes === 0));
  yield* applyEffects(
    state,
    effects,
    successes > 0 ? { by: unit, target, successes, read } : { by: target, target: unit, successes: 1, read },
  );
}

/** Each morale test that the unit's losses call for. What a test costs it calls for no other. */
function* testMorale(table: Table, unit: UnitState, lostNow: number): Procedure {
  for (const test of table.attacks.filter(isMoraleTest)) {
    const means = { attack: test, key: test.id, group: unit.groups.findIndex(({ left }) => left > 0) };
    if (means.group < 0) return;
    const read = readerOf(table.definition, engagementOf(table, unit, means, unit, lostNow));
    if (!evaluate(test.trigger!, read)) continue;
    yield note('tested', { unit: unit.id, test: test.id });
    yield* resolve(table, unit, means, unit, lostNow);
  }
}

/** An attack, and then the morale tests of its target, and of the attacker if it has lost models. */
export function* attack(table: Table, unit: UnitState, means: Means, target: UnitState): Procedure {
  const activation = table.state.activation!;
  activation.target = target.id;
  const [own, theirs] = [modelsLeft(unit), modelsLeft(target)];
  yield* resolve(table, unit, means, target);
  activation.used.push(means.key);
  if (unit === target) return;
  yield* testMorale(table, target, Math.max(theirs - modelsLeft(target), 0));
  if (modelsLeft(unit) < own) yield* testMorale(table, unit, own - modelsLeft(unit));
}
