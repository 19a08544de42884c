import type { JsonObject } from '../../../base/json';
import { nameOf } from '../../../base/names';
import { D66 } from '../../../dice/expression';
import type { DicePrompt, Note, Option, Prompt, Question } from '../../../engine/prompts';
import type { Sentence, Words } from '../../../rules/rule-set';
import {
  END_GAME,
  END_GAME_WORDS,
  endingChoices,
  rollOffWords,
  sideChoices,
  unitName,
} from '../../../rules/two-sides';
import { capitalised, dice, several } from '../../../rules/wording';
import { askedId } from '../attacks/plan';
import { byId, type Part } from '../definition';
import { explodes, opposingOf, throwsOf } from '../mechanics';
import { countsOf, signed, worstFace } from '../phrases';
import { END_CARD } from './deck';
import { phaseAt } from './schedule';
import { unitIn, type Table } from './state';

type Scene = Omit<Table, 'state'>;

const OPTIONS: Record<string, string> = {
  finish: 'Finish the phase',
  condition: 'Wounds and markers…',
  counters: 'Counters…',
  result: 'See the result',
  another: 'Play another round',
  nobody: 'Go back',
  done: 'End the activation',
  [END_GAME.id]: END_GAME_WORDS,
};

const ROWS: Record<string, string> = {
  success: 'successes',
  failure: 'failures',
  again: 'to re-roll',
  explosion: 'successes that explode',
};

const say = (rule: string, text: string): Sentence => ({ rule, text });
const named = (parts: readonly { id: string; name: string }[], id: unknown): string =>
  nameOf(byId(parts, id) ?? { name: '' });
const attackIn = ({ definition }: Scene, about: JsonObject): Part<'attack'> =>
  byId(definition.attacks, about.attack)!;

export function wordsOf(scene: Scene): Words {
  const { definition, setup } = scene;
  return {
    prompt: (prompt) => promptWords(scene, prompt),
    option: (prompt, option) => optionWords(scene, prompt, option),
    question: (prompt, question) => questionWords(scene, prompt, question),
    term(prompt, id) {
      if (prompt.about.cards) return id === END_CARD ? 'End of the phase' : unitName(setup, id);
      if (prompt.about.explodes) return `showing ${id}`;
      if (prompt.id === 'draw') return byId(sideChoices(setup), id)?.label ?? id;
      const attack = byId(definition.attacks, id);
      return attack ? countsOf(attack) : (ROWS[id] ?? id);
    },
    note: (note) => noteWords(scene, note),
  };
}

/** "Shoot (Sergeant, Pistol)". */
function meansWords(scene: Scene, about: JsonObject): string {
  const { members } = unitIn(scene.setup, String(about.unit));
  const details = [members.length > 1 && members[Number(about.group)]!.name, about.weapon]
    .filter(Boolean)
    .join(', ');
  return nameOf(attackIn(scene, about)) + (details && ` (${details})`);
}

function optionWords(scene: Scene, prompt: Prompt, { id, unit, about }: Option): string {
  const { setup } = scene;
  if (prompt.id === 'ending' || prompt.id === 'lead')
    return byId(prompt.id === 'lead' ? sideChoices(setup) : endingChoices(setup), id)!.label;
  if (about) return `Change to ${meansWords(scene, about)}`;
  if (!unit) return OPTIONS[id]!;
  const name = unitName(setup, unit);
  return prompt.id === 'act'
    ? `${nameOf(attackIn(scene, prompt.about))}: ${name}`
    : prompt.id === 'phase'
      ? `Activate ${name}`
      : name;
}

function questionWords(scene: Scene, prompt: Prompt, { id, about = {} }: Question): string {
  const { definition, setup } = scene;
  const [kind, rest] = id.split(':');
  if (prompt.id === 'counters')
    return `${setup.sides[Number(about.side)]!.name}: ${named(definition.counters, about.counter)}`;
  if (kind === 'marker') return named(definition.markers, rest);
  if (kind === 'asked')
    return nameOf(attackIn(scene, prompt.about).questions.find((question) => askedId(question) === id)!);
  if (kind === 'value')
    return about.key
      ? `${capitalised(String(about.key))} (${about.text || 'not given'})`
      : `${capitalised(scene.noun)}s attacking`;
  const { members } = unitIn(setup, String(prompt.about.unit));
  const { name, count } = members[Number(about.group)]!;
  const label =
    kind === 'left'
      ? `${capitalised(scene.noun)}s left`
      : count > 1
        ? 'Wounds left on the wounded one'
        : 'Wounds left';
  return members.length > 1 ? `${name}: ${label.toLowerCase()}` : label;
}

