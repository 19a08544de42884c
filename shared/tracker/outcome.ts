import type { JsonObject } from '../base/json';
import { stepsTo } from '../engine/history';
import type { Line } from '../engine/log';
import type { Play } from '../engine/play';
import type { Game, SideOutcome, Step } from '../engine/records';
import type { Force, Member, Setup, Unit } from '../engine/setup';
import { scoresOf } from '../engine/sheet/totals';
import { setupAt } from '../engine/umpire';
import type { Playable, RuleSet } from '../rules/rule-set';

/** What a member goes by from one game to the next. Those of a sample have no profile. */
export function memberId({ profileId, name }: Pick<Member, 'profileId' | 'name'>): string {
  return profileId || name;
}

/** The id in the library of whoever a side is: one of a stable, or an army. */
export function sideId(rules: RuleSet, force: Force): string | null {
  return rules.army.shape === 'stable' ? force.units[0]?.members[0]?.profileId || null : force.armyId;
}

/** The game's record, with an outcome if it is over and without one if it is not. */
export function withOutcome(rules: Playable, play: Play): Game {
  const game = { ...play.game };
  delete game.outcome;
  delete game.score;
  delete game.withheld;
  if (!game.result) return game;
  const endedAt = game.endedAt ?? game.playedAt;
  const steps = stepsTo(play, game.at);
  const { state } = steps.at(-1) ?? play.opening;
  const setup = setupAt(play.opening.setup, state);
  const score = scoresOf(rules.game, state, setup);
  const outcome = outcomeOf(rules, state, setup, killsByUnit(rules, play, steps));
  return { ...game, endedAt, outcome, ...(score && { score }), ...(game.campaignId && { withheld: true }) };
}

function outcomeOf(
  rules: Playable,
  state: JsonObject,
  setup: Setup,
  kills: ReadonlyMap<string, number>,
): SideOutcome[] {
  return setup.sides.map((force, side) => ({
    id: sideId(rules, force),
    kills:
      setup.sides.length === 2
        ? lostBy(rules, state, setup, 1 - side)
        : force.units.reduce((sum, { id }) => sum + (kills.get(id) ?? 0), 0),
    units: rules.army.shape === 'stable' ? [] : unitOutcomes(force, kills, lossesIn(rules, state, setup)),
  }));
}

/** How many of each of a unit's members have fallen. */
function lossesIn(rules: Playable, state: JsonObject, setup: Setup): (unit: Unit) => number[] {
  return ({ id, members }) => {
    const left = rules.campaign?.survivors?.(state, setup, id);
    return members.map(({ count }, index) => Math.max(count - (left?.[index] ?? count), 0));
  };
}

function lostBy(rules: Playable, state: JsonObject, setup: Setup, side: number): number {
  return setup.sides[side]!.units.flatMap(lossesIn(rules, state, setup)).reduce((sum, lost) => sum + lost, 0);
}

function aboutOf(line: Line): JsonObject {
  return line.type === 'note' ? line.about : line.type === 'answered' ? line.prompt.about : {};
}

/**
 * A step's kills are dealt out among the units that attacked in it. If the umpire touched the enemy, they are nobody's.
 * A figure that is put back takes back the latest kill.
 */
function killsByUnit(rules: Playable, { opening }: Play, steps: Step[]): Map<string, number> {
  const kills = new Map<string, number>();
  const attackersAt = rules.campaign?.attackers;
  if (!attackersAt) return kills;
  /** For each side, the unit that caused each of its losses. */
  const credited = opening.setup.sides.map((): (string | undefined)[] => []);
  for (const { state, log } of steps) {
    const setup = setupAt(opening.setup, state);
    const paths = log.flatMap((line) =>
      line.type === 'correction' ? line.values.flatMap(({ path }) => path) : [],
    );
    const attacking = new Set(log.map(aboutOf).flatMap(attackersAt));
    setup.sides.forEach(({ units }, side) => {
      const enemies = setup.sides.flatMap((force, other) => (other === side ? [] : force.units));
      const corrected = units.some(({ id }) => paths.includes(id));
      const killers = corrected ? [] : enemies.filter(({ id }) => attacking.has(id));
      const [credits, lost] = [credited[side]!, lostBy(rules, state, setup, side)];
      credits.splice(lost);
      for (let turn = 0; credits.length < lost; turn++) credits.push(killers[turn % killers.length]?.id);
    });
  }
  for (const id of credited.flat()) if (id !== undefined) kills.set(id, (kills.get(id) ?? 0) + 1);
  return kills;
}

/** Figures that acted alone are put back together in the line of the army that they came from. */
function unitOutcomes(
  { units }: Force,
  kills: ReadonlyMap<string, number>,
  lossesOf: (unit: Unit) => number[],
): SideOutcome['units'] {
  const lines = new Map<string, SideOutcome['units'][number]>();
  const standing = new Set<string>();
  for (const unit of units) {
    if (!unit.from) continue;
    const letter = ` ${unit.id}`;
    const name = unit.name.endsWith(letter) ? unit.name.slice(0, -letter.length) : unit.name;
    const line = lines.get(unit.from) ?? { id: unit.from, name, kills: 0, lost: [] };
    lines.set(unit.from, line);
    line.kills += kills.get(unit.id) ?? 0;
    lossesOf(unit).forEach((count, index) => {
      const member = unit.members[index]!;
      if (count < member.count) standing.add(line.id);
      const listed = line.lost.find(({ id }) => id === memberId(member));
      if (listed) listed.count += count;
      else if (count > 0) line.lost.push({ id: memberId(member), name: member.name, count });
    });
  }
  return [...lines.values()].map((line) => (standing.has(line.id) ? line : { ...line, wiped: true }));
}
