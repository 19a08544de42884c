import type { JsonObject } from '../../base/json';
import { inches } from '../../base/lengths';
import type { DicePrompt, Note, Option, Prompt } from '../../engine/prompts';
import type { Sentence, Words } from '../../rules/rule-set';
import {
  END_GAME,
  END_GAME_WORDS,
  endingChoices,
  rollOffWords,
  sideChoices,
  unitName,
} from '../../rules/two-sides';
import { several, dice, orMore } from '../../rules/wording';
import type { SKIRMASH_PROMPTS } from './order';
import type { Cover } from './rolls';
import type { SkirmashSetup } from './state';

export const COVER_NAMES: Record<Cover, string> = {
  none: 'In the open',
  soft: 'Soft cover',
  hard: 'Hard cover',
};

const OPTIONS: Record<string, string> = {
  done: 'End the activation',
  melee: 'Melee (free)',
  move: 'Move',
  nobody: 'Nobody is in contact',
  decline: 'Decline the rest, and end the round',
  again: 'Go again',
  'hand-over': 'Stop there',
  [END_GAME.id]: END_GAME_WORDS,
};

const QUESTIONS: Record<string, string> = {
  inches: 'Inches moved',
  x: 'Inches from the left edge',
  y: 'Inches from the top edge',
  dice: 'Dice, at an action each',
  cover: "Target's cover",
  contact: 'Shooter is touching an enemy',
};

export function skirmashWords(setup: SkirmashSetup): Words {
  return {
    prompt: (prompt) => promptWords(prompt, setup),
    option: (prompt, option) => optionWords(prompt, option, setup),
    question: (_, { id }) => QUESTIONS[id]!,
    inInches: ['inches', 'x', 'y'],
    term: (_, id) =>
      COVER_NAMES[id as Cover] ?? sideChoices(setup).find((side) => side.id === id)?.label ?? id,
    note: (note) => noteWords(note, setup),
  };
}

function optionWords(prompt: Prompt, { id, unit }: Option, setup: SkirmashSetup): string {
  if (prompt.id === 'ending') return endingChoices(setup).find((choice) => choice.id === id)!.label;
  if (!unit || prompt.id === 'again') return OPTIONS[id]!;
  const verb = prompt.id === 'act' ? 'Shoot at' : prompt.id === 'contact' ? 'Fight' : 'Activate';
  return `${verb} ${unitName(setup, unit)}`;
}

function staminaWorking({ stamina, tired, risen }: JsonObject): string {
  const parts = [
    `Stamina ${stamina}`,
    risen && `+${risen} for checks already taken`,
    tired && `die −${tired} for wounds`,
  ];
  return parts.filter(Boolean).join(', ');
}

function promptWords(prompt: Prompt, setup: SkirmashSetup): Sentence {
  const { about } = prompt;
  const { count, reading } = prompt as DicePrompt;
  const side = setup.sides[prompt.side ?? 0]!.name;
  const [figure, target] = [unitName(setup, about.figure), unitName(setup, about.target)];
  const needs = reading?.kind === 'successes' ? orMore(reading.from) : '';
  const actions = several(Number(about.actions), 'action');
  const say = (rule: string, text: string): Sentence => ({ rule, text });

  switch (prompt.id as (typeof SKIRMASH_PROMPTS)[number]) {
    case 'roll-off':
      return say('roll-off', rollOffWords(prompt, setup));
    case 'draw': {
      const [first, second] = about.tokens as [number, number];
      const span = (from: number, to: number): string => (from === to ? `${from}` : `${from}–${to}`);
      const [a, b] = setup.sides.map(({ name }) => name);
      return say(
        'bag',
        `Draw a token: ${span(1, first)} for ${a}, ${span(first + 1, first + second)} for ${b}`,
      );
    }
    case 'd20': {
      const why = about.tied ? 'again, to break a tie' : 'for its place';
      return say('d20-order', `${figure} throws ${why}: a d20 + ${about.manoeuvre} (Manoeuvre)`);
    }
    case 'activate':
      return say('turns', `${side}: activate a fresh figure`);
    case 'last':
      return say('last', `${side}: each fresh figure may have one last activation`);
    case 'again':
      return say('berserker', `${figure} may go again at once`);
    case 'ending':
      return say('concede', 'End the game here?');
    case 'actions':
      return say('actions', `${figure} throws ${dice(count)} for actions: 1–3 gives one, 4–5 two, 6 three`);
    case 'act':
      return say(
        'spend',
        `${figure} has ${actions}${about.canShoot ? ', and may shoot at an enemy in sight' : ''}`,
      );
    case 'move':
      return say('move', `${figure} moves up to ${inches(Number(about.actions))}`);
    case 'aim':
      return say('shoot', `${figure} shoots at ${target}`);
    case 'hit': {
      const cover = about.cover === 'none' ? '' : `, ${about.cover} cover +${about.bonus}`;
      const six = Number(about.combat) + Number(about.bonus) > 5 ? '; a 6 always hits' : '';
      return say(
        'shoot',
        `${figure} throws ${dice(count)} to hit ${target}: ${needs} (Combat ${about.combat}${cover}${six})`,
      );
    }
    case 'save':
      return say('save', `${figure} throws ${dice(count)} to save: ${needs} (Manoeuvre ${about.manoeuvre})`);
    case 'contact':
      return say('melee', `${figure} fights an enemy in base contact`);
    case 'melee':
      return say(
        'melee',
        `${figure} throws ${dice(count)} to wound ${target}: ${needs} (target's Combat ${about.combat})`,
      );
    case 'stamina':
      return say('check', `${figure} throws to stay fresh: ${needs} (${staminaWorking(about)})`);
  }
}

function noteWords({ id, about }: Note, setup: SkirmashSetup): Sentence {
  const figure = unitName(setup, about.figure);
  const wounds = several(Number(about.wounds), 'wound');
  const notes: Record<string, () => [rule: string, text: string]> = {
    tie: () => ['higher-first', 'A tie: both roll again.'],
    'goes-first': () => ['higher-first', `First activation to ${setup.sides[Number(about.side)]!.name}.`],
    order: () => [
      'd20-order',
      `The order is ${(about.figures as string[]).map((each) => unitName(setup, each)).join(', ')}.`,
    ],
    actions: () => ['actions', `${figure} has ${several(Number(about.actions), 'action')}.`],
    moved: () => [
      'move',
      `${figure} moves ${inches(Number(about.inches))} for ${several(Number(about.cost), 'action')}.`,
    ],
    'in-contact': () => ['shoot-in-contact', `${figure} cannot shoot from base contact. No action is spent.`],
    unharmed: () => ['death', `${figure} is unharmed.`],
    wounded: () => ['death', `${figure} takes ${wounds}, and dies at ${about.left} more.`],
    killed: () => ['death', `${figure} takes ${wounds}, and dies.`],
    fresh: () => ['check', `${figure} stays fresh.`],
    exhausted: () => ['check', `${figure} is exhausted.`],
    'cannot-pass': () => ['check', `${figure} is exhausted: no roll could pass (${staminaWorking(about)}).`],
    finished: () => [setup.options.once ? 'once' : 'last-rulings', `${figure} has finished for this round.`],
    'round-ends': () => ['between-rounds', `Round ${about.round} is over.`],
  };
  const [rule, text] = notes[id]!();
  return { rule, text };
}