/** The faces that succeed: "4+", "3 or less". */
function facesWords({ reading }: DicePrompt, { test }: Part<'roll'>): string {
  if (reading.kind === 'successes') return `${reading.from}+`;
  const good =
    reading.kind === 'total'
      ? reading.worth.map(Boolean)
      : reading.rows.map((row) => reading.good.includes(row));
  return test === 'at-most' ? `${good.lastIndexOf(true) + 1} or less` : `${good.indexOf(true) + 1}+`;
}

function rollIn(
  scene: Scene,
  about: JsonObject,
): { roll: Part<'roll'>; rule: string; thrower: string; working: string } {
  const attack = attackIn(scene, about);
  const roll = attack.rolls[Number(about.place)]!;
  const changes = about.working as string[];
  const working = [
    ...(changes.length > 0 && !roll.test.startsWith('sum') ? [`needs ${about.needs}`] : []),
    ...changes,
    ...(about.wanted ? [`the most that can be thrown, of ${about.wanted}`] : []),
  ].join(', ');
  const thrower = unitName(
    scene.setup,
    (roll.by === 'target') !== 'opposing' in about ? about.target : about.unit,
  );
  return { roll, rule: `roll-${attack.id}-${roll.id}`, thrower, working: working && ` (${working})` };
}

/** One handful of a total that has more to it than plain dice. */
function handfulWords(
  { about, count, sides }: DicePrompt,
  roll: Part<'roll'>,
): { handful: string; needs: string } {
  const keep = Number(about.keep ?? 0);
  const modifier = Number(about.opposing ?? about.modifier);
  const score = Number(about.needs) - modifier + Number(opposingOf(roll) !== undefined);
  const how = [
    about.die === D66 && 'as tens and units',
    about.explodes && `throw each ${sides} again and add it`,
    keep !== 0 &&
      `keep the ${Math.abs(keep) > 1 ? `${Math.abs(keep)} ` : ''}${keep > 0 ? 'highest' : 'lowest'}`,
    throwsOf(roll) && `as part of ${throwsOf(roll)}`,
    'opposing' in about
      ? `the total${modifier === 0 ? '' : ` ${signed(modifier)}`} is the score to beat`
      : roll.test === 'sum'
        ? 'add them up'
        : `a total of ${score} or ${roll.test === 'sum-at-most' ? 'less' : 'more'}`,
  ];
  return {
    handful: `${sides === 6 ? dice(count) : `${count} d${sides}`}${about.again ? ' again' : ''}`,
    needs: how.filter(Boolean).join(', '),
  };
}

function rollWords(scene: Scene, prompt: DicePrompt): Sentence {
  const { about, count, sides } = prompt;
  const { roll, rule, thrower, working } = rollIn(scene, about);
  if (about.rest) {
    const { handful, needs } = handfulWords(prompt, roll);
    return say(
      rule,
      `${thrower} throws ${handful} for ${nameOf(roll)}: ${needs}${'opposing' in about ? '' : working}`,
    );
  }
  if (explodes(roll)) {
    const more = `${sides === 6 ? dice(count) : `${count} d${sides}`}${about.kept === undefined ? '' : ' more'}`;
    const best = sides + 1 - worstFace(roll);
    return say(
      rule,
      `${thrower} throws ${more} for ${nameOf(roll)}: ${facesWords(prompt, roll)}, and each ${best} earns another die${working}`,
    );
  }
  const total = `a total of ${Number(about.needs) - Number(about.modifier)} or ${roll.test === 'sum-at-most' ? 'less' : 'more'}`;
  const needs =
    roll.test === 'sum' ? 'add them up' : roll.test.startsWith('sum') ? total : facesWords(prompt, roll);
  const handful = sides === 6 ? dice(count) : `${count} d${sides}`;
  return say(
    rule,
    `${thrower} ${about.kept === undefined ? 'throws' : 're-rolls'} ${handful} for ${nameOf(roll)}: ${needs}${working}`,
  );
}

function phaseWords({ definition, turn, setup }: Scene, { about, side }: Prompt): Sentence {
  if (about.over) return say('victory', 'The last round is over. Is the score right?');
  const phase = phaseAt(turn, Number(about.slot));
  const task = phase.text.trim() || (about.units ? 'Pick a unit to act.' : '');
  const rule = byId(definition.turn.phases, phase.id) ? `phase-${phase.id}` : 'order';
  return say(
    rule,
    `${side === null ? 'Both sides' : setup.sides[side]!.name}: ${nameOf(phase)}. ${task}`.trim(),
  );
}

