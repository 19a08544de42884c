import type { Play, Present } from '../engine/play';
import { withReinforcements } from '../engine/umpire';
import { rulesById } from '../rules/reference';
import type { Playable } from '../rules/rule-set';
import { faceDown } from '../solo/markers';
import { soFarIn } from '../solo/so-far';
import { chronicle, hiddenIn } from '../tracker/chronicle';
import { isToldElsewhere } from '../tracker/scored/moves';
import { asText, tellerFor } from '../tracker/transcript';
import type { Report } from './model';

/** Steps in a row with one title are told together. */
export function logOf(rules: Playable, play: Play, now: Present): ReturnType<Report['log']> {
  const passages = chronicle(play, now);
  const hidden = hiddenIn(play, soFarIn(play.game.seed, passages));
  const setup = faceDown(now.setup, hidden);
  const tell = tellerFor(rules, faceDown(withReinforcements(play.opening.setup, now.state), hidden));
  const reference = rulesById(rules.reference(now.setup.options));
  const parts: ReturnType<Report['log']> = [];
  for (const { before, state, log } of passages) {
    const lines = log.filter((line) => !isToldElsewhere(line));
    if (lines.length === 0) continue;
    const title = rules.game.title(before, setup);
    if (parts.at(-1)?.title !== title) parts.push({ title, lines: [] });
    for (const told of lines.map((line) => tell(line, state, before))) {
      parts
        .at(-1)!
        .lines.push(
          asText(told) + (reference.get(told.rule ?? '')?.source === 'ruling' ? ' (our ruling)' : ''),
        );
    }
  }
  return parts;
}
