import { nameOf } from '../../base/names';
import type { DicePrompt, Prompt, Question } from '../../engine/prompts';
import type { Setup } from '../../engine/setup';
import { leadIn, totalsIn } from '../../engine/sheet/totals';
import { SIDES } from '../../rules/one-on-one';
import type { Playable, Words } from '../../rules/rule-set';
import type { TableView } from '../../rules/table-view';
import { capitalised, orMore, several, stopped } from '../../rules/wording';
import { unitsInWords } from '../briefing';
import { scriptOf, turnNoun } from '../script';
import { NOBODY } from './scoring';
import { cueOf, isWipedOut, type Stage } from './stage';

export const SCENARIO_PROMPTS = [
  'scenario-roll',
  'scenario-arrival',
  'scenario-event',
  'scenario-objectives',
  'scenario-winner',
];

export const isScenarioPrompt = ({ id }: Prompt): boolean => SCENARIO_PROMPTS.includes(id);

/** A rule set's words, and the scenario's for its own prompts. */
export function wordsAround(own: Words, rules: Playable, setup: Setup): Words {
  const script = scriptOf(setup);
  if (!script) return own;
  const { arrivals, events, objectives } = script;
  const sideName = (side: unknown): string => setup.sides[Number(side)]!.name;
  const find = <Part extends { id: string }>(parts: Part[], id: unknown): Part =>
    parts.find((part) => part.id === id)!;

  function ask(prompt: Prompt): string {
    const { id, side, about } = prompt;
    switch (id) {
      // What is thrown for stays a secret until it comes, and so does whether it is an event or one side's troops.
      case 'scenario-roll': {
        const { reading } = prompt as DicePrompt;
        const needs = reading.kind === 'successes' ? orMore(reading.from) : '';
        return `Roll to see whether something happens: ${needs}`;
      }
      case 'scenario-arrival': {
        const { name, text, units, zone } = find(arrivals, about.id);
        const who = unitsInWords(units) || name.trim() || 'fresh troops';
        return `Reinforcements for ${sideName(side)}${zone && `, at ${zone}`}: ${stopped(who)} ${text}`.trim();
      }
      case 'scenario-event': {
        const event = find(events, about.id);
        return `${stopped(nameOf(event))} ${event.text}`.trim();
      }
      case 'scenario-objectives':
        return about.last
          ? 'The game is over. How do the objectives stand?'
          : `How do the objectives stand at the end of ${turnNoun(rules, setup.options)} ${about.turn}?`;
      default:
        return 'The game is over. Who has won?';
    }
  }

  function question({ about = {} }: Question): string {
    const objective = find(objectives, about.id);
    return objective.for === 'hold'
      ? `Who holds ${objective.zone || nameOf(objective)}`
      : `${nameOf(objective)}: how many for ${sideName(about.side)}`;
  }

  const term = (id: string): string =>
    id === NOBODY ? 'Neither side' : id === 'done' ? 'Play on' : sideName(id);
  return {
    prompt: (prompt) => (isScenarioPrompt(prompt) ? { text: ask(prompt) } : own.prompt(prompt)),
    option: (prompt, option) => (isScenarioPrompt(prompt) ? term(option.id) : own.option(prompt, option)),
    inInches: own.inInches,
    question: (prompt, asked) =>
      isScenarioPrompt(prompt) ? question(asked) : (own.question?.(prompt, asked) ?? asked.id),
    term: (prompt, id) => (isScenarioPrompt(prompt) ? term(id) : own.term(prompt, id)),
    note(note) {
      if (note.id !== 'scenario-scores') return own.note(note);
      const { id, side, points } = note.about;
      return { text: `${sideName(side)} scores ${points} for “${nameOf(find(objectives, id))}”` };
    },
  };
}

/** Null for a step of the rules' own. */
export function titleOf(stage: Stage): string | null {
  const cue = cueOf(stage);
  if (!cue) return null;
  const turn = `${capitalised(turnNoun(stage.rules, stage.setup.options))} ${stage.progress.turn}`;
  return `${turn}: ${cue.is === 'close' ? 'objectives' : 'events'}`;
}

function verdictOn(stage: Stage, noun: string): string {
  const { script, setup, state, progress } = stage;
  const gone = SIDES.filter((side) => isWipedOut(stage, side)).map((side) => setup.sides[side]!.name);
  const why = {
    time: `The scenario has run its ${several(script.turns, noun)}.`,
    'wipe-out': `Nothing is left of ${gone.join(' or ')}.`,
    early: `The game ended in ${noun} ${progress.turn}.`,
  }[progress.ended!];
  const totals = totalsIn(state, setup);
  if (!totals) return why;
  const lead = leadIn(totals);
  const score = lead
    ? `${setup.sides[lead.side]!.name} is ahead by ${several(lead.by, 'point')}.`
    : `The points are level${progress.winner === null ? '' : ', so the game’s own rules decide'}.`;
  return `${why} ${score}`;
}

/** The rules' own view, with the scenario's limit on its clock and the scenario's verdict. */
export function viewOn(stage: Stage): TableView {
  const { rules, script, setup, state, progress } = stage;
  const { clock, active, sides } = rules.game.view!(state, setup);
  const noun = turnNoun(rules, setup.options);
  const turn = `${capitalised(noun)} ${progress.turn}`;
  const limited = `${turn} of ${script.turns}`;
  if (progress.ended)
    return { clock: [limited], active: null, sides, verdict: { text: verdictOn(stage, noun) } };
  if (cueOf(stage)?.is === 'close') return { clock: [limited, 'Objectives'], active: null, sides };
  return { clock: clock.map((part) => (part === turn ? limited : part)), active, sides };
}
