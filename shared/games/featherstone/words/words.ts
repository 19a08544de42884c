import type { JsonObject } from '../../../base/json';
import { inches } from '../../../base/lengths';
import type { ChoicePrompt, FactsPrompt, Option, Question } from '../../../engine/prompts';
import type { Sentence, Words } from '../../../rules/rule-set';
import { allowanceOf } from '../allowance';
import { cell, type Options } from '../options';
import type { Period, Row } from '../period';
import { bandsOf } from '../play/fire-dice';
import type { GameSetup, Ground } from '../play/state';
import { FIRE_PROMPTS } from './fire-prompts';
import { MELEE_PROMPTS } from './melee-prompts';
import { NOTES } from './notes';
import { GROUNDS, TERMS } from './terms';
import { TURN_PROMPTS } from './turn-prompts';
import { dice, score, voiceOf, type About, type Said, type Voice } from './voice';

const PROMPTS = { ...TURN_PROMPTS, ...FIRE_PROMPTS, ...MELEE_PROMPTS };

const OPTIONS: Record<string, string> = {
  no: 'No',
  yes: 'Yes',
  reveal: 'Reveal the orders',
  'falls-short': 'Nobody: it falls short',
  stays: 'Nobody: it stays where it is',
  'think-again': 'Think again',
  'cease-fire': 'All have fired',
  'no-more': 'No more markers',
  holds: 'Hold its fire',
  'out-of-range': 'Out of range: pick again',
  'next-turn': 'Next turn',
  'end-game': 'End the game here',
  draw: 'Neither side',
  'play-on': 'Play another turn',
};

const QUESTIONS: Record<string, string> = {
  text: 'Orders in words (Tab for the moves)',
  under: 'How many of the target are under it',
  others: 'Other units are under it too',
  riders: 'Riders in contact',
};

function read(about: JsonObject | undefined): About {
  return about as unknown as About;
}

function sentence([rule, text]: Said): Sentence {
  return { rule, text };
}

/** What a range band does to a volley. */
export function bandEffect(band: Row, options: Options): string {
  if ('off' in band.numbers) return `−${cell(options, band, 'off')} a die`;
  return `hits on ${score(cell(options, band, 'hitsOn'))}, saved on ${score(cell(options, band, 'savesOn'))}`;
}

function optionInWords(voice: Voice, prompt: ChoicePrompt, { id, unit, about }: Option): string {
  if (about) return `Counter-battery: ${voice.name(read(about).target)}`;
  if (unit) return prompt.id === 'target' || prompt.id === 'charge' ? voice.onTable(unit) : voice.name(unit);
  if (id in OPTIONS) return OPTIONS[id]!;
  if (id in GROUNDS) return GROUNDS[id as Ground] + (id === 'uphill' || id === 'wall' ? ': no shock' : '');
  if (prompt.id === 'objective') return voice.side(Number(id));
  const band = bandsOf(voice, voice.weapon(read(prompt.about).weapon)).find((each) => each.id === id)!;
  return `${band.name}, up to ${inches(band.limit)}: ${bandEffect(band, voice.options)}`;
}

function questionInWords(voice: Voice, prompt: FactsPrompt, { id, unit, about }: Question): string {
  if (unit && about) {
    const { troop, blown, engaged } = read(about);
    return `${voice.onTable(unit)} (${engaged ? 'in melee; ' : ''}${allowanceOf(voice.troop(troop), voice, blown)})`;
  }
  if (unit) return voice.onTable(unit);
  if (prompt.id === 'share') return `Falling on ${voice.name(read(about).unit)}`;
  return QUESTIONS[id] ?? `It is the spot where it ranged in on ${voice.name(read(about).target)}`;
}

export function wordsFor(period: Period, setup: GameSetup): Words {
  const voice = voiceOf(period, setup);
  return {
    prompt(prompt) {
      const thrown = dice(prompt.type === 'dice' ? prompt.count : 0);
      return sentence(
        PROMPTS[prompt.id]!(read(prompt.about), voice, { side: voice.side(prompt.side), thrown }),
      );
    },
    option: (prompt, option) => optionInWords(voice, prompt, option),
    question: (prompt, question) => questionInWords(voice, prompt, question),
    term: (_, id) => TERMS[id]!,
    note: ({ id, about }) => sentence(NOTES[id]!(read(about), voice)),
  };
}
