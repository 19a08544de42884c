// Reads when a rule is used from its words. No game is named: these are the words that games share.
import type { Ability } from '../engine/datasheet';

/** The parts of a game, in the order in which games have them. Each has a name for data that gives it none. */
export const STAGES = {
  before: 'Before the battle',
  round: 'Start of the round',
  start: 'Start of the turn',
  priority: 'Priority',
  strategy: 'Strategy',
  command: 'Command',
  move: 'Movement',
  magic: 'Magic',
  shoot: 'Shooting',
  charge: 'Charging',
  fight: 'Close combat',
  morale: 'Morale',
  other: '',
  end: 'End of the turn',
  attack: 'When attacking',
  defend: 'When attacked',
  always: 'At any time',
};

export type Stage = keyof typeof STAGES;

/** A stage, and the word that the rule has for it, if it names a phase. */
export interface Moment {
  stage: Stage;
  word?: string;
}

const PHASE_WORDS: [Stage, RegExp][] = [
  ['before', /^deployment$/],
  ['start', /^start$/],
  ['priority', /^(priority|initiative)$/],
  ['strategy', /^strategy$/],
  ['command', /^(command|hero|orders?)$/],
  ['move', /^(move|movement)$/],
  ['magic', /^(psychic|magic)$/],
  ['shoot', /^(shoot|shooting)$/],
  ['charge', /^charge$/],
  ['fight', /^(fight|combat|assault|melee)$/],
  ['morale', /^(morale|battle-?shock)$/],
  ['other', /^(firefight|action|activation)$/],
  ['end', /^end$/],
];

const NAMED = /\b(?:([a-z-]{3,12}) (?:or|and) (?:the )?)?([a-z-]{3,12}) phases?\b/gi;

/** The phases that a text names: "your Movement or Charge phase" is two. */
export function phasesNamedIn(text: string): Moment[] {
  return [...text.matchAll(NAMED)]
    .flatMap(([, first, second]) => [first ?? '', second!].map((word) => word.toLowerCase()))
    .flatMap((word) => PHASE_WORDS.flatMap(([stage, words]) => (words.test(word) ? { stage, word } : [])));
}

/** The data's own timing field, which a datasheet gives under its label. */
export function timingOf({ text }: Ability): string {
  return (
    /(?:^|\. |\n)(?:Timing|Trigger|When): ([^\n]{1,400}?)\.?(?= [A-Z][\w ]{1,20}: |\n|$)/.exec(text)?.[1] ??
    ''
  );
}

export function momentsOf(ability: Ability): Moment[] {
  const named = phasesNamedIn(timingOf(ability) || ability.text);
  return named.length > 0 ? named : [{ stage: 'always' }];
}

export function isOnceAGame({ text }: Ability): boolean {
  return /\b(once (per|a|each|during the|in the) (battle|game)(?! (round|turn))|one use only|one shot)\b/i.test(
    text,
  );
}
