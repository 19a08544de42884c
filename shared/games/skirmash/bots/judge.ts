import { countOf, type Actor, type Sketch } from './sketch';

/** How quickly a lead in strength comes to look like a win. */
const STEEPNESS = 3;
/** What it adds to a figure's power that it is still fresh. */
const TEMPO = 1.15;

/** From -1 to 1, and steepest at 0. */
function squashed(lead: number): number {
  return lead / Math.sqrt(1 + lead * lead);
}

/** Lanchester's square law: what a side deals, times what it can take. */
function strength(team: Actor[]): number {
  let power = 0;
  let wounds = 0;
  let own = 0;
  for (const actor of team) {
    if (actor.left === 0) continue;
    const deals = actor.power * (actor.fresh ? TEMPO : 1);
    const takes = (actor.left + 0.5) * actor.toughness;
    power += deals;
    wounds += takes;
    own += deals * takes;
  }
  return Math.sqrt(power * wounds + own);
}

/** How an imagined game stands for side 0, from -1 to 1. The score counts for more as the rounds run out. */
export function judge({ teams, sizes, options }: Sketch, round: number): number {
  const first = strength(teams[0]!);
  const second = strength(teams[1]!);
  if (first === 0 || second === 0) return Math.sign(first - second);
  const lead = sizes[1]! - countOf(teams[1]!, 'living') - (sizes[0]! - countOf(teams[0]!, 'living'));
  if (round > options.rounds) return Math.sign(lead);
  const late = 0.5 / (options.rounds - round + 1);
  return (
    (1 - late) * squashed((STEEPNESS * (first - second)) / (first + second)) + late * squashed(0.7 * lead)
  );
}
