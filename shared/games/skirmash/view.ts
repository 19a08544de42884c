import { SIDES } from '../../rules/one-on-one';
import type { Sentence } from '../../rules/rule-set';
import type { SideView, TableView, UnitView } from '../../rules/table-view';
import { agreedVerdict, unitName } from '../../rules/two-sides';
import { several } from '../../rules/wording';
import { waiting } from './order';
import { statLine } from './profile';
import {
  figuresOf,
  isAlive,
  killsBy,
  lastSide,
  living,
  resultOf,
  scoreOf,
  sideToAct,
  woundsToKill,
  type Figure,
  type SkirmashSetup,
  type SkirmashState,
} from './state';

export function skirmashView(state: SkirmashState, setup: SkirmashSetup): TableView {
  const { options } = setup;
  const verdict = verdictOf(state, setup);
  const last = state.activation ? state.activation.last : lastSide(state, options) !== null;
  const sides = SIDES.map((side): SideView => {
    const figures = figuresOf(state, side);
    const lost = figures.length - living(state, side, options).length;
    return {
      counters: [{ label: 'Kills', value: killsBy(state, side, options) }],
      units: figures.map((figure) => figureView(figure, state, setup)),
      losses: [`${lost} of ${several(figures.length, 'figure')}`],
    };
  });
  const round = `Round ${Math.min(state.round, options.rounds)} of ${options.rounds}`;
  if (verdict) return { clock: [round], active: null, sides, verdict };
  return { clock: last ? [round, 'Last activations'] : [round], active: sideToAct(state, options), sides };
}

function figureView(figure: Figure, state: SkirmashState, { options }: SkirmashSetup): UnitView {
  const { id, exhausted, checks } = figure;
  const { activation } = state;
  const of = woundsToKill(figure, options);
  const shown = {
    id,
    stats: statLine(figure),
    tracks: [{ label: 'Wounds left', left: Math.max(of - figure.wounds, 0), of }],
  };
  if (!isAlive(figure, options)) return { ...shown, status: 'out', tags: ['dead'] };
  if (activation?.figure === id) {
    const { actions, shot, fought } = activation;
    const tags = [actions !== null && several(actions, 'action'), shot && 'has shot', fought && 'has fought'];
    return { ...shown, status: 'acting', tags: tags.filter((tag) => tag !== false) };
  }
  const place = waiting(state, options).indexOf(figure);
  const tags = [
    exhausted && 'exhausted',
    place >= 0 && (place === 0 ? 'next' : `no. ${place + 1} in line`),
    !exhausted && options.risingStamina && checks > 0 && `Stamina +${checks}`,
  ];
  const status = activation?.target === id ? 'targeted' : exhausted ? 'done' : 'ready';
  return { ...shown, status, tags: tags.filter((tag) => tag !== false) };
}

function verdictOf(state: SkirmashState, setup: SkirmashSetup): Sentence | null {
  const { options, sides } = setup;
  const result = resultOf(state, setup);
  if (!result) return null;
  if (state.ending !== 'open')
    return { text: agreedVerdict(result, setup, scoreOf(state, setup)), rule: 'concede' };
  const gone = SIDES.filter((side) => living(state, side, options).length === 0);
  if (gone.length > 0) {
    const names = gone.map((side) => sides[side]!.name).join(' or ');
    return { text: `No figure of ${names} is left.`, rule: 'wiped-out' };
  }
  const [fewer, more] = SIDES.map((side) => killsBy(state, side, options)).sort((a, b) => a - b);
  const after = `After ${several(options.rounds, 'round')}`;
  return result.winner === null
    ? { text: `${after} the kills are level, at ${more} each.`, rule: 'draw' }
    : {
        text: `${after}: ${several(more!, 'kill')} to ${fewer} for ${sides[result.winner]!.name}.`,
        rule: 'rounds',
      };
}

export function skirmashTitle(state: SkirmashState, setup: SkirmashSetup): string {
  const { options } = setup;
  const side = sideToAct(state, options);
  const figure = state.activation?.figure ?? (side === null ? waiting(state, options)[0]?.id : undefined);
  const who = figure ? unitName(setup, figure) : side === null ? 'who goes next' : setup.sides[side]!.name;
  return `Round ${state.round}: ${who}`;
}
