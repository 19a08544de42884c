import { choose, note, observe, type Procedure } from '../../engine/procedure';
import type { Option } from '../../engine/prompts';
import { opponentOf } from '../../rules/one-on-one';
import { closeIn, gunsOf, resolve, strikeBack, takeAim } from './attacks';
import { leaderAmong } from './model';
import { ownActionsOf } from './options';
import { disciplineCheck } from './rolls';
import { isAlive, survivorsOf, unitsOf, type Activation, type Game, type UnitState } from './state';

/** What an action takes, in Short actions. An order gives the time for one Long. */
const TAKES = { short: 1, long: 2 };

/** Plays what is left of the present activation. */
export function* activate(game: Game, unit: UnitState): Procedure {
  const activation = game.state.activation!;
  activation.target = null;
  activation.actions ??= yield* findActions(game, unit);
  while (activation.actions > 0 && isAlive(unit)) {
    yield* act(game, unit, activation);
    activation.target = null;
  }
}

function* findActions(game: Game, unit: UnitState): Procedure<number> {
  const { orderCost, extraPoints } = game.options;
  const player = game.state.players[unit.side];
  if (player.points < orderCost) return yield* tryInitiative(game, unit);
  const { discipline } = leaderAmong(survivorsOf(game, unit))!.stats;
  const ask = { side: unit.side, about: { unit: unit.id, points: player.points, discipline } };
  const ways = ['order', 'initiative', ...(player.points > orderCost ? ['spend-more'] : [])];
  const { id } = yield* choose(
    { id: 'command', ...ask },
    ways.map((way) => ({ id: way })),
  );
  if (id === 'initiative') return yield* tryInitiative(game, unit);
  const { points } =
    id === 'order'
      ? { points: orderCost }
      : yield* observe<{ points: number }>({ id: 'spend', ...ask }, [
          { type: 'number', id: 'points', initial: orderCost + 1, min: orderCost, max: player.points },
        ]);
  player.points -= points;
  player.hadOrders = true;
  yield note('ordered', { unit: unit.id, points, left: player.points });
  return TAKES.long + (extraPoints === 'actions' ? points - orderCost : 0);
}

function* tryInitiative(game: Game, unit: UnitState): Procedure<number> {
  const { name, stats } = leaderAmong(survivorsOf(game, unit))!;
  const passed = (yield* disciplineCheck(unit.side, stats.discipline, { unit: unit.id, leader: name })) === 1;
  const actions = passed ? game.options.passedActions : game.options.failedActions;
  yield note('initiative', { unit: unit.id, passed, actions });
  return actions;
}

function enemiesOf({ state }: Game, unit: UnitState): UnitState[] {
  return unitsOf(state, opponentOf(unit.side)).filter(isAlive);
}

function actionsOpen(game: Game, unit: UnitState, { actions, shot, fought }: Activation): Option[] {
  const { attackOnce, runMultiplier } = game.options;
  const enemies = enemiesOf(game, unit);
  const long = actions! >= TAKES.long;
  const canShoot = enemies.length > 0 && !(shot && attackOnce) && gunsOf(game, unit).length > 0;
  const canFight = enemies.length > 0 && !(fought && attackOnce);
  const paces = [...new Set(survivorsOf(game, unit).map(({ stats }) => stats.movement))].sort(
    (a, b) => a - b,
  );
  const own = ownActionsOf(game.options).map((action, index) => ({ id: `own:${index}`, about: action }));
  const offered: (Option | false)[] = [
    { id: 'done' },
    { id: 'move', about: { inches: paces } },
    canFight && { id: 'fight' },
    long && { id: 'run', about: { inches: paces.map((pace) => pace * runMultiplier) } },
    long && canShoot && { id: 'aimed-fire' },
    ...own.filter(({ about }) => actions! >= TAKES[about.length]),
    ...enemies.map(({ id }) => canShoot && { id: `shoot:${id}`, unit: id }),
  ];
  return offered.filter((option) => option !== false);
}

function* act(game: Game, unit: UnitState, activation: Activation): Procedure {
  const offered = actionsOpen(game, unit, activation);
  const about = { unit: unit.id, actions: activation.actions };
  const picked = yield* choose({ id: 'act', side: unit.side, about }, offered);
  const spend = (length: keyof typeof TAKES): void => {
    activation.actions = Math.max(activation.actions! - TAKES[length], 0);
  };
  if (picked.id === 'done') return void (activation.actions = 0);
  // Moves, runs and the players' own actions happen on the table, and are only counted here.
  if (picked.about) return spend(picked.id === 'run' || picked.about.length === 'long' ? 'long' : 'short');

  activation.target = picked.unit ?? (yield* pickTarget(game, unit, picked.id));
  if (!activation.target) return;
  const pair = { unit, target: game.state.units[activation.target]! };
  const [fighting, aimed] = [picked.id === 'fight', picked.id === 'aimed-fire'];
  const pools = yield* fighting ? closeIn(game, pair, 'reach') : takeAim(game, pair, aimed);
  if (pools.length === 0) return void (yield note('nobody-attacks', { unit: unit.id }));
  spend(aimed ? 'long' : 'short');
  activation[fighting ? 'fought' : 'shot'] = true;
  yield* resolve(game, pair, pools);
  if (fighting) yield* strikeBack(game, pair);
}

function* pickTarget(game: Game, unit: UnitState, action: string): Procedure<string | null> {
  const enemies = enemiesOf(game, unit).map(({ id }) => ({ id, unit: id }));
  const ask = { id: 'target', side: unit.side, about: { unit: unit.id, action } };
  return (yield* choose(ask, [...enemies, { id: 'back' }])).unit ?? null;
}
