import type { CampaignRules } from '../../rules/rule-set';
import type { DuelStats } from './combatant';
import type { DuelOptions } from './options';
import type { DuelState } from './state';

/** The author has published no campaign rules: these are ours. */
export const DUEL_CAMPAIGN: CampaignRules<DuelStats, DuelOptions, DuelState> = {
  withPoints: (stats, earned) => ({ ...stats, earned }),
  injuries: [
    { name: 'Concussion', changes: { defence: -1 } },
    { name: 'Wrenched arm', changes: { attack: -1 } },
    { name: 'Twisted knee', changes: { speed: -1 } },
    { name: 'Cracked ribs', changes: { health: -2 } },
    { name: 'Bruises', changes: {} },
    { name: 'Bruises', changes: {} },
  ],
};
