import { gistOf, type Deed, type Story } from '../../rules/story';
import type { SkirmashOptions } from './options';
import type { SkirmashState, SkirmashStats } from './state';

export const SKIRMASH_STORY: Story<SkirmashStats, SkirmashOptions, SkirmashState> = {
  deeds({ log }) {
    const gists = log.map(gistOf);
    return gists.flatMap(({ id, about, dice }, at): Deed[] => {
      const pair = { by: [String(about.figure)], on: [String(about.target)] };
      if (id === 'wounded') return [{ is: 'hurt', unit: String(about.figure), wounds: Number(about.wounds) }];
      if (dice && id === 'hit')
        return [
          { is: 'shoot', ...pair, ...(about.cover !== 'none' && { manner: `through ${about.cover} cover` }) },
        ];
      if (!dice || id !== 'melee') return [];
      const ranIn = gists.slice(0, at).some((earlier) => earlier.id === 'moved');
      return [...(ranIn ? [{ is: 'charge' as const, ...pair }] : []), { is: 'fight', ...pair }];
    });
  },
  luck: ({ id }) => (id === 'd20' ? null : undefined),
  places: ({ places }) => places,
};
