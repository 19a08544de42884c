import { seeded } from '../../../../dice/roller';
import { attackOf, countBits, RULES, type Build } from './build';
import type { Scored } from './leaders';
import { familyOf, type Family, type Space } from './space';

// Where to look first. A poor guess costs time, and never changes what is proved.

const FAMILIES_TRIED = 30;
const SPARRING_PARTNERS = 4;

/** The chance of a win that is taken to be lost by each rule, or two points of Attack, away from a good build. */
const LOST_BY_A_CHANGE = 0.03;

/** Most builds have many rules, and most good ones have few. */
const rulesIn = (build: Build): number => countBits(build & RULES);
const leaner = (a: Build, b: Build): Build => (rulesIn(b) < rulesIn(a) ? b : a);

/**
 * Scattered builds for a climb to start from. Every other climb has many, to chance on rules that are good only
 * together. The rest have few, so that they do not all start on the same slope.
 */
export function startsOf(space: Space, climb: number): Build[] {
  const draw = seeded(climb);
  const oneOf = (list: number[]): number => list[draw(0, list.length - 1)]!;
  const families = [...space.families.keys()];
  const starts = Array.from({ length: FAMILIES_TRIED }, () => {
    const members = space.membersOf(leaner(oneOf(families), oneOf(families)));
    return Array.from({ length: climb % 2 ? 20 : 1 }, () => leaner(oneOf(members), oneOf(members)));
  });
  return starts.flat();
}

/** A few of the stable, against whom a climb takes its first steps cheaply. */
export function partnersIn<Rival>(stable: Rival[], climb: number): Rival[] {
  const draw = seeded(climb);
  const partners = [...stable];
  while (partners.length > SPARRING_PARTNERS) partners.splice(draw(0, partners.length - 1), 1);
  return partners;
}

/** The family that has fewest rules and is most like a good build. */
export function mostPromising(families: Set<Family>, guides: Scored[]): Family {
  let best = { family: 0, promise: -Infinity };
  for (const family of families) {
    let promise = -1;
    for (const { build, win } of guides) {
      const changes = rulesIn(family ^ familyOf(build)) + Math.abs(attackOf(family) - attackOf(build)) / 2;
      promise = Math.max(promise, win - LOST_BY_A_CHANGE * changes);
    }
    promise -= LOST_BY_A_CHANGE * rulesIn(family);
    if (promise > best.promise) best = { family, promise };
  }
  return best.family;
}
