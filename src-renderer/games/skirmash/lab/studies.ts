import type { SkirmashOptions } from '#shared/games/skirmash/options';
import type { RulesStudyProps, Study } from '../../../screens/lab/studies';
import { sidesIn, sidesOnOffer } from './matches/sides';

export const SKIRMASH_STUDIES: readonly Study<RulesStudyProps<SkirmashOptions>>[] = [
  {
    id: 'attacks',
    label: 'Attacks',
    armiesIn: (choices) => [choices.get('attackers'), choices.get('targets')],
    load: () => import('./attacks/AttacksStudy.svelte'),
  },
  {
    id: 'matches',
    label: 'Matches',
    armiesIn: (choices, records) => sidesIn(choices, sidesOnOffer(records)).map(({ rollId }) => rollId),
    load: () => import('./matches/MatchesStudy.svelte'),
  },
  {
    id: 'stamina',
    label: 'Stamina',
    load: () => import('./stamina/StaminaStudy.svelte'),
  },
];
