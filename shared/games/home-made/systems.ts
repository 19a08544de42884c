import { profilesOf } from '../../armies/edits';
import { armiesOfGame, LONGEST_GAME, sameGame } from '../../armies/rosters/games';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { ANY_GAME } from './any-game';
import { MOST } from './definition';
import { addRuleSet } from './in-library';
import type { HomeMade } from './records';

const plays = (own: HomeMade, system: string): boolean =>
  own.system.trim() !== '' && sameGame(own.system, system);

export function giveRuleSet(system: string, id: string | null, library: Records & Stamps): Change {
  const made =
    id === null ? addRuleSet({ ...ANY_GAME, name: system.slice(0, MOST.name), blurb: '' }, library) : null;
  const ruleSet = made?.id ?? id!;
  const ruleSets = [...library.all('ruleSet'), ...((made?.change.put ?? []) as HomeMade[])]
    .filter((own) => own.id === ruleSet || plays(own, system))
    .map((own) => ({ ...own, system: own.id === ruleSet ? system.slice(0, LONGEST_GAME) : '' }));
  const armies = armiesOfGame(system, library);
  const profiles = profilesOf(
    armies.flatMap(({ units }) => units),
    library,
  );
  const moved = [...profiles, ...armies].map((record) => ({ ...record, ruleSet }));
  return { label: `Change the rule set of ${system}`, put: [...ruleSets, ...moved], remove: [] };
}
