import { accepts, describeAccepted, type Field } from '../../base/fields';
import { inches } from '../../base/lengths';
import type { Draw } from '../../dice/roller';
import type { Force } from '../../engine/setup';
import type { Assessment, CardFace, Effect, Warning } from '../../rules/rule-set';
import { several, dice, orMore } from '../../rules/wording';
import type { SkirmashOptions } from './options';
import { coverBonus, COVERS, hitsOn } from './rolls';
import { playable, woundsToKill, type SkirmashSetup, type SkirmashStats } from './state';

export const [FEWEST_FIGURES, MOST_FIGURES] = [3, 10];

function stat(id: keyof SkirmashStats, label: string, aliases: string[]): Field & { id: typeof id } {
  return { id, label, short: label[0]!, aliases, type: 'number', initial: 3, min: 1, max: 5 };
}

export const STAT_FIELDS = [
  stat('manoeuvre', 'Manoeuvre', ['Maneuver', 'Manoeuver', 'Man', 'Move']),
  stat('combat', 'Combat', ['Com', 'Cbt']),
  stat('stamina', 'Stamina', ['Sta', 'Stam']),
];

/** Always labelled, since players write the three in different orders. */
export function statLine({ manoeuvre, combat, stamina }: SkirmashStats): string {
  return `M${manoeuvre} C${combat} S${stamina}`;
}

/** What it takes to beat a number on one die. */
function beating(number: number): string {
  return number < 6 ? `on ${orMore(number + 1)}` : 'never';
}

function staysFresh(stamina: number, options: SkirmashOptions): string {
  return beating(options.risingStamina ? Math.min(stamina, 5) : stamina);
}

export function effectsOf(stats: SkirmashStats, options: SkirmashOptions): Effect[] {
  const { manoeuvre, combat, stamina } = playable(stats);
  const dies = `Dies at ${several(woundsToKill(playable(stats), options), 'wound')}`;
  const both = (field: string, good: string, bad: string): Effect[] => [
    { field, text: good, tone: 'good' },
    { field, text: bad, tone: 'bad' },
  ];
  return [
    ...both('manoeuvre', `${manoeuvre} to ${3 * manoeuvre} actions`, `Saves ${beating(manoeuvre)}`),
    ...both(
      'combat',
      `${dice(combat)} in melee, and is wounded there ${beating(combat)}`,
      `Its shots hit on ${orMore(hitsOn(combat, 0))}`,
    ),
    { field: 'stamina', text: dies, tone: options.fixedWounds ? 'plain' : 'good' },
    options.once
      ? { field: 'stamina', text: 'Takes no Stamina check', tone: 'plain' }
      : { field: 'stamina', text: `Stays fresh ${staysFresh(stamina, options)}`, tone: 'bad' },
  ];
}

export function randomFigure(draw: Draw): { stats: SkirmashStats; free: string[] } {
  const faces = STAT_FIELDS.map(() => draw(1, 6));
  const values = STAT_FIELDS.map(({ id, initial }, at) => [id, faces[at] === 6 ? initial : faces[at]]);
  return {
    stats: Object.fromEntries(values) as SkirmashStats,
    free: STAT_FIELDS.filter((_, at) => faces[at] === 6).map(({ id }) => id),
  };
}

function outOfRange(stats: SkirmashStats): typeof STAT_FIELDS {
  return STAT_FIELDS.filter((field) => !accepts(field, stats[field.id]));
}

function unpriced(warnings: Warning[]): Assessment {
  return { cost: null, budget: null, working: [], warnings };
}

export function assessFigure(stats: SkirmashStats): Assessment {
  return unpriced(
    outOfRange(stats).map((field) => ({
      level: 'illegal',
      rule: 'stats',
      text: `${field.label} is ${stats[field.id] ?? 'missing'}, and plays as ${playable(stats)[field.id]}. Set it to ${describeAccepted(field)}.`,
    })),
  );
}

function sizeOf({ units }: Force<SkirmashStats>): number {
  return units.flatMap(({ members }) => members).reduce((sum, { count }) => sum + count, 0);
}

export function assessSide(force: Force<SkirmashStats>): Assessment {
  const size = sizeOf(force);
  if (size >= FEWEST_FIGURES && size <= MOST_FIGURES) return unpriced([]);
  const remedy = size < FEWEST_FIGURES ? `Add ${FEWEST_FIGURES - size}` : `Remove ${size - MOST_FIGURES}`;
  const text = `A side has ${FEWEST_FIGURES} to ${MOST_FIGURES} figures, and this has ${size}. ${remedy}.`;
  return unpriced([{ level: 'illegal', rule: 'sides', text }]);
}

export function assessMatch({ sides }: SkirmashSetup): Warning[] {
  const [small, large] = sides.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  if (!small || !large || sizeOf(small) === sizeOf(large)) return [];
  const gap = sizeOf(large) - sizeOf(small);
  const text = `The sides should be equal, but ${large.name} has ${several(gap, 'figure')} more than ${small.name}. Even them up, or play on as they are.`;
  return [{ level: 'illegal', rule: 'unequal', text }];
}

export function figureCard(name: string, profile: SkirmashStats, options: SkirmashOptions): CardFace {
  const stats = playable(profile);
  const { manoeuvre, combat, stamina } = stats;
  const rules: CardFace['rules'] = [];
  const add = (term: string, text: string, source: CardFace['rules'][number]['source'] = 'author'): number =>
    rules.push({ term, text, source });
  add(
    'Actions',
    `${dice(manoeuvre)}: 1–3 gives one, 4–5 two, 6 three. Each is ${inches(1)} or a shooting die.`,
  );
  add(
    'Save',
    `${beating(manoeuvre)}, against each hit from a shot.`.replace(/^./, (first) => first.toUpperCase()),
  );
  add('Melee', `Free: ${dice(combat)}, each wounding if it beats the enemy's Combat.`);
  if (options.shootInContact === 'forbidden') add('In contact', 'It cannot shoot.', 'ruling');
  if (options.once) {
    add('Once a round', 'One activation, and no check.', 'variant');
  } else {
    add('Check', `After acting, it stays fresh ${staysFresh(stamina, options)}.`);
    if (options.woundsTire) add('Wounds tire', '−1 to the check for each wound.', 'variant');
    if (options.risingStamina) add('Rising', 'Each further check is 1 harder; a 6 passes.', 'variant');
    if (options.berserker) add('Berserker', 'If it passes, it may go again at once.', 'variant');
  }
  const toHit = COVERS.map((cover) => orMore(hitsOn(combat, coverBonus(cover, options))));
  return {
    name,
    subtitle: 'SKIRMASH figure',
    cost: null,
    flags: outOfRange(profile).map(({ label }) => `${label} out of range`),
    stats: STAT_FIELDS.map(({ id, label }) => ({ label, value: String(stats[id]) })),
    tables: [{ title: 'Its shots hit', head: ['In the open', 'Soft cover', 'Hard cover'], rows: [toHit] }],
    rules,
    tracks: [{ label: 'Wounds', boxes: woundsToKill(stats, options) }],
  };
}
