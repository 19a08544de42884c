import { ruleSet } from '#shared/app/games';
import { withInitials } from '#shared/base/fields';
import { distribution } from '#shared/engine/odds';
import { type Measurement, time } from './support/measure';

async function timeOdds(work, ruleSetId, given): Promise<Measurement> {
  const rules = ruleSet(ruleSetId);
  const options = withInitials(rules.options);
  const shoot = rules.calculations.find(({ id }) => id === 'shoot');
  const values = withInitials(shoot.arguments(options), given);
  const figure = await time(() => distribution(() => shoot.run(values, options)));
  return { work, figure, unit: 'ms', target: { atMost: 100 } };
}

export default async (): Promise<Measurement[]> => [
  await timeOdds('exact odds of sixty dice with saves (SKIRMASH)', 'skirmash', { dice: 60 }),
  await timeOdds('exact odds of sixty dice to hit, to damage and to save (Para Bellum)', 'para-bellum', {
    shots: 60,
    save: '5',
  }),
];
