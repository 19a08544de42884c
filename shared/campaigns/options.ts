import { withInitials, type Field } from '../base/fields';
import type { JsonObject } from '../base/json';
import type { RuleSet } from '../rules/rule-set';
import type { Campaign, DeedOf, Mark } from './records';

export type CampaignOptions = {
  points: boolean;
  winsPerPoint: number;
  mostPoints: number;
  injuries: boolean;
  injuryLasts: number;
  losses: boolean;
  recovery: number;
  experience: boolean;
  forFighting: number;
  forWinning: number;
  forSurviving: number;
  killsPerPoint: number;
  ranks: { name: string; from: number }[];
  honours: Mark[];
  scarOn: number;
  scarLasts: number;
  scars: Mark[];
};

export interface OptionalRule {
  id: 'points' | 'injuries' | 'losses' | 'experience';
  name: string;
  text: string;
  settings: (Field & { id: keyof CampaignOptions })[];
}

const NAME: Field = { type: 'text', id: 'name', label: 'Name', initial: '' };
const MARK: Field[] = [NAME, { type: 'text', id: 'text', label: 'Effect', initial: '' }];
const UP_TO_99 = { type: 'number', min: 0, max: 99 } as const;
const marks = (effects: Record<string, string>): Mark[] =>
  Object.entries(effects).map(([name, text]) => ({ name, text }));

/** None of the games' authors has published campaign rules. These are ours, and all are off at first. */
export const OPTIONAL_RULES: OptionalRule[] = [
  {
    id: 'experience',
    name: 'Experience, honours and scars',
    text: 'Units gain experience as they fight, an honour with each rank, and perhaps a scar when they are wiped out. The tables are yours to write.',
    settings: [
      { ...UP_TO_99, id: 'forFighting', label: 'XP for taking part', initial: 1 },
      { ...UP_TO_99, id: 'forWinning', label: 'XP for a victory', initial: 1 },
      { ...UP_TO_99, id: 'forSurviving', label: 'XP for surviving', initial: 0 },
      {
        ...UP_TO_99,
        id: 'killsPerPoint',
        label: 'Kills for 1 XP',
        meaning: 'With 0, kills earn none.',
        initial: 5,
      },
      {
        type: 'number',
        id: 'scarOn',
        label: 'Chances in 6 of a scar',
        meaning: 'For a unit that is wiped out. With 0, you give every scar yourself.',
        initial: 2,
        min: 0,
        max: 6,
      },
      {
        ...UP_TO_99,
        id: 'scarLasts',
        label: 'Games that a scar lasts',
        meaning: 'With 0, it lasts until you mend it.',
        initial: 0,
      },
      {
        type: 'list',
        id: 'ranks',
        label: 'Ranks',
        noun: 'rank',
        item: [NAME, { type: 'number', id: 'from', label: 'From XP', initial: 0, min: 0, max: 999 }],
        initial: [
          { name: 'Seasoned', from: 4 },
          { name: 'Veteran', from: 10 },
          { name: 'Old guard', from: 20 },
        ],
      },
      {
        type: 'list',
        id: 'honours',
        label: 'Honours',
        meaning: 'An effect that only changes a rule set’s stats, such as “Defence +1”, is applied for you.',
        noun: 'honour',
        item: MARK,
        initial: marks({
          'Steady hands': 'Once a game, roll one of its attack dice again.',
          'Hard to shift': 'Once a game, roll a failed test of its nerve again.',
          Pathfinders: 'Once a game, it ignores rough ground for one move.',
        }),
      },
      {
        type: 'list',
        id: 'scars',
        label: 'Scars',
        noun: 'scar',
        item: MARK,
        initial: marks({
          Footsore: 'Its first move of the game is halved.',
          Rattled: 'It rolls its first passed test of nerve again.',
          'Worn kit': 'Once a game, the enemy may have it roll one attack die again.',
        }),
      },
    ],
  },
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
    text: 'A combatant that loses is knocked out, and rolls for an injury that it takes into its next games.',
    settings: [
      {
        type: 'number',
        id: 'injuryLasts',
        label: 'Games to heal',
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
  if (rule === 'experience') return true;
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
