import type { JsonObject } from '../../base/json';
import type { Note } from '../../engine/prompts';
import type { Sentence } from '../../rules/rule-set';
import { unitName } from '../../rules/two-sides';
import { several } from '../../rules/wording';
import type { ParaBellumSetup } from './state';

const FINISHED: Record<string, string> = {
  declared: 'by its own word',
  units: 'with no unit left to activate',
  points: 'with no Command Points for an order',
};

export function shootingWorking({ shooting, bonus, penalty }: JsonObject): string {
  return [`SHT ${shooting}+`, bonus && `aimed +${bonus}`, penalty && `cover −${penalty}`]
    .filter(Boolean)
    .join(', ');
}

function losses({ unit, lost }: JsonObject, setup: ParaBellumSetup): string {
  const { members } = setup.sides.flatMap(({ units }) => units).find(({ id }) => id === unit)!;
  const each = Object.entries(lost as JsonObject).map(
    ([index, count]) => `${count} × ${members[Number(index)]!.name}`,
  );
  return each.length > 0 ? `losing ${each.join(' and ')}` : 'with no casualty';
}

export function noteWords({ id, about }: Note, setup: ParaBellumSetup): Sentence {
  const unit = unitName(setup, about.unit);
  const side = setup.sides[Number(about.side ?? 0)]!.name;
  const notes: Record<string, () => [rule: string, text: string]> = {
    tie: () => ['first-player', 'A tie: both roll again.'],
    'goes-first': () => ['first-player', `First go to ${side}.`],
    ordered: () => [
      'order-cost',
      `${unit}: ordered for ${several(Number(about.points), 'Command Point')}, leaving ${about.left}.`,
    ],
    initiative: () => [
      'initiative',
      `${unit}: check ${about.passed ? 'passed' : 'failed'}, for ${about.actions ? several(Number(about.actions), 'Short action') : 'no action'}.`,
    ],
    'nobody-attacks': () => ['actions', `${unit}: no model attacks, so no action is spent.`],
    'cannot-hit': () => [
      'to-shoot',
      `${unit}: ${several(Number(about.dice), 'shot')} would need more than a 6 (${shootingWorking(about.working as JsonObject)}).`,
    ],
    damaged: () => [
      'casualties',
      about.damage ? `${unit}: ${about.damage} damage, ${losses(about, setup)}.` : `${unit}: no damage.`,
    ],
    destroyed: () => ['casualties', `${unit}: ${about.damage} damage, and destroyed.`],
    finished: () => ['finishing', `${side}: finished first, ${FINISHED[String(about.why)]}.`],
  };
  const [rule, text] = notes[id]!();
  return { rule, text };
}
