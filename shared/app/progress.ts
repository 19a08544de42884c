import type { Play } from '../engine/play';
import type { Step } from '../engine/records';
import type { Progress } from '../engine/sitting';
import { sheetsFollowing } from '../events/follow';
import type { Change } from '../records/changes';
import type { Records } from '../records/records';
import type { Playable } from '../rules/rule-set';
import { withOutcome } from '../tracker/outcome';
import { profilesFollowing } from '../tracker/stored-games';

/** The change that stores a game's progress, with what its result does to the profiles that played, or to its bout. */
export function progressChange(
  rules: Playable,
  play: Play,
  progress: Progress,
  records: Records,
  label: string,
): Change {
  const step = (id: string): Step => progress.steps.find((fresh) => fresh.id === id) ?? play.step(id);
  const game = withOutcome(rules, { ...play, game: progress.game, step });
  const state = game.at.after === null ? undefined : step(game.at.after).state;
  const following =
    game.occasion === undefined
      ? profilesFollowing(rules, play, { ...play, game, step }, records)
      : sheetsFollowing(rules, game, state, records);
  return { label, put: [game, ...progress.steps, ...following], remove: [] };
}
