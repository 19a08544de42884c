import { InputError } from '../../../base/input-error';
import { note, type Asking, type Procedure, type Reply } from '../../../engine/procedure';
import type {
  Answer,
  ChoicePrompt,
  Facts,
  FactsPrompt,
  Option,
  Prompt,
  Question,
} from '../../../engine/prompts';
import type { Unit } from '../../../engine/setup';
import { autoDeploy } from '../../../table/deployment';
import type { Point } from '../../../table/point';
import { areasNamed } from '../../../table/zones';
import { withBotsDeployed } from '../bots/deploy';
import { step } from '../order';
import {
  enlist,
  isAlive,
  openingState,
  type SkirmashSetup,
  type SkirmashState,
  type SkirmashStats,
} from '../state';
import { moverIn, shotRefusal, type Move } from './previews';
import { sceneOf, touched, viewAt, type Scene } from './scene';
import { BASE_RADIUS, baseOn, deployment, deploymentZone, tableOf } from './setting';

// The table plays no rule. It stands between the rules and the player, and answers what it can see for itself:
//
//   act      offers only the enemies in sight, and melee only in contact; not asked if nothing is left to do
//   move     asks for `x` and `y` in place of inches; the note `moved` gains the `path`
//   aim      asks only for `dice`, and not even that with one action left
//   contact  offers only the enemies touched; not asked if there is one

export function startGame(setup: SkirmashSetup): SkirmashState {
  const [state, table] = [openingState(setup), tableOf(setup)];
  if (!table) return state;
  return {
    ...state,
    places: withBotsDeployed(deployment(setup.sides, table.ground, table.places), state, setup),
  };
}

export function reinforce(
  state: SkirmashState,
  setup: SkirmashSetup,
  side: number,
  unit: Unit<SkirmashStats>,
  zone = '',
): void {
  const ground = tableOf(setup)?.ground;
  if (ground) {
    const standing = Object.values(state.figures).filter((figure) => isAlive(figure, setup.options));
    const taken = standing.map(({ id }) => baseOn(state.places![id]!));
    const entry = { ...deploymentZone(ground, side), ...areasNamed(ground, zone)[0] };
    state.places![unit.id] = autoDeploy(ground, entry, 1, BASE_RADIUS, taken)[0]!;
  }
  enlist(state, side, unit);
}

export function playStep(state: SkirmashState, setup: SkirmashSetup): Procedure {
  return tableOf(setup) ? stepOnTable(state, setup) : step(state, setup);
}

/** Why a destination is refused. The prompt is then asked again, and nothing is logged. */
export function refusalOf(
  prompt: Prompt,
  answer: Answer,
  state: SkirmashState,
  setup: SkirmashSetup,
): string | null {
  if (prompt.id !== 'move' || answer.type !== 'facts' || !tableOf(setup)) return null;
  return moveTo(answer.facts as Point, state, setup).refusal;
}

function moveTo(place: Point, state: SkirmashState, setup: SkirmashSetup): Move {
  const { figure, actions } = state.activation!;
  return moverIn(sceneOf(state, setup, figure), actions!).to(place);
}

function* stepOnTable(state: SkirmashState, setup: SkirmashSetup): Procedure {
  const rules = step(state, setup);
  // Looked at afresh each time, since the umpire may move a figure at any prompt.
  const scene = (): Scene => sceneOf(state, setup, state.activation!.figure);
  let path: Point[] = [];

  function* answer(prompt: Asking): Procedure<Reply> {
    if (prompt.type === 'choice' && prompt.id === 'act') return yield* act(prompt, scene(), setup);
    if (prompt.type === 'choice' && prompt.id === 'contact') return yield* contact(prompt, scene());
    if (prompt.type === 'facts' && prompt.id === 'aim') return yield* aim(prompt, scene);
    if (prompt.type !== 'facts' || prompt.id !== 'move') return yield prompt;
    const move = moveTo((yield { ...prompt, questions: whereTo(scene()) }) as Point, state, setup);
    if (move.refusal) throw new InputError(move.refusal);
    state.places![state.activation!.figure] = move.to;
    path = move.path;
    return { inches: move.inches };
  }

  for (let next = rules.next(); !next.done;) {
    const asked = next.value;
    if (asked.type !== 'note') next = rules.next(yield* answer(asked));
    else next = rules.next(yield asked.id === 'moved' ? note('moved', { ...asked.about, path }) : asked);
  }
}

function* narrowed(prompt: ChoicePrompt, options: Option[]): Procedure<Reply> {
  return options.length === 1 ? options[0]!.id : yield { ...prompt, options };
}

function act(prompt: ChoicePrompt, scene: Scene, { options: rules }: SkirmashSetup): Procedure<Reply> {
  const options = prompt.options.filter(({ id, unit }) =>
    unit ? shotRefusal(scene, unit, rules) === null : id !== 'melee' || touched(scene).length > 0,
  );
  const about = { ...prompt.about, canShoot: options.some(({ unit }) => unit) };
  return narrowed({ ...prompt, about }, options);
}

function* contact(prompt: ChoicePrompt, scene: Scene): Procedure<Reply> {
  const ids = touched(scene).map(({ figure }) => figure.id);
  const options = prompt.options.filter(({ id }) => ids.includes(id));
  return options.length === 0 ? 'nobody' : yield* narrowed(prompt, options);
}

function* aim(prompt: FactsPrompt, scene: () => Scene): Procedure<Facts> {
  const questions = prompt.questions.filter(({ id }) => id === 'dice');
  const hasChoice = questions.some((question) => question.type === 'number' && question.max > 1);
  const { dice } = hasChoice ? ((yield { ...prompt, questions }) as Facts) : { dice: 1 };
  return { dice: dice!, cover: viewAt(scene(), String(prompt.about.target)) ?? 'none', contact: false };
}

function whereTo({ ground, base }: Scene): Question[] {
  return [
    { type: 'number', id: 'x', initial: base.x, min: 0, max: ground.width, step: 0.001 },
    { type: 'number', id: 'y', initial: base.y, min: 0, max: ground.depth, step: 0.001 },
  ];
}
