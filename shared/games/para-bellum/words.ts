import type { JsonObject } from '../../base/json';
import { inches, inchesJoined } from '../../base/lengths';
import type { DicePrompt, Option, Prompt, Question } from '../../engine/prompts';
import type { Sentence, Words } from '../../rules/rule-set';
import { END_GAME, END_GAME_WORDS, endingChoices, rollOffWords, unitName } from '../../rules/two-sides';
import { dice, orMore, several } from '../../rules/wording';
import { noteWords, shootingWorking } from './notes';
import type { ParaBellumSetup } from './state';
import type { PARA_BELLUM_PROMPTS } from './turn';

export function paraBellumWords(setup: ParaBellumSetup): Words {
  return {
    prompt: (prompt) => promptWords(prompt, setup),
    option: (prompt, option) => optionWords(prompt, option, setup),
    question: (prompt, question) => questionWords(prompt, question, setup),
    term: (_, id) => id,
    note: (note) => noteWords(note, setup),
  };
}

function promptWords(prompt: Prompt, setup: ParaBellumSetup): Sentence {
  const { about } = prompt;
  const { count, reading } = prompt as DicePrompt;
  const sideName = (side: unknown): string => setup.sides[Number(side)]!.name;
  const [unit, target] = [unitName(setup, about.unit), unitName(setup, about.target)];
  const throws = (why: string, working: string): string =>
    `${unit}: ${dice(count)} ${why}, ${reading.kind === 'successes' ? orMore(reading.from) : ''} (${working})`;
  const working = about.working as JsonObject;
  const gone = typeof about.wipedOut === 'number' ? `. No unit of ${sideName(about.wipedOut)} is left` : '';
  const say = (rule: string, text: string): Sentence => ({ rule, text });

  switch (prompt.id as (typeof PARA_BELLUM_PROMPTS)[number]) {
    case 'roll-off':
      return say('first-player', rollOffWords(prompt, setup));
    case 'points':
      return say('command-points', `Command Points for turn ${about.turn}`);
    case 'activate':
      return about.alone
        ? say('finishing', `${sideName(prompt.side)}: activate the remaining units, one after another${gone}`)
        : say('turns', `${sideName(prompt.side)}: activate a unit`);
    case 'command':
      return say(
        'turns',
        `${unit}: an order, or its own Initiative? (${several(Number(about.points), 'Command Point')} left)`,
      );
    case 'spend':
      return say('order-cost', `${unit}: how many Command Points?`);
    case 'discipline':
      return say('initiative', throws('for Initiative', `Discipline of ${about.leader}`));
    case 'act': {
      const time =
        about.actions === 2
          ? 'two Short actions or one Long'
          : several(Number(about.actions), 'Short action');
      return say('actions', `${unit}: ${time}`);
    }
    case 'target':
      return about.action === 'fight'
        ? say('close-combat', `${unit}: fight an enemy within ${inches(setup.options.reach)}`)
        : say('actions', `${unit}: aim at an enemy in sight`);
    case 'aim':
      return say('weapons', `${unit}: ${about.aimed ? 'aimed fire' : 'shooting'} at ${target}`);
    case 'reach':
      return say('close-combat', `${unit}: fighting ${target}`);
    case 'strike-back':
      return say('close-combat', `${unit}: the survivors strike back at ${target}`);
    case 'shoot':
      return say('to-shoot', throws(`to hit ${target}`, shootingWorking(working)));
    case 'strike':
      return say('table', throws(`to hit ${target}`, `FGT ${working.fighting} against ${working.against}`));
    case 'damage': {
      const each = about.damage === 1 ? '' : `; ${about.damage} damage each`;
      return say(
        'table',
        throws('to damage', `Strength ${about.strength} against Toughness ${about.toughness}${each}`),
      );
    }
    case 'save':
      return say('armour', throws('to save', 'armour'));
    case 'casualty':
      return say('casualties', `${unit}: ${about.damage} damage to place. Who is hit next?`);
    case 'turn-ends':
      return say('next-turn', `Turn ${about.turn} is over${gone}`);
    case 'ending':
      return say('ending', 'End the game here?');
  }
}

function optionWords(prompt: Prompt, { id, unit, about = {} }: Option, setup: ParaBellumSetup): string {
  const { orderCost, aimBonus, extraPoints } = setup.options;
  if (prompt.id === 'ending') return endingChoices(setup).find((choice) => choice.id === id)!.label;
  if (prompt.id === 'casualty') return `${about.name} (${about.count} to pick from)`;
  if (unit) {
    const attack = prompt.id === 'act' ? 'Shoot at' : prompt.about.action === 'fight' ? 'Fight' : 'Aim at';
    return `${prompt.id === 'activate' ? 'Activate' : attack} ${unitName(setup, unit)}${prompt.id === 'act' ? ' (Short)' : ''}`;
  }
  if (id.startsWith('own:'))
    return `${about.name} (${about.length === 'long' ? 'Long' : 'Short'})${about.effect ? `: ${about.effect}` : ''}`;
  const paces = inchesJoined((about.inches ?? []) as number[], ' or ');
  const labels: Record<string, string> = {
    finish: 'Declare this side finished for the turn',
    order: `Give an order, for ${several(orderCost, 'Command Point')}`,
    initiative: `Try its Initiative, on ${orMore(Number(prompt.about.discipline))}`,
    'spend-more': `Give an order with more points${extraPoints === 'actions' ? ', for more actions' : ''}`,
    done: 'End the activation',
    move: `Move ${paces} (Short)`.replace(') (', ', '),
    fight: 'Fight (Short)',
    run: `Run ${paces} (Long)`.replace(') (', ', '),
    'aimed-fire': `Aimed fire, +${aimBonus} to hit (Long)`,
    back: 'Do something else',
    'next-turn': `Next turn, with ${setup.sides[Number(prompt.about.first ?? 0)]!.name} first`,
    [END_GAME.id]: END_GAME_WORDS,
  };
  return labels[id]!;
}

function questionWords(prompt: Prompt, { id, about = {} }: Question, setup: ParaBellumSetup): string {
  if (prompt.id === 'points')
    return `${setup.sides[Number(about.side)]!.name} (${several(Number(about.hq), 'HQ model')})`;
  if (prompt.id === 'spend') return 'Command Points';
  if (id === 'cover') return 'Target in cover';
  return prompt.id === 'aim'
    ? `${about.name} firing ${about.gun}, within ${inches(Number(about.range))}`
    : `${about.name} within ${inches(setup.options.reach)}`;
}
