import { counted } from '../../../base/counted';
import { listed } from '../../../rules/wording';
import type { Shaken } from '../play/morale';
import { COUNTED } from '../squad';
import { dice, score, type About, type Saying, type Voice } from './voice';

function against({ units, targets }: About, { names }: Voice): string {
  return `${names(units)} against ${names(targets)}`;
}

/** "4 dice for 22 figures and 1 for command". */
function earned({ strength, basis, dice: earned, extraDice }: About, extraFor: string): string {
  const ranks =
    earned > 0 &&
    `${dice(earned)} for ${counted(strength, basis === 'points' ? ['point', 'points'] : COUNTED.figures)}`;
  return listed(
    [ranks, extraDice > 0 && `${dice(extraDice)} for ${extraFor}`].filter((part) => part !== false),
  );
}

function killsFrom({ options: { pipsToKill } }: Voice): string {
  return pipsToKill === 2 ? 'half the total is killed' : `every ${pipsToKill} of the total kills one`;
}

/** Where the dice rest on a ruling, that is the rule cited. */
function ruleOfBlows({ basis, bonus }: About, { period }: Voice): string {
  if (period.meleeDice === 'either' && basis === 'points') return 'melee-points';
  return bonus > 0 && period.ours?.includes('shock') ? 'shock' : 'melee-dice';
}

function causeInWords(cause: Shaken, { options }: Voice): string {
  if (cause === 'leader') return 'a leader is dead';
  if (cause === 'losses') return `it has lost ${options.moraleLoss}% or more this turn`;
  return `it came off worse in melee and is under ${options.moraleStrength}% strength`;
}

export const MELEE_PROMPTS: Record<string, Saying> = {
  stand: ({ unit, target, needs, uphill }, { name, options }) => [
    'stand',
    `${name(target)}, charged by ${name(unit)}: they stand on ${score(needs)}${uphill ? ` (${score(options.standOn)}, +${options.standUphill} against a charge uphill)` : ''}, or else run`,
  ],
  refuse: ({ unit, needs, uphill }, { name }) => [
    'refuse',
    `${name(unit)}: the horses go in${uphill ? ' uphill' : ''} on ${score(needs)}, or else refuse`,
  ],
  riders: ({ unit, target }, { name }) => [
    'impetus-count',
    `The charge of ${name(unit)} goes home on ${name(target)}.`,
  ],
  impetus: ({ unit, target, needs }, { name }, { thrown }) => [
    'impetus',
    `${name(target)}: ${thrown} to save on ${score(needs)} against the impetus of ${name(unit)}`,
  ],
  blows: (about, voice) => [
    ruleOfBlows(about, voice),
    `${against(about, voice)}: ${earned(about, 'command')}${about.bonus > 0 ? `, each +${about.bonus} for shock` : ''}; ${killsFrom(voice)}`,
  ],
  'beast-blows': (about, voice, { thrown }) => [
    'beast-dice',
    `${against(about, voice)}: ${thrown} for elephants and chariots, each +${voice.options.beastBonus}; ${killsFrom(voice)}`,
  ],
  'close-combat': (about, voice) => [
    'melee-dice',
    `${against(about, voice)}${about.cover ? ' under cover' : ''}: ${earned(about, 'teams')}, needing ${score(about.needs)}`,
  ],
  share: ({ count, units }, { names }, { side }) => [
    'pooling',
    `${side}: share out ${counted(count, ['loss', 'losses'])} among ${names(units)}.`,
  ],
  'beast-slain': ({ target, needs }, { name }, { thrown }) => [
    'beast-kills',
    `${thrown} for the kills on ${name(target)}: only ${score(needs)} destroys one`,
  ],
  'melee-save': ({ target, troop, needs }, voice, { thrown }) => [
    'saves',
    `${voice.name(target)}: ${thrown} to save on ${score(needs)} (${voice.troop(troop).short.toLowerCase()})`,
  ],
  'fall-back': ({ units, figures, against }, { names }) => [
    'fall-back',
    `${names(units)}: a die times ${counted(figures, ['survivor', 'survivors'])}${against === undefined ? '' : `, against ${against}`}. The lower falls back`,
  ],
  morale({ unit, causes, needs, english, bonus, scores }, voice) {
    const base = score(voice.options.moraleOn);
    const working =
      bonus > 0
        ? ` (${base}, +${bonus} for the English)`
        : english
          ? ` (no English bonus at odds of ${scores.join(' to ')})`
          : '';
    const why = listed(causes.map((cause) => causeInWords(cause, voice)));
    return [
      'morale-test',
      `${voice.name(unit)}: morale, because ${why}. It holds on ${score(needs)}${working}`,
    ];
  },
};
