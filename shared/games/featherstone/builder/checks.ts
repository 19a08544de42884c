import { counted } from '../../../base/counted';
import { accepts } from '../../../base/fields';
import { showNumber } from '../../../base/locale';
import type { Force, Unit } from '../../../engine/setup';
import { isInvented, originalOf } from '../../../rules/inventions';
import type { Assessment, Warning } from '../../../rules/rule-set';
import {
  COUNTED,
  countedAs,
  figuresIn,
  isOnTable,
  kindOf,
  piecesIn,
  pointsIn,
  squadOf,
  type Rulebook,
  type Squad,
  type Stats,
} from '../squad';
import { profileFields } from './fields';

/** A warning, with the few words that stand for it on a card. */
export type Fault = Warning & { flag: string };

/** A group is "about" its usual points up to half as many again. */
const LARGEST_GROUP = 1.5;

export function squadsOf(book: Rulebook, { members }: Pick<Unit<Stats>, 'members'>): Squad[] {
  return members.filter(({ count }) => count > 0).map((member) => squadOf(book, member));
}

export function costOf({ period }: Rulebook, squads: readonly Squad[]): number | null {
  return period.melee === 'modern' ? null : pointsIn(squads);
}

function assessed(
  book: Rulebook,
  squads: readonly Squad[],
  working: string[],
  faults: Warning[],
): Assessment {
  const warnings = faults.map(({ level, rule, text }) => ({ level, rule, text }));
  return { cost: costOf(book, squads), budget: null, working, warnings };
}

/** "22 figures", or in the modern game "30 figures", "2 teams", "3 vehicles". */
function headCount(squads: readonly Squad[]): string[] {
  return [...new Set(squads.map(countedAs))].map((noun) =>
    counted(figuresIn(squads.filter((squad) => countedAs(squad) === noun)), COUNTED[noun]),
  );
}

export function profileFaults(book: Rulebook, stats: Stats): Fault[] {
  return profileFields(book, stats).flatMap((field): Fault[] => {
    const value = stats[field.id as keyof Stats];
    if (value === undefined || accepts(field, value)) return [];
    const label = field.label.toLowerCase();
    const choices = field.type === 'pick' ? field.choices : [];
    const choice = choices.find(({ id }) => id === originalOf(String(value))) ?? choices[0];
    const what = isInvented(value)
      ? `Its ${label} was one of your own, which these troops no longer have`
      : `"${String(value)}" is no ${label} that these rules know`;
    const text = `${what}, so it plays as ${choice ? `"${choice.label}"` : 'off'}. Pick another.`;
    return [{ level: 'illegal', rule: 'units', flag: `Unknown ${label}`, text }];
  });
}

export function assessProfile(book: Rulebook, stats: Stats): Assessment {
  const squad = squadOf(book, { name: '', stats, count: 1 });
  const working = book.period.melee === 'modern' ? [] : [`${squad.troop.name}: melee value ${squad.value}`];
  return assessed(book, [squad], working, profileFaults(book, stats));
}

function unitWarnings(book: Rulebook, unit: Unit<Stats>, squads: Squad[]): Warning[] {
  const { period, options } = book;
  const warnings: Warning[] = [];
  const note = (rule: string, text: string): number => warnings.push({ level: 'note', rule, text });
  if (squads.length === 0)
    note('units', 'It has no figures, so it will not take the field. Add some, or remove the unit.');
  const onTable = squads.filter((squad) => isOnTable(squad) && !squad.troop.observes);
  const ranks = onTable.filter(({ role }) => role === 'ranks');
  if (new Set(ranks.map(({ troop }) => troop)).size > 1 || new Set(onTable.map(kindOf)).size > 1) {
    note(
      'mixed',
      'It mixes troop types, so it moves as the slowest and loses them in the order listed. Split it if you want otherwise.',
    );
  }
  if (period.melee === 'chivalry' && pointsIn(squads) > LARGEST_GROUP * options.groupPoints) {
    note(
      'groups',
      `It has ${pointsIn(squads)} points, and a group is about ${options.groupPoints}. Consider splitting it.`,
    );
  }
  if (
    unit.traits.spears === true &&
    squads.some(({ troop, role }) => troop.arm !== 'foot' && role === 'ranks')
  ) {
    note('spears', 'Spears and axes count only for men on foot. Put those in a unit of their own.');
  }
  return warnings;
}

export function assessUnit(book: Rulebook, unit: Unit<Stats>): Assessment {
  const squads = squadsOf(book, unit);
  const priced = squads.map(
    (squad) => `${squad.name}: ${piecesIn(squad)} × ${squad.value} = ${pointsIn([squad])}`,
  );
  return assessed(
    book,
    squads,
    book.period.melee === 'modern' ? headCount(squads) : priced,
    unitWarnings(book, unit, squads),
  );
}

export function assessArmy(book: Rulebook, force: Force<Stats>): Assessment {
  const squads = force.units.flatMap((unit) => squadsOf(book, unit));
  const count = (which: (squad: Squad) => boolean): number => figuresIn(squads.filter(which));
  const cost = costOf(book, squads);
  const budget = cost !== null && Number(force.traits.limit) > 0 ? Number(force.traits.limit) : null;
  const observers = count(({ troop }) => troop.observes === true);
  const guns = count((squad) => !isOnTable(squad));
  const warnings: Warning[] = [];

  if (cost !== null && budget !== null && cost > budget) {
    const text = `It has ${showNumber(cost)} points, ${showNumber(cost - budget)} over its limit of ${showNumber(budget)}. Drop some figures, or raise the limit.`;
    warnings.push({ level: 'illegal', rule: 'points', text });
  }
  if (guns > observers) {
    const text = `Each off-table gun needs an observer. Add ${counted(guns - observers, ['observer', 'observers'])}, or drop a gun.`;
    warnings.push({ level: 'illegal', rule: 'observers', text });
  } else if (observers === 0 && squads.some(({ weapons }) => weapons[0]?.fires === 'mortar')) {
    warnings.push({
      level: 'illegal',
      rule: 'mortar',
      text: 'A mortar cannot fire without an observer. Add one.',
    });
  }
  if (count(({ role }) => role === 'king') > 1) {
    warnings.push({
      level: 'note',
      rule: 'melee-dice',
      text: 'It has more than one king. Make the others commanders, unless you mean it.',
    });
  }
  const pieces = squads.reduce((sum, squad) => sum + squad.guns, 0);
  const working = [...headCount(squads), ...(pieces > 0 ? [counted(pieces, ['gun', 'guns'])] : [])];
  return { ...assessed(book, squads, working, warnings), budget };
}
