import type { Correctable } from '../../engine/game-rules';
import type { Field } from '../../fields';
import { gameCorrections, unitName } from '../two-sides';
import { STAT_FIELDS } from './profile';
import { HIGHEST_PLAYED, isAlive, woundsToKill, type SkirmashSetup, type SkirmashState } from './state';

function count(id: string, label: string, max: number, min = 0): Field {
  return { id, label, type: 'number', initial: min, min, max };
}

function toggle(id: string, label: string): Field {
  return { id, label, type: 'toggle', initial: false };
}

export function skirmashCorrections(state: SkirmashState, setup: SkirmashSetup): Correctable[] {
  const { options } = setup;
  const { activation, figures } = state;
  // An activation goes on from its state, so ending the step only asks afresh. That would lose the dice of an
  // attack, which is therefore played out unless one of the two in it has died.
  const endsStep =
    !activation?.target ||
    [activation.figure, activation.target].some((id) => !isAlive(figures[id]!, options));

  const ofFigures = Object.values(figures).flatMap((figure) => {
    const subject = unitName(setup, figure.id);
    const fields = [
      count('wounds', 'Wounds', woundsToKill(figure, options)),
      toggle('exhausted', 'Exhausted'),
      ...(options.risingStamina ? [count('checks', 'Checks this round', 99)] : []),
      ...STAT_FIELDS.map(({ id, label }) => count(id, label, HIGHEST_PLAYED, 1)),
    ];
    const own = fields.map((field) => ({ path: ['figures', figure.id, field.id], subject, field, endsStep }));
    if (activation?.figure !== figure.id) return own;
    const ofActivation = [
      count('actions', 'Actions left', 3 * HIGHEST_PLAYED),
      toggle('shot', 'Has shot'),
      toggle('fought', 'Has fought'),
    ].map((field) => ({ path: ['activation', field.id], subject, field, endsStep: true }));
    return [...own, ...ofActivation];
  });
  const round = { path: ['round'], subject: 'Game', field: count('round', 'Round', options.rounds, 1) };
  return [...ofFigures, round, ...gameCorrections(setup)];
}
