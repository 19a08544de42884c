import type { Component } from 'svelte';
import type { Imported } from '#shared/app/read-import';
import type { PreviewProps } from '../../parts/importing/preview';

export const PREVIEWS: {
  [Kind in Imported['kind']]?: () => Promise<{ default: Component<PreviewProps<Kind>> }>;
} = {
  army: () => import('../../screens/armies/importing/ArmyPreview.svelte'),
  gameData: () => import('../../screens/rules/game-data/GameDataPreview.svelte'),
  ruleSet: () => import('../../games/home-made/RuleSetPreview.svelte'),
  shared: () => import('../../parts/sharing/SharedPreview.svelte'),
  collection: () => import('../../screens/collection/importing/CollectionPreview.svelte'),
  paints: () => import('../../screens/collection/paints/PaintsPreview.svelte'),
  results: () => import('../../screens/play/results/ResultsPreview.svelte'),
  roster: () => import('../../screens/armies/importing/RosterPreview.svelte'),
  list: () => import('../../screens/armies/importing/ListPreview.svelte'),
  profiles: () => import('../../screens/armies/importing/ProfilesPreview.svelte'),
};
