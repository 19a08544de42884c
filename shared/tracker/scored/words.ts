import { nameOf } from '../../base/names';
import type { Note, Prompt } from '../../engine/prompts';
import type { Setup } from '../../engine/setup';
import type { Words } from '../../rules/rule-set';
import { several } from '../../rules/wording';
import type { Move } from './moves';
import { missionOf, sideToPlay, unitIn, type Table, type TableAction } from './state';

function roundInWords({ state, setup }: Table): string {
  return `Round ${state.round} of ${Math.max(missionOf(setup).rounds, state.round)}`;
}

/** Where the game has got to: the round, and whose turn it is. */
export function turnInWords(table: Table): string[] {
  if (table.state.stage !== 'playing') return [table.state.stage === 'over' ? 'Finished' : 'Final scores'];
  const side = table.setup.sides[sideToPlay(table) ?? -1];
  return [roundInWords(table), ...(side ? [`${side.name}’s turn`] : [])];
}

export function phaseInWords({ state, setup }: Table): string | undefined {
  return state.stage === 'playing' ? missionOf(setup).phases[state.phase] : undefined;
}

function moveInWords(move: Move, setup: Setup, actions: readonly TableAction[]): string {
  const sideName = 'side' in move ? setup.sides[move.side]!.name : '';
  const unit = 'unit' in move ? unitIn(setup, move.unit) : null;
  const member = 'member' in move && unit!.members.length > 1 ? unit!.members[move.member] : null;
  const whom = `${unit?.name}${member ? ` (${nameOf(member)})` : ''}`;
  if (move.is === 'action') return actions.find(({ id }) => id === move.action)?.label ?? move.action;
  return {
    turn: 'End the turn',
    phase: 'Next phase',
    round: 'Play another round',
    finish: 'Finish the game',
    first: `${sideName} goes first`,
    victory: `Give the victory to ${sideName}`,
    wound: `Wound ${whom}`,
    slay: `Remove a model of ${whom}`,
    heal: `Give a wound back to ${whom}`,
    destroy: `Destroy ${whom}`,
  }[move.is];
}

function noteInWords({ id, about }: Note, setup: Setup): string {
  if (id === 'round-ends') return `Round ${about.round} is over.`;
  const { wounds, slain, left, of } = about as Record<'wounds' | 'slain' | 'left' | 'of', number>;
  const { name } = unitIn(setup, String(about.target));
  const by = about.unit ? ` ${left === 0 ? 'by' : 'to'} ${unitIn(setup, String(about.unit)).name}` : '';
  if (wounds === 0) return `${name} is unharmed.`;
  if (left === 0) return `${name} is destroyed${by}.`;
  if (slain === 0) return `${name} loses ${several(wounds, 'wound')}${by}.`;
  return `${name} loses ${several(slain, 'model')}${by}, and has ${left} of ${of}.`;
}

export function wordsOf(setup: Setup, actions: readonly TableAction[]): Words {
  const theirs = actions.map((action) => ({ action, words: action.words(setup) }));
  const asker = ({ id }: Prompt): Words | undefined =>
    theirs.find(({ action }) => action.prompts.includes(id))?.words;
  return {
    prompt: (prompt) => asker(prompt)?.prompt(prompt) ?? { text: 'Next' },
    option: (prompt, option) =>
      asker(prompt)?.option(prompt, option) ?? moveInWords(option.about as Move, setup, actions),
    question: (prompt, question) => asker(prompt)?.question?.(prompt, question) ?? question.id,
    term: (prompt, id) => asker(prompt)?.term(prompt, id) ?? id,
    note: (note) =>
      theirs.find(({ action }) => action.notes.includes(note.id))?.words.note(note) ?? {
        text: noteInWords(note, setup),
      },
  };
}
