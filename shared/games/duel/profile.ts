import { accepts, describeAccepted, type Field } from '../../base/fields';
import type { Assessment, CardFace, Warning } from '../../rules/rule-set';
import { CLASS_IDS, CLASSES, isClass } from './classes';
import { combatantOf, has, playable, type DuelStats } from './combatant';
import { allowanceOf } from './movement';
import { statLimits, type DuelOptions } from './options';
import { isSpecialRule, SPECIAL_RULE_IDS, SPECIAL_RULES, type SpecialRule } from './special-rules';

/** A warning, with the few words that stand for it on a card. */
type Fault = Warning & { flag: string };

const NUMBER_STATS = ['speed', 'attack', 'defence', 'health'] as const;

export function duelFields(options: DuelOptions): Field[] {
  const [min, max] = statLimits(options);
  const stat = { type: 'number', initial: Math.min(Math.max(3, min), max), min, max } as const;
  const { startingHealth, healthPerPoint } = options;
  return [
    {
      ...stat,
      id: 'speed',
      label: 'Speed',
      short: 'SP',
      aliases: ['SP'],
      meaning: 'Squares that it moves in a turn.',
    },
    {
      ...stat,
      id: 'attack',
      label: 'Attack',
      short: 'AT',
      aliases: ['AT'],
      meaning: 'Dice that it throws to hit.',
    },
    {
      ...stat,
      id: 'defence',
      label: 'Defence',
      short: 'DF',
      aliases: ['DF', 'Defense'],
      meaning: 'What a damage die must beat.',
    },
    {
      type: 'number',
      id: 'health',
      label: 'Health',
      short: 'HL',
      aliases: ['HL', 'HP'],
      meaning: `Damage that knocks it out. Every ${healthPerPoint} given up adds a point to the budget.`,
      initial: startingHealth,
      min: 1,
      max: startingHealth,
    },
    {
      type: 'pick',
      id: 'class',
      label: 'Class',
      initial: 'fighter',
      choices: CLASS_IDS.map((id) => ({
        id,
        label: CLASSES[id].name,
        aliases: [CLASSES[id].alias],
        meaning: `Range ${options[`${id}Range`]}, hits on ${options[`${id}HitsOn`]}+.`,
      })),
    },
    {
      type: 'set',
      id: 'rules',
      label: 'Special rules',
      short: 'Rules',
      aliases: ['Rules', 'Special', 'Specials'],
      meaning: `Each costs ${options.ruleCost}.`,
      initial: [],
      choices: SPECIAL_RULE_IDS.map((id) => ({
        id,
        label: SPECIAL_RULES[id].name,
        meaning: SPECIAL_RULES[id].text,
      })),
    },
  ];
}

function rulesOf(stats: DuelStats): SpecialRule[] {
  return [...new Set(stats.rules.filter(isSpecialRule))];
}

function priceOf(
  stats: DuelStats,
  options: DuelOptions,
): { cost: number; budget: number; working: string[] } {
  const { speed, attack, defence, health } = combatantOf(stats, options);
  const rules = rulesOf(stats).length;
  const givenUp = Math.max(options.startingHealth - health, 0);
  const earned = Math.floor(givenUp / options.healthPerPoint);
  const won = stats.earned ?? 0;
  const budget = options.budget + earned + won;
  const extras = [
    ...(givenUp > 0 ? [`${earned} for ${givenUp} Health given up`] : []),
    ...(won > 0 ? [`${won} earned in the campaign`] : []),
  ];
  const working = [
    `Speed ${speed} + Attack ${attack} + Defence ${defence} = ${speed + attack + defence}`,
    `${rules} special ${rules === 1 ? 'rule' : 'rules'} × ${options.ruleCost} = ${rules * options.ruleCost}`,
    `Budget ${options.budget}${extras.length > 0 ? ` + ${extras.join(' + ')} = ${budget}` : ''}`,
  ];
  return { cost: speed + attack + defence + rules * options.ruleCost, budget, working };
}

