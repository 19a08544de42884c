import { attempt } from '../../engine/attempt';
import { choose, note, observe, type Procedure } from '../../engine/procedure';
import type { Option, Question } from '../../engine/prompts';
import { opponentOf } from '../../rules/one-on-one';
import type { SkirmashOptions } from './options';
import { COVERS, melee, rollActions, shoot, staminaCheck, staminaNeeded, type Cover } from './rolls';
import { isAlive, living, woundsToKill, type Activation, type Figure, type SkirmashState } from './state';

interface Acting {
  figure: Figure;
  activation: Activation;
  state: SkirmashState;
  options: SkirmashOptions;
}

/** Plays what is left of the present activation. Gives whether the figure has passed a Stamina check. */
export function* activate(state: SkirmashState, options: SkirmashOptions): Procedure<boolean> {
  const activation = state.activation!;
  const acting = { figure: state.figures[activation.figure]!, activation, state, options };
  activation.target = null;
  if (activation.actions === null) {
    activation.actions = yield* rollActions(acting.figure);
    yield note('actions', { figure: activation.figure, actions: activation.actions });
  }
  while (!activation.spent) {
    if (enemiesOf(acting).length === 0) return false;
    yield* act(acting);
  }
  return yield* tire(acting);
}

function enemiesOf({ state, figure, options }: Acting): Figure[] {
  return living(state, opponentOf(figure.side), options);
}

function* act(acting: Acting): Procedure {
  const { figure, activation, state } = acting;
  const actions = activation.actions!;
  const targets = actions > 0 && !activation.shot ? enemiesOf(acting) : [];
  const offered: Option[] = [
    { id: 'done' },
    ...(activation.fought ? [] : [{ id: 'melee' }]),
    ...(actions > 0 ? [{ id: 'move' }] : []),
    ...targets.map(({ id }) => ({ id: `shoot:${id}`, unit: id })),
  ];
  const about = { figure: figure.id, actions, canShoot: targets.length > 0 };
  const { id, unit } =
    offered.length === 1 ? offered[0]! : yield* choose({ id: 'act', side: figure.side, about }, offered);
  if (unit) yield* shootAt(acting, state.figures[unit]!);
  else if (id === 'melee') yield* fight(acting);
  else if (id === 'move') yield* move(acting);
  else activation.spent = true;
  activation.target = null;
}

function* move({ figure, activation }: Acting): Procedure {
  const actions = activation.actions!;
  const { inches } = yield* observe<{ inches: number }>(
    { id: 'move', side: figure.side, about: { figure: figure.id, actions } },
    [{ type: 'number', id: 'inches', initial: actions, min: 0, max: actions, step: 0.01 }],
  );
  const cost = Math.ceil(inches);
  activation.actions = actions - cost;
  if (cost > 0) yield note('moved', { figure: figure.id, inches, cost });
}

function* shootAt(acting: Acting, target: Figure): Procedure {
  const { figure, activation, options } = acting;
  const actions = activation.actions!;
  const covers = COVERS.map((id) => ({ id }));
  const questions: Question[] = [
    { type: 'pick', id: 'cover', initial: 'none', options: covers, remember: `cover:${target.id}` },
    { type: 'number', id: 'dice', initial: actions, min: 1, max: actions },
  ];
  if (options.shootInContact === 'forbidden')
    questions.push({ type: 'toggle', id: 'contact', initial: false });
  activation.target = target.id;
  const aim = yield* observe<{ dice: number; cover: Cover; contact: boolean }>(
    { id: 'aim', side: figure.side, about: { figure: figure.id, target: target.id } },
    questions,
  );
  if (aim.contact) return void (yield note('in-contact', { figure: figure.id }));
  // The odds replay the shot, so a correction between its rolls must not reach it.
  const [shooter, aimedAt] = [{ ...figure }, { ...target }];
  const wounds = yield* attempt('wounds', aim.dice, () => shoot(shooter, aimedAt, aim, options));
  activation.actions = Math.max(activation.actions! - aim.dice, 0);
  activation.shot = true;
  yield* wound(target, wounds, options);
}

function* fight(acting: Acting): Procedure {
  const { figure, activation, state, options } = acting;
  const enemies = enemiesOf(acting).map(({ id }) => ({ id, unit: id }));
  const ask = { id: 'contact', side: figure.side, about: { figure: figure.id } };
  const { unit } = yield* choose(ask, [...enemies, { id: 'nobody' }]);
  if (!unit) return;
  const target = state.figures[unit]!;
  activation.target = unit;
  const [attacker, defender] = [{ ...figure }, { ...target }];
  const wounds = yield* attempt('wounds', attacker.combat, () => melee(attacker, defender));
  activation.fought = true;
  yield* wound(target, wounds, options);
}

function* wound(target: Figure, wounds: number, options: SkirmashOptions): Procedure {
  const limit = woundsToKill(target, options);
  target.wounds = Math.min(target.wounds + wounds, limit);
  const id = !isAlive(target, options) ? 'killed' : wounds > 0 ? 'wounded' : 'unharmed';
  yield note(id, { figure: target.id, wounds, left: limit - target.wounds });
}

function* tire({ figure, activation, options }: Acting): Procedure<boolean> {
  if (activation.last || options.once) {
    figure.exhausted = true;
    yield note('finished', { figure: figure.id });
    return false;
  }
  const { needs, ...working } = staminaNeeded(figure, options);
  const passed = (yield* staminaCheck(figure, options)) === 1;
  figure.checks += 1;
  figure.exhausted = !passed;
  yield note(passed ? 'fresh' : needs > 6 ? 'cannot-pass' : 'exhausted', { figure: figure.id, ...working });
  return passed;
}
