import { seeded } from '../../dice/roller';
import { attackOf, countBits, healthOf, RULES, type Build } from './build';
import type { Scored } from './leaders';
import { familyOf, type Family, type Space } from './space';

// Where to look first. A poor guess costs time, and never changes what is proved.

const STARTS = 30;
const SPARRING_PARTNERS = 4;

/** The chance of a win that is taken to be lost by each rule, or point of Attack, away from a good build. */
const LOST_BY_A_CHANGE = 0.03;

/** Scattered builds for a climb to start from, each as healthy as its family allows. */
export function startsOf(space: Space, climb: number): Build[] {
  const draw = seeded(climb);
  const oneOf = (list: number[]): number => list[draw(0, list.length - 1)]!;
  const families = [...space.families.keys()];
  return Array.from({ length: STARTS }, () => {
    const members = space.membersOf(oneOf(families));
    return oneOf(members.filter((build) => healthOf(build) === healthOf(members[0]!)));
  });
}

/** A few of the stable, against whom a climb takes its first steps cheaply. */
export function partnersIn<Rival>(stable: Rival[], climb: number): Rival[] {
  const draw = seeded(climb);
  const partners = [...stable];
  while (partners.length > SPARRING_PARTNERS) partners.splice(draw(0, partners.length - 1), 1);
  return partners;
}

/** The family most like a good build. */
export function mostPromising(families: Set<Family>, guides: Scored[]): Family {
  let best = { family: 0, promise: -Infinity };
  for (const family of families) {
    let promise = -1;
    for (const { build, win } of guides) {
      const rules = countBits((family ^ familyOf(build)) & RULES);
      const changes = rules + Math.abs(attackOf(family) - attackOf(build));
      promise = Math.max(promise, win - LOST_BY_A_CHANGE * changes);
    }
    if (promise > best.promise) best = { family, promise };
  }
  return best.family;
}
