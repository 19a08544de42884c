import { reviewForce } from '../../armies/review';
import { withInitials } from '../../base/fields';
import { groupsOf } from '../../base/groups';
import { showNumber } from '../../base/locale';
import { compareText } from '../../base/text-order';
import type { Force, Unit } from '../../engine/setup';
import { SCORED_ID } from '../../rules/games';
import { listed } from '../../rules/wording';
import { sum, type Course } from '../course';
import type { Exhibit, Written } from '../model';
import { finished, inWords, some, type Voice } from './voice';

const untwinned = ({ id, name }: Unit): string =>
  name.endsWith(` ${id}`) ? name.slice(0, -id.length - 1) : name;

function forceInWords(
  { rules, play, sizeOf }: Course,
  force: Force,
  side: number,
  voice: Voice,
): string | null {
  const { options, sheet } = play.opening.setup;
  const { army, faction } = sheet?.seats[side] ?? {};
  const who = voice.side(side);
  const banner = [...new Set([army, faction])].filter((name) => name && name !== force.name);
  const led = banner.length > 1 ? `${banner[0]} (${banner[1]})` : banner[0];
  if (force.units.length === 0)
    return led ? voice.vary('played', `${who} played ${led}`, `${who} brought ${led}`) : null;
  if (rules.army.shape === 'stable') return null;
  const { cost } = reviewForce(force, rules, options);
  const models = sum(force.units.map(sizeOf));
  const size =
    models === force.units.length
      ? some(models, voice.noun)
      : `${some(models, voice.noun)} in ${some(force.units.length, 'unit')}`;
  const verb = voice.vary('fielded', 'fielded', 'brought', 'mustered');
  return `${who} ${verb} ${led ? `${led}: ` : ''}${size}${cost ? `, worth ${showNumber(cost)} points` : ''}`;
}

/** Who met, over what, and with what. */
export function tellForces(course: Course, voice: Voice): Written[] {
  const { rules, play } = course;
  const { sides, scenario, sheet } = play.opening.setup;
  const [first, ...others] = sides.map((_, side) => voice.side(side));
  const game = play.game.system ?? (rules.id === SCORED_ID ? undefined : rules.name);
  const met = `${first} ${voice.vary('met', 'met', 'took on', 'faced')} ${listed(others)}`;
  const objective = String(scenario.objective ?? '').trim();
  const rounds = sheet && rules.id === SCORED_ID ? `, over ${some(sheet.mission.rounds, 'round')}` : '';
  const counts = course.opening.strength ?? [];
  const [most, least] = [Math.max(...counts), Math.min(...counts)];
  const isOutnumbered =
    !rules.game.story?.strength && counts.length === 2 && least > 0 && most >= 1.5 * least;
  const odds = most / least >= 1.9 ? `${inWords(Math.round(most / least))} to one` : 'three to two';
  const clauses = {
    met:
      rules.army.shape === 'stable' ? `${met} in single combat` : game ? `${met} in a game of ${game}` : met,
    mission:
      sheet?.mission.name &&
      `the ${scenario.script ? 'scenario' : 'mission'} was “${sheet.mission.name}”${rounds}`,
    objective:
      objective &&
      objective !== sheet?.mission.name &&
      `the ${scenario.script ? 'scenario' : 'objective'} was “${objective}”`,
    ...Object.fromEntries(
      sides.map((force, side) => [`force ${side}`, forceInWords(course, force, side, voice)]),
    ),
    odds: isOutnumbered && `the numbers were against ${voice.side(counts.indexOf(least))}, by about ${odds}`,
  };
  return Object.entries(clauses).flatMap(([facts, clause]) =>
    clause ? { facts, text: finished(clause) } : [],
  );
}

/** Each side's units, with those that are alike on one line. Where figures act alone, their stats are given. */
export function armyLists({ rules, play, hidden, sizeOf }: Course): Exhibit[] {
  const { sides, options } = play.opening.setup;
  const blank =
    rules.army.shape === 'stable' &&
    rules.profile.card('', withInitials(rules.profile.fields(options)), options);
  const everyones = blank ? blank.rules.map(({ term }) => term) : [];
  function statsOf({ members: [member] }: Unit): string[] {
    const card = rules.profile.card(member!.name, member!.stats, options, member!.datasheet);
    const stats = card.stats.map(({ label, value }) => `${label} ${value}`).join(', ');
    const own = card.rules
      .map(({ term }) => term)
      .filter((term) => term !== card.subtitle && !everyones.includes(term));
    return [card.subtitle, stats, own.join(', ')];
  }
  function lineOf(unit: Unit): string {
    if (rules.army.shape === 'figures') return `${untwinned(unit)} (${statsOf(unit)[1]})`;
    return sizeOf(unit) > 1 ? `${untwinned(unit)} (${sizeOf(unit)})` : untwinned(unit);
  }
  /** Letters are given in the order of the list, which would tell which hidden unit is which. */
  const inOrder = (units: Unit[]): Unit[] =>
    units.some(({ id }) => hidden.includes(id))
      ? units.toSorted((a, b) => compareText(lineOf(a), lineOf(b)))
      : units;
  return sides
    .filter(({ units }) => units.length > 0)
    .map(({ name, units }) => ({
      type: 'list',
      title: name,
      items:
        rules.army.shape === 'stable'
          ? statsOf(units[0]!).filter(Boolean)
          : groupsOf(inOrder(units), lineOf).map(
              (alike) => `${alike.length > 1 ? `${alike.length} × ` : ''}${lineOf(alike[0]!)}`,
            ),
    }));
}
