import type { Field } from '../base/fields';
import { nameOf } from '../base/names';
import { squash } from '../base/words';
import type { Force, Unit } from '../engine/setup';
import type { RuleSet } from '../rules/rule-set';
import type { Condition } from './condition';
import { outcomeFor, partyOf, unitKey, type Fight, type Party } from './fights';
import type { CampaignOptions } from './options';

/** One that can gain experience, and how it came out of a fight. */
export interface Service {
  party: Party;
  kills: number;
  fell: boolean;
}

/** The key under which a unit's gains are kept. One of a stable has its own, as it fights alone. */
export function bearerKey(rules: RuleSet, force: Force, unit: Unit): string {
  if (rules.army.shape === 'stable') return partyOf(rules, { ...force, name: unit.name, units: [unit] }).key;
  return unitKey(partyOf(rules, force).key, unit.from ?? unit.id);
}

/** An army's units are known only from a game in the tracker. */
export function servedIn(rules: RuleSet, fight: Fight, side: number): Service[] {
  const party = fight.sides[side]!;
  if (rules.army.shape === 'stable')
    return [{ party, kills: Number(fight.winner === side), fell: fight.winner === 1 - side }];
  return (outcomeFor(fight, side)?.units ?? []).map(({ id, name, kills, wiped = false }) => ({
    party: { ...party, key: unitKey(party.key, id), id, name },
    kills,
    fell: wiped,
  }));
}

/** Kills add up from one fight to the next, so `before` is how many it had. */
export function experienceFor(
  { kills, fell }: Service,
  won: boolean,
  before: number,
  options: CampaignOptions,
): number {
  const { forFighting, forWinning, forSurviving, killsPerPoint } = options;
  const forKills =
    killsPerPoint && Math.floor((before + kills) / killsPerPoint) - Math.floor(before / killsPerPoint);
  return forFighting + (won ? forWinning : 0) + (fell ? 0 : forSurviving) + forKills;
}

function ranksReached(experience: number, { ranks }: CampaignOptions): CampaignOptions['ranks'] {
  return ranks.filter(({ from }) => from <= experience).sort((a, b) => a.from - b.from);
}

export function rankAt(experience: number, options: CampaignOptions): string {
  const rank = ranksReached(experience, options).at(-1);
  return rank ? nameOf(rank) : '';
}

/** Each rank that takes any experience brings one. */
export function honoursDue({ experience, honours }: Condition, options: CampaignOptions): number {
  const earned = ranksReached(experience, options).filter(({ from }) => from > 0).length;
  return Math.max(0, earned - honours.filter(({ extra }) => !extra).length);
}

/** What an effect adds to numeric stats, if that is all that it says: "Defence −1", or "+1 Attack, +2 Health". */
export function changesIn(text: string, fields: readonly Field[]): Record<string, number> {
  const changes: Record<string, number> = {};
  for (const phrase of text.replace(/\.$/, '').split(/[,;]| and /)) {
    const [amount = '', sign, size] = /([-+−–]) ?(\d{1,3})["″]?/.exec(phrase) ?? [];
    const named = squash(phrase.replace(amount, ' ').replace(/\bto\b/, ''));
    const field = fields.find(
      ({ type, label, short = label, aliases = [] }) =>
        type === 'number' && [label, short, ...aliases].some((name) => squash(name) === named),
    );
    if (!size || !field) return {};
    changes[field.id] = (changes[field.id] ?? 0) + (sign === '+' ? 1 : -1) * Number(size);
  }
  return changes;
}
