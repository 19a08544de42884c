import { showValue } from '../base/fields';
import { same, type Json, type JsonObject } from '../base/json';
import { isSuccess, readFaces, type DiceValue } from '../dice/reading';
import type { Correctable } from '../engine/game-rules';
import type { Answered, Corrected, Input, Line } from '../engine/log';
import type { DicePrompt, FactsPrompt, Facts } from '../engine/prompts';
import type { Setup } from '../engine/setup';
import { rowsOf } from '../engine/typed-dice';
import { additionsIn, turnedRound, withCorrectedStats } from '../engine/umpire';
import type { Playable, Sentence, Words } from '../rules/rule-set';
import { asideInWords } from '../solo/words';
import { MOVE } from './scored/moves';
import { editInWords } from './sheet-words';

/** A line of the log, in words. */
export interface Told extends Sentence {
  kind: 'note' | 'roll' | 'decision' | 'umpire';
  /** What was answered: "2 successes", "Shoot at Trooper B". */
  answer?: string;
  dice?: { face: number; sides: number; lit: boolean }[];
}

/**
 * Puts a game's lines into words. `state` is that of the line's step, from which a correction gets its name. Any other
 * line is told by the stats from `before` the step, since it was played with those.
 */
export type Teller = (line: Line, state: JsonObject, before?: JsonObject) => Told;

/** `cast` has every reinforcement and no corrected stat, since a line is told by the stats of its own step. */
export function tellerFor(rules: Playable, cast: Setup): Teller {
  const tellers = new Map<string, Teller>();
  return (line, state, before = state) => {
    const then = line.type === 'correction' ? state : before;
    const key = JSON.stringify(additionsIn(then).stats ?? []);
    if (!tellers.has(key)) tellers.set(key, tellerWith(rules, withCorrectedStats(cast, then)));
    return tellers.get(key)!(line, state);
  };
}

function tellerWith(rules: Playable, setup: Setup): Teller {
  const words = rules.game.words(setup);
  const nameOf = (id: string): string =>
    setup.sides.flatMap(({ units }) => units).find((unit) => unit.id === id)?.name ?? id;

  return (line, state) => {
    switch (line.type) {
      case 'note':
        return { kind: 'note', ...words.note(line) };
      case 'answered':
        return tellAnswer(words, line);
      case 'correction': {
        const known = rules.game.correctable(state, setup);
        const told = line.values.map((corrected) => tellCorrected(corrected, known));
        return { kind: 'umpire', text: `Corrected by hand: ${told.join('; ')}` };
      }
      case 'reinforcement':
        return {
          kind: 'umpire',
          text: `${nameOf(line.unit.id)} comes on for ${setup.sides[line.side]?.name}`,
        };
      case 'sheet':
        return { kind: 'note', text: editInWords(line.edit, setup) };
      case 'aside': {
        const told = asideInWords(line.aside, setup);
        return { kind: told.answer ? 'roll' : 'note', ...told };
      }
      case 'marks': {
        const marks = [line.markers.join(', '), line.note && `“${line.note}”`].filter(Boolean).join('; ');
        return { kind: 'umpire', text: `${nameOf(line.unit)}: ${marks || 'no markers and no note'}` };
      }
    }
  };
}

function tellCorrected({ path, from, to }: Corrected, known: Correctable[]): string {
  const value = known.find((each) => same(each.path, path));
  const what = value ? `${value.subject}, ${value.field.label},` : path.join(' ');
  const show = (each: Json): string =>
    value ? showValue(value.field, turnedRound(value, each)) || 'none' : JSON.stringify(each);
  return `${what} ${from === null ? '' : `from ${show(from)} `}to ${show(to)}`;
}

function tellAnswer(words: Words, { prompt, answer, counts }: Answered): Told {
  const asked = words.prompt(prompt);
  // Nothing was asked: the players did it unprompted.
  if (prompt.type === 'choice' && prompt.id === MOVE)
    return { kind: 'note', text: words.option(prompt, prompt.options[0]!) };
  if (prompt.type === 'choice')
    return { kind: 'decision', ...asked, answer: words.option(prompt, prompt.options[0]!) };
  if (prompt.type === 'facts') {
    return {
      kind: 'decision',
      ...asked,
      answer: answer.type === 'facts' ? tellFacts(words, prompt, answer.facts) : '',
    };
  }
  if (answer.type === 'faces') {
    const dice = answer.faces.map((face) => ({ face, sides: prompt.sides, lit: isLit(prompt, face) }));
    return {
      kind: 'roll',
      ...asked,
      dice,
      answer: tellReading(words, prompt, readFaces(prompt.reading, answer.faces)),
    };
  }
  const value = 'value' in answer ? answer.value : 0;
  const told = counts
    ? `result entered, ${words.term(prompt, counts)}: ${String(value)}`
    : tellReading(words, prompt, value);
  return { kind: 'roll', ...asked, answer: told };
}

/** Dice that are all added up have no successes to light. */
export function isLit({ reading }: DicePrompt, face: number): boolean {
  return isSuccess(reading, face) && (reading.kind !== 'total' || reading.worth.includes(0));
}

function tellReading(words: Words, prompt: DicePrompt, value: DiceValue): string {
  if (typeof value !== 'number') {
    const rows = rowsOf(prompt).filter((row) => value[row]);
    return rows
      .reverse()
      .map((row) => `${prompt.count > 1 ? `${value[row]} × ` : ''}${words.term(prompt, row)}`)
      .join(', ');
  }
  if (prompt.reading.kind === 'total') return `total ${value}`;
  if (prompt.count === 1) return value ? 'success' : 'failure';
  return `${value} ${value === 1 ? 'success' : 'successes'}`;
}

/** Of a form with a row for each unit, only the rows that were changed are told. */
function tellFacts(words: Words, prompt: FactsPrompt, facts: Facts): string {
  if (prompt.secret) return 'written down, unseen';
  const told = prompt.questions.flatMap((question) => {
    const value = facts[question.id];
    // What stands in brackets helps with answering, and is of no use afterwards.
    const label = (words.question?.(prompt, question) ?? question.id).replace(/ \([^()]*\)$/, '');
    if (label === '' || value === false || value === '' || (question.unit && value === question.initial))
      return [];
    if (value === true) return [label];
    return [`${label}: ${question.type === 'pick' ? words.term(prompt, String(value)) : String(value)}`];
  });
  return told.join('; ') || 'nothing to mark';
}

/** A line as plain text: "Albert throws to hit on 4+ [6 4 2 1] 2 successes". */
export function asText({ text, dice, answer }: Told): string {
  const faces = dice ? `[${dice.map(({ face }) => face).join(' ')}] ` : '';
  return answer ? `${text} → ${faces}${answer}` : text;
}

/** What an input is called in the history, and after "Undo". */
export function labelOf(tell: Teller, input: Input, state: JsonObject): string {
  const told = tell(input, state);
  return input.type === 'answered' && input.prompt.type === 'choice'
    ? (told.answer ?? told.text)
    : asText(told);
}
