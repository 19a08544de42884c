/** Each text is short enough for a card, and says all that is needed to play the rule. */
export const SPECIAL_RULES = {
  skilled: { name: 'Skilled', text: 'Adds 1 to its hit dice.' },
  dodger: { name: 'Dodger', text: 'Takes 1 from hit dice thrown at it.' },
  strong: { name: 'Strong', text: 'Adds 1 to its damage dice.' },
  tough: { name: 'Tough', text: 'Takes 1 from damage dice thrown at it.' },
  swift: { name: 'Swift', text: 'Moves twice its Speed. Chooses who starts, unless both are Swift.' },
  brutal: { name: 'Brutal', text: 'A natural 6 to damage deals 2.' },
  explosive: { name: 'Explosive', text: 'A natural 6 to hit gives 3 damage dice, not 1.' },
  vampiric: { name: 'Vampiric', text: 'Throw a die for each damage dealt: every 6 restores 1 lost Health.' },
  knockback: {
    name: 'Knockback',
    text: 'Throw a die for each damage dealt: every 5+ drives the opponent back a square.',
  },
  poison: {
    name: 'Poison',
    text: 'After dealing damage, throw a die: a 6 poisons the opponent, who then starts each turn by losing 1 Health on 3+.',
  },
  stun: { name: 'Stun', text: 'After dealing damage, throw a die: a 6 costs the opponent its next turn.' },
  rushdown: {
    name: 'Rushdown',
    text: 'On stepping next to the opponent, gains a hit die for each square of its move left over.',
  },
  counter: {
    name: 'Counter',
    text: 'Every damage die thrown at it that comes to 1 or less costs the attacker 1 Health.',
  },
} as const;

export type SpecialRule = keyof typeof SPECIAL_RULES;

export const SPECIAL_RULE_IDS = Object.keys(SPECIAL_RULES) as SpecialRule[];

export function isSpecialRule(id: string): id is SpecialRule {
  return Object.hasOwn(SPECIAL_RULES, id);
}
