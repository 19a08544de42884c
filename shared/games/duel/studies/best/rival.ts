import type { Side } from '../../../../rules/one-on-one';
import { combatantOf, has, type Duel, type DuelStats } from '../../combatant';
import { initiativeOf } from '../../initiative';
import type { DuelOptions } from '../../options';
import { chancesOf, type Fighter, type Workspace } from '../../solver/backward/chances';
import { footworkOf, type Turn } from '../../solver/backward/footwork';
import { planOf, type Plan } from '../../solver/backward/plan';
import { throwsOf, type Throws } from '../../solver/backward/throws';
import { SAME_CHANCE } from '../../solver/solve';
import { attackOf, bitsOf, CLASS, DEFENCE, healthOf, SPEED, statsOf, type Build } from './build';

/** One opponent of the stable. The build takes the first starting square. */
export interface Rival {
  /** The build's chance of a win. */
  exactly(build: Build): number;
  /** No less than that chance, and usually just that. It needs less solving. */
  atMost(build: Build): number;
  /** Frees the solved fights. */
  forget(): void;
}

/** Counts the fights solved. */
export type Tally = Workspace & { solved: number };

// Besides its Attack and Health, a build bears on a fight in these four ways.
const OFFENCE = CLASS | bitsOf('skilled', 'strong', 'brutal', 'explosive');
const PROTECTION = DEFENCE | bitsOf('dodger', 'tough', 'counter');
const CONDUCT = CLASS | SPEED | bitsOf('swift', 'rushdown', 'knockback', 'stun', 'poison');
const VAMPIRIC = bitsOf('vampiric');

const POISON = bitsOf('poison');

/** Builds whose parts have the same numbers fight this rival alike. */
type Numbered<Part> = { number: number; part: Part };

export function rivalOf(stats: DuelStats, options: DuelOptions, tally: Tally): Rival {
  const rival = combatantOf(stats, options);
  if (rival.health === 0) return { exactly: () => 1, atMost: () => 1, forget: () => undefined };
  const [heals, poisons] = [has(rival, 'vampiric'), has(rival, 'poison')];

  /** Works something out once for each setting of the bits that bear on it. */
  function by<Value>(bits: number, make: (duel: Duel, build: Build) => Value): (build: Build) => Value {
    const known = new Map<number, Value>();
    const made = (build: Build): Value => {
      const own = combatantOf({ ...statsOf(build & bits), health: options.startingHealth }, options);
      const value = make({ combatants: [own, rival], options }, build);
      known.set(build & bits, value);
      return value;
    };
    return (build) => known.get(build & bits) ?? made(build);
  }

  const [offences, protections] = [numbering<Throws>(), numbering<Throws>()];
  const [footworks, plans] = [numbering<Turn[]>(), numbering<Plan>()];
  const offenceOf = by(OFFENCE, ({ combatants: [own] }) => {
    const throws = throwsOf(own, rival);
    return offences(throws.key, () => throws);
  });
  const protectionOf = by(PROTECTION, ({ combatants: [own] }) => {
    const throws = throwsOf(rival, own);
    return protections(throws.key, () => throws);
  });
  const turnsOf = by(CONDUCT & ~POISON, (duel) => {
    const turns = footworkOf(duel);
    return footworks(JSON.stringify(turns), () => turns);
  });
  const conductOf = by(CONDUCT, (duel, build) => {
    const { number, part: turns } = turnsOf(build);
    const poisonous = (build & POISON) !== 0;
    const plan = plans(`${number} ${poisonous}`, () => planOf(turns, [poisonous, poisons]));
    return { plan, initiative: initiativeOf(duel) };
  });

  function solve(build: Build, winner: Side): number[] {
    const own: Fighter = {
      attack: attackOf(build),
      health: healthOf(build),
      vampiric: (build & VAMPIRIC) !== 0,
      throws: offenceOf(build).part,
    };
    const other = {
      attack: rival.attack,
      health: rival.health,
      vampiric: heals,
      throws: protectionOf(build).part,
    };
    tally.solved++;
    return chancesOf(conductOf(build).plan.part, own, other, winner, tally);
  }

  const solved = new Map<number, number[]>();

  /**
   * A fight solved at one Health has the chances for every lower Health too. For a vampire they are too high, as it
   * is allowed to heal past its start. That changes no move or die, so it can only turn a loss or draw into a win.
   */
  function winsOf(build: Build, plan: number, exact: boolean): number[] {
    const vampiric = (build & VAMPIRIC) !== 0;
    const dice = (offenceOf(build).number << 7) | protectionOf(build).number;
    const key = (plan << 18) | (dice << 5) | (attackOf(build) << 1) | +vampiric;
    const length = 2 * healthOf(build) + 2;
    const known = solved.get(key);
    if (known && (exact && vampiric ? known.length === length : known.length >= length)) return known;
    const wins = solve(build, 0);
    solved.set(key, wins);
    return wins;
  }

  function chance(build: Build, exact: boolean): number {
    const { plan, initiative } = conductOf(build);
    const wins = winsOf(build, plan.number, exact);
    const at = 2 * healthOf(build);
    const [starting, following] = [wins[at]!, wins[at + 1]!];
    if (initiative.by === 'coin') return (starting + following) / 2;
    if (initiative.by !== 'choosing') return wins[at + initiative.side]!;
    if (!exact) return Math.max(starting, following);

    const { side } = initiative;
    const choosers = side === 0 ? wins : solve(build, 1);
    const givesWay = choosers[at + 1 - side]! > choosers[at + side]! + SAME_CHANCE;
    return wins[at + (givesWay ? 1 - side : side)]!;
  }

  return {
    exactly: (build) => chance(build, true),
    atMost: (build) => chance(build, false),
    forget: () => solved.clear(),
  };
}

/** Gives parts with the same key the same number. */
function numbering<Part>(): (key: string, make: () => Part) => Numbered<Part> {
  const known = new Map<string, Numbered<Part>>();
  return (key, make) => {
    if (!known.has(key)) known.set(key, { number: known.size, part: make() });
    return known.get(key)!;
  };
}
