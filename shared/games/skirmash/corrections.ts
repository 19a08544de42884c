import type { Field } from '../../base/fields';
import type { Correctable } from '../../engine/game-rules';
import { countField, toggleField } from '../../rules/plain-fields';
import { gameCorrections, unitName } from '../../rules/two-sides';
import { STAT_FIELDS } from './profile';
import { HIGHEST_PLAYED, isAlive, woundsToKill, type SkirmashSetup, type SkirmashState } from './state';
import { tableOf } from './table/setting';

/** On the virtual table the umpire may put a figure anywhere. */
function placeFields(setup: SkirmashSetup): Field[] {
  const board = tableOf(setup)?.board;
  if (!board) return [];
  const inches = { type: 'number', initial: 0, min: 0, step: 0.001, suffix: '″' } as const;
  return [
    { ...inches, id: 'x', label: 'From the left edge', max: board.width },
    { ...inches, id: 'y', label: 'From the top edge', max: board.depth },
  ];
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
      toggleField('exhausted', 'Exhausted'),
      ...(options.risingStamina ? [countField('checks', 'Checks this round', 99)] : []),
      ...STAT_FIELDS.map(({ id, label }) => countField(id, label, HIGHEST_PLAYED, 1)),
    ];
    const at = (field: Field): Correctable => ({
      path: ['figures', figure.id, field.id],
      subject,
      field,
      endsStep,
    });
    const outOf = woundsToKill(figure, options);
    const own = [{ ...at(countField('wounds', 'Wounds left', outOf)), outOf }, ...fields.map(at)];
    own.push(
      ...placeFields(setup).map((field) => ({
        path: ['places', figure.id, field.id],
        subject,
        field,
        endsStep,
      })),
    );
    if (activation?.figure !== figure.id) return own;
    const ofActivation = [
      countField('actions', 'Actions left', 3 * HIGHEST_PLAYED),
      toggleField('shot', 'Has shot'),
      toggleField('fought', 'Has fought'),
    ].map((field) => ({ path: ['activation', field.id], subject, field, endsStep: true }));
    return [...own, ...ofActivation];
  });
  const round = { path: ['round'], subject: 'Game', field: countField('round', 'Round', options.rounds, 1) };
  return [...ofFigures, round, ...gameCorrections(setup)];
}
