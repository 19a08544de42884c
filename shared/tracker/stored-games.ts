import type { Profile } from '../armies/records';
import { openingId, startGame, type Play } from '../engine/play';
import type { Game, Opening, Step } from '../engine/records';
import type { Setup } from '../engine/setup';
import type { Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { lineUp } from '../rules/line-up';
import type { Playable } from '../rules/rule-set';
import { titleOf, winInWords } from '../rules/wording';
import { staged } from '../scenarios/play/staged';
import { onItsTerms, scriptOf } from '../scenarios/script';
import { withOutcome } from './outcome';

/** The change that starts a game, and the game's id. */
export function newGame(
  given: Playable,
  setup: Setup,
  seed: number,
  stamps: Stamps,
): { id: string; change: Change } {
  const rules = scriptOf(setup) ? staged(given) : given;
  const frozen = lineUp(rules, onItsTerms(rules, setup));
  const name = titleOf(frozen.sides.map((side) => side.name));
  const { game, opening, steps } = startGame(rules.game, frozen, { ruleSet: rules.id, name, seed }, stamps);
  const { definition } = rules;
  // It may be over already, as between two who cannot hurt each other.
  const step = (id: string): Step => steps.find((each) => each.id === id)!;
  const put = [
    withOutcome(rules, { rules: rules.game, game, opening, step }),
    definition ? { ...opening, definition } : opening,
    ...steps,
  ];
  return { id: game.id, change: { label: `Start ${name}`, put, remove: [] } };
}

const reseated = new WeakMap<Opening, Opening>();

/** An opening is never edited, so a player who has been renamed or merged since is taken from the game's record. */
function asSeated(opening: Opening, { sides }: Game): Opening {
  const fits = ({ setup }: Opening): boolean =>
    sides.every(
      ({ name, playerId }, at) =>
        name === setup.sides[at]!.name && (!setup.sheet || playerId === setup.sheet.seats[at]?.playerId),
    );
  const known = [opening, reseated.get(opening)].find((each) => each && fits(each));
  if (known) return known;
  const { setup } = opening;
  const seats = setup.sheet?.seats.map((seat, at) => ({ ...seat, playerId: sides[at]!.playerId }));
  const named = setup.sides.map((force, at) => ({ ...force, name: sides[at]!.name }));
  const sheet = setup.sheet && { sheet: { ...setup.sheet, seats: seats! } };
  reseated.set(opening, { ...opening, setup: { ...setup, sides: named, ...sheet } });
  return reseated.get(opening)!;
}

/** A game whose parts have been loaded. */
export function playOf(rules: Playable, game: Game, records: Records): Play {
  const found = <Part>(part: Part | undefined): Part => {
    if (!part) throw new Error(`Part of the game "${game.name}" is missing from the library.`);
    return part;
  };
  const opening = asSeated(found(records.get('opening', openingId(game.id))), game);
  return { rules: rules.game, game, opening, step: (id) => found(records.get('step', id)) };
}

/** The profiles that played, with what a game added to them as it stood `before` taken off, and what it adds now put on. */
export function profilesFollowing(rules: Playable, before: Play, now: Play, records: Records): Profile[] {
  const undone = gainsOf(rules, before).map((gain) => ({ ...gain, by: -gain.by }));
  const profiles = new Map<string, Profile>();
  // A gain is added to the profile as it is now, since that may have played other games meanwhile.
  for (const { profileId, stat, by } of [...undone, ...gainsOf(rules, now)]) {
    const profile = profiles.get(profileId) ?? records.get('profile', profileId);
    if (!profile) continue;
    const value = Math.max(0, Number(profile.stats[stat] ?? 0) + by);
    profiles.set(profileId, { ...profile, stats: { ...profile.stats, [stat]: value } });
  }
  return [...profiles.values()];
}

/** What a finished game adds to the numeric stats of those who played it. */
function gainsOf(
  rules: Playable,
  { game, opening, step }: Play,
): { profileId: string; stat: string; by: number }[] {
  if (!game.result || game.withheld || game.at.after === null) return [];
  return (rules.game.aftermath?.(step(game.at.after).state, opening.setup) ?? []).flatMap(
    ({ profileId, before, after }) =>
      Object.entries(after)
        .filter(([stat, value]) => typeof value === 'number' && value !== before[stat])
        .map(([stat, value]) => ({ profileId, stat, by: Number(value) - Number(before[stat] ?? 0) })),
  );
}

export function resultInWords({ result, sides, score }: Game): string | null {
  const names = sides.map(({ name }) => name);
  return result && winInWords(names, result.winner, score);
}
