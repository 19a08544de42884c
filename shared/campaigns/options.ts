import { withInitials, type Field } from '../base/fields';
import type { JsonObject } from '../base/json';
import type { RuleSet } from '../rules/rule-set';
import type { Campaign, DeedOf } from './records';

export type CampaignOptions = {
  points: boolean;
  winsPerPoint: number;
  mostPoints: number;
  injuries: boolean;
  injuryLasts: number;
  losses: boolean;
  recovery: number;
};

export interface OptionalRule {
  id: 'points' | 'injuries' | 'losses';
  name: string;
  text: string;
  settings: (Field & { id: keyof CampaignOptions })[];
}

/** None of the games' authors has published campaign rules. These are ours, and all are off at first. */
export const OPTIONAL_RULES: OptionalRule[] = [
  {
    id: 'points',
    name: 'Build points',
    text: 'Wins earn a combatant points to spend on a build that it has in this campaign alone.',
    settings: [
      { type: 'number', id: 'winsPerPoint', label: 'Wins for a point', initial: 1, min: 1, max: 99 },
      { type: 'number', id: 'mostPoints', label: 'Most points', initial: 5, min: 1, max: 99 },
    ],
  },
  {
    id: 'injuries',
    name: 'Injuries',
    text: 'A combatant that loses is knocked out, and rolls for an injury that it takes into its next fights.',
    settings: [
      {
        type: 'number',
        id: 'injuryLasts',
        label: 'Fights to heal',
        meaning: 'With 0, an injury lasts until you heal it.',
        initial: 2,
        min: 0,
        max: 99,
      },
    ],
  },
  {
    id: 'losses',
    name: 'Lasting losses',
    text: 'An army takes the field without those that it lost in earlier battles, until you give it replacements.',
    settings: [
      {
        type: 'number',
        id: 'recovery',
        label: 'Share who return',
        meaning: 'Of each unit’s losses in a battle, rounded down.',
        suffix: '%',
        initial: 0,
        min: 0,
        max: 100,
      },
    ],
  },
];

export function appliesTo(rule: OptionalRule['id'], { campaign }: RuleSet): boolean {
  return !!{ points: campaign?.withPoints, injuries: campaign?.injuries, losses: campaign?.survivors }[rule];
}

const CAMPAIGN_OPTIONS: Field[] = OPTIONAL_RULES.flatMap(({ id, name, settings }) => [
  { type: 'toggle', id, label: name, initial: false },
  ...settings,
]);

export function optionsFrom(values: JsonObject = {}): CampaignOptions {
  return withInitials(CAMPAIGN_OPTIONS, values) as CampaignOptions;
}

/** The changes of rules that count, oldest first. One made `throughout` overrides all before it. */
export function rulesInForce({ deeds }: Campaign): DeedOf<'rules'>[] {
  const changes = deeds.filter((deed) => deed.type === 'rules').filter(({ undone }) => !undone);
  return changes.slice(
    Math.max(
      changes.findLastIndex(({ throughout }) => throughout),
      0,
    ),
  );
}

export function optionsOf(campaign: Campaign): CampaignOptions {
  return optionsFrom(rulesInForce(campaign).at(-1)?.values);
}