function faultsOf(stats: DuelStats, options: DuelOptions): Fault[] {
  const faults: Fault[] = [];
  const flag = (rule: string, flag: string, text: string): void => {
    faults.push({ level: 'illegal', rule, flag, text });
  };

  const { cost, budget } = priceOf(stats, options);
  if (cost > budget) {
    const remedy = 'Lower a stat, drop a special rule or give up Health.';
    flag(
      'over-budget',
      `${cost - budget} over budget`,
      `Costs ${cost} of ${budget}: ${cost - budget} over budget. ${remedy}`,
    );
  }
  const fields = duelFields(options);
  for (const id of NUMBER_STATS) {
    const field = fields.find((candidate) => candidate.id === id)!;
    if (accepts(field, stats[id])) continue;
    const text = `${field.label} is ${stats[id]}, and must be ${describeAccepted(field)}. It plays as ${playable(stats[id])}.`;
    flag(id === 'health' ? 'health-limits' : 'stats', `${field.label} out of range`, text);
  }
  if (!isClass(stats.class)) {
    flag(
      'classes',
      'Unknown class',
      `"${stats.class}" is not a class, so it plays as a Fighter. Pick a class.`,
    );
  }
  stats.rules.forEach((id, index) => {
    if (!isSpecialRule(id)) {
      flag('special-rules', 'Unknown rule', `"${id}" is not a special rule, and does nothing. Remove it.`);
    } else if (stats.rules.indexOf(id) < index) {
      flag(
        'special-rules',
        'Repeated rule',
        `${SPECIAL_RULES[id].name} is repeated, and counts once. Remove one.`,
      );
    }
  });
  return faults;
}

/** What the ruling on Rushdown means for a combatant that fights from a distance. */
function rushdownRuling(stats: DuelStats, options: DuelOptions): string | null {
  if (!has(stats, 'rushdown') || combatantOf(stats, options).range === 1) return null;
  return options.rangedRushdown === 'charge'
    ? 'It charges into contact whenever that earns a Rushdown die.'
    : 'It never steps into contact, so its Rushdown does nothing.';
}

export function assessCombatant(stats: DuelStats, options: DuelOptions): Assessment {
  const warnings = faultsOf(stats, options).map(({ level, rule, text }): Warning => ({ level, rule, text }));
  const ruling = rushdownRuling(stats, options);
  if (ruling && options.rangedRushdown === 'off') {
    const text = `${ruling} Drop the rule, or let it charge by a house rule.`;
    warnings.push({ level: 'note', rule: 'ranged-rushdown', text });
  }
  return { ...priceOf(stats, options), warnings };
}

/** A build in two phrases: "SP 2 · AT 4 · DF 3 · HL 10" and "Shooter, Skilled". */
export function describeBuild(stats: DuelStats, options: DuelOptions): [string, string] {
  const combatant = combatantOf(stats, options);
  const { speed, attack, defence, health } = combatant;
  const words = [CLASSES[combatant.class].name, ...rulesOf(stats).map((id) => SPECIAL_RULES[id].name)];
  return [`SP ${speed} · AT ${attack} · DF ${defence} · HL ${health}`, words.join(', ')];
}

export function combatantCard(name: string, stats: DuelStats, options: DuelOptions): CardFace {
  const combatant = combatantOf(stats, options);
  const { cost, budget } = priceOf(stats, options);
  const { name: className } = CLASSES[combatant.class];
  const rules: CardFace['rules'] = [
    {
      term: className,
      text: `Range ${combatant.range}, hits on ${combatant.hitsOn}+. Moves ${allowanceOf(combatant)}.`,
      source: 'author',
    },
  ];
  for (const id of rulesOf(stats)) {
    rules.push({ term: SPECIAL_RULES[id].name, text: SPECIAL_RULES[id].text, source: 'author' });
  }
  const ruling = rushdownRuling(stats, options);
  if (ruling) rules.push({ term: 'Rushdown at range', text: ruling, source: 'ruling' });
  return {
    name,
    subtitle: className,
    cost: `${cost} of ${budget} points`,
    flags: [...new Set(faultsOf(stats, options).map(({ flag }) => flag))],
    stats: [
      { label: 'Speed', value: String(combatant.speed) },
      { label: 'Attack', value: String(combatant.attack) },
      { label: 'Defence', value: String(combatant.defence) },
      { label: 'Health', value: String(combatant.health) },
    ],
    tables: [],
    rules,
    tracks: [{ label: 'Health', boxes: combatant.health }],
  };
}