function promptWords(scene: Scene, prompt: Prompt): Sentence {
  const { setup } = scene;
  const { about } = prompt;
  const unit = unitName(setup, about.unit);
  const prompts: Record<string, () => Sentence> = {
    'roll-off': () => say('rounds', rollOffWords(prompt, setup)),
    lead: () => say('rounds', 'Which side is first?'),
    draw() {
      const cards = (about.cards as string[] | undefined)?.map(
        (card, place) => `${place + 1}\u00a0=\u00a0${card === END_CARD ? 'end' : card}`,
      );
      if (cards) return say('order', `Draw a card: ${cards.join(', ')}`);
      const [first] = about.tokens as number[];
      return say(
        'order',
        `Draw a token: up to ${first} is for ${setup.sides[0]!.name}, and any higher for ${setup.sides[1]!.name}`,
      );
    },
    initiative: () =>
      say(
        'order',
        `${unit} throws for its place: a d${(prompt as DicePrompt).sides}${about.bonus ? ` ${signed(Number(about.bonus))}` : ''}`,
      ),
    phase: () => phaseWords(scene, prompt),
    whom: () => say('by-hand', 'Whose wounds and markers?'),
    condition: () => say('by-hand', `How does ${unit} stand?`),
    counters: () => say('by-hand', 'Set the counters'),
    ending: () => say('by-hand', 'End the game here?'),
    act: () => say(`attack-${about.attack}`, `${unit} may use ${meansWords(scene, about)}`),
    aim: () =>
      say(
        `attack-${about.attack}`,
        `${unit}: ${meansWords(scene, about)}${about.target === about.unit ? '' : ` against ${unitName(setup, about.target)}`}`,
      ),
    roll: () => rollWords(scene, prompt as DicePrompt),
  };
  return prompts[prompt.id]!();
}

function noteWords(scene: Scene, { id, about }: Note): Sentence {
  const { definition, setup } = scene;
  const unit = unitName(setup, about.unit);
  const side = setup.sides[Number(about.side)]?.name;
  const unthrown = (outcome: string): Sentence => {
    const { roll, rule, thrower, working } = rollIn(scene, about);
    return say(
      rule,
      `${thrower} ${outcome} ${nameOf(roll)}${working || ` (needs ${about.needs})`}, so no dice are thrown.`,
    );
  };
  const notes: Record<string, () => Sentence> = {
    tie: () => say('rounds', 'A tie: both roll again.'),
    'goes-first': () => say('rounds', `The first side is ${side}.`),
    order: () =>
      say(
        'order',
        `The order is ${(about.units as string[]).map((each) => unitName(setup, each)).join(', ')}.`,
      ),
    'by-zero': () => ({ text: String(about.text) }),
    hopeless: () => unthrown('cannot pass'),
    certain: () => unthrown('cannot fail'),
    result: () =>
      say(
        `attack-${about.attack}`,
        `${capitalised(countsOf(attackIn(scene, about)))}: ${about.successes || 'none'}.`,
      ),
    harmed() {
      const [wounds, models] = [Number(about.wounds), Number(about.models)];
      const losses = [
        (wounds > models || models === 0) && `takes ${several(wounds, 'wound')}`,
        models > 0 && `loses ${several(models, scene.noun)}`,
      ];
      return say('casualties', `${unit} ${losses.filter(Boolean).join(' and ')}.`);
    },
    routed: () => say('stats', `${unit} routs, and leaves the table.`),
    tested: () => say(`attack-${about.test}`, `${unit} must test: ${named(definition.attacks, about.test)}.`),
    'end-card': () => say('order', 'That card ends the phase.'),
    unmarked: () =>
      say(`marker-${about.marker}`, `${unit} is no longer ${named(definition.markers, about.marker)}.`),
    destroyed: () => say('stats', `${unit} is destroyed.`),
    marked: () =>
      say(`marker-${about.marker}`, `${unit} is marked ${named(definition.markers, about.marker)}.`),
    counted: () =>
      say(
        `counter-${about.counter}`,
        `${side}: ${named(definition.counters, about.counter)} ${signed(Number(about.amount))}.`,
      ),
    'round-ends': () => say('rounds', `Round ${about.round} is over.`),
  };
  return notes[id]!();
}
