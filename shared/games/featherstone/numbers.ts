/** What kind of number an option is, and so what it may be set to. */
export const KINDS = {
  inches: { min: 0, max: 120, step: 0.5, suffix: '″' },
  points: { min: 0, max: 50, step: 0.5 },
  /** A 7 never succeeds. */
  score: { min: 1, max: 7, suffix: '+' },
  modifier: { min: 0, max: 6 },
  count: { min: 1, max: 50 },
  few: { min: 1, max: 6 },
  percent: { min: 1, max: 100, suffix: '%' },
};

/** `rule` is the statement of the reference that the number belongs to. Ours are marked `ruling`. */
export type Described = [
  label: string,
  kind: keyof typeof KINDS,
  group: string,
  rule: string,
  ours?: 'ruling',
];

/** The columns of the tables of troops, weapons and range bands. */
export const COLUMNS = {
  move: ['move', 'inches', 'Troops', 'moves'],
  value: ['melee value', 'points', 'Troops', 'values'],
  save: ['melee save', 'score', 'Troops', 'saves'],
  firingMove: ['move and still fire', 'inches', 'Special troops', 'moves'],
  walk: ['walk', 'inches', 'Special troops', 'moves'],
  gallop: ['gallop', 'inches', 'Special troops', 'moves'],
  offRoad: ['move off the road', 'inches', 'Special troops', 'moves'],
  shieldedValue: ['melee value with shields', 'points', 'Special troops', 'values'],
  standingShots: ['shots when standing', 'few', 'Special troops', 'archers'],
  ownDice: ['melee dice', 'few', 'Special troops', 'beast-dice'],
  knockOut: ['knocked out by a gun on', 'score', 'Special troops', 'shell', 'ruling'],
  short: ['short', 'inches', 'Weapons', 'ranges'],
  medium: ['medium', 'inches', 'Weapons', 'ranges'],
  long: ['long', 'inches', 'Weapons', 'ranges'],
  range: ['range', 'inches', 'Weapons', 'weapons'],
  needs: ['needs', 'score', 'Weapons', 'weapons'],
  needsInCover: ['against cover', 'score', 'Weapons', 'weapons'],
  disc: ['disc', 'inches', 'Discs', 'weapons'],
  off: ['off each die', 'modifier', 'Range bands', 'volley'],
  hitsOn: ['hits on', 'score', 'Range bands', 'archery'],
  savesOn: ['saves on', 'score', 'Range bands', 'archery'],
} satisfies Record<string, Described>;

/** The numbers that stand in no table. A period gives values to those that it uses. */
export const NUMBERS = {
  dayTurns: ['Turns in a day', 'count', 'The turn', 'day'],
  nightTurns: ['Turns in a night', 'count', 'The turn', 'day'],
  groupPoints: ['Points in a group', 'count', 'Special troops', 'groups'],
  gunCrew: ['Crew of a gun', 'count', 'Special troops', 'crews', 'ruling'],
  roadBonus: ['Road bonus', 'inches', 'Ground', 'roads'],
  roughShare: ['Share of a move left in rough ground', 'percent', 'Ground', 'moves'],
  obstacleCost: ['Cost of a wall, ditch or hedge', 'inches', 'Ground', 'moves'],
  fireGroup: ['Figures to a die of fire', 'count', 'Fire', 'fire-dice'],
  beastShotOn: ['A hit kills an elephant or chariot on', 'score', 'Fire', 'beast-hits'],
  stampedeOn: ['A hit stampedes an elephant on', 'score', 'Fire', 'beast-hits'],
  cannonDice: ['Dice of a cannon shot', 'few', 'Fire', 'cannon'],
  gunHitOn: ['A gun hits a gun on', 'score', 'Fire', 'gun-duel'],
  gunCover: ['Penalty against a gun under cover', 'modifier', 'Fire', 'gun-duel'],
  gunKnockedOutOn: ['A hit knocks a gun out on', 'score', 'Fire', 'gun-duel'],
  crewKilledOn: ['A hit kills one of its crew on', 'score', 'Fire', 'gun-duel'],
  batteryHitOn: ['Counter-battery fire is on target on', 'score', 'Fire', 'counter-battery'],
  batteryKnockedOutOn: ['Counter-battery fire knocks out on', 'score', 'Fire', 'counter-battery'],
  softKnockOut: ['A gun knocks out anything but a tank on', 'score', 'Fire', 'shell', 'ruling'],
  killGroup: ['Infantry removed by a success', 'count', 'Fire', 'modern-kill', 'ruling'],
  contact: ['Reach of a melee', 'inches', 'Melee', 'contact'],
  meleeGroup: ['Figures or points to a melee die', 'count', 'Melee', 'melee-dice'],
  shock: ['Shock bonus', 'modifier', 'Melee', 'shock'],
  beastBonus: ['Bonus of an elephant or chariot', 'modifier', 'Melee', 'beast-dice'],
  pipsToKill: ['Pips to a kill', 'few', 'Melee', 'kills'],
  beastSlainOn: ['A kill destroys an elephant or chariot on', 'score', 'Melee', 'beast-kills'],
  fallBack: ['The loser falls back', 'inches', 'Melee', 'fall-back'],
  commanderDice: ['Dice for a commander', 'modifier', 'Melee', 'melee-dice'],
  kingDice: ['Dice for a king', 'modifier', 'Melee', 'melee-dice'],
  meleeNeeds: ['A melee die knocks out on', 'score', 'Melee', 'melee-dice'],
  meleeNeedsInCover: ['A melee die against cover knocks out on', 'score', 'Melee', 'melee-dice'],
  standOn: ['Charged infantry stand on', 'score', 'Charges', 'stand'],
  standUphill: ['Bonus to stand against an uphill charge', 'modifier', 'Charges', 'stand'],
  refuseUpTo: ['Cavalry refuse on up to', 'modifier', 'Charges', 'refuse'],
  refuseUphillUpTo: ['Cavalry refuse uphill on up to', 'modifier', 'Charges', 'refuse'],
  impetusSave: ['Save against impetus', 'score', 'Charges', 'impetus'],
  moraleLoss: ['Loss in one turn that calls for a test', 'percent', 'Morale', 'morale'],
  moraleStrength: ['Strength under which a lost melee calls for a test', 'percent', 'Morale', 'morale'],
  englishBonus: ['Bonus of the English', 'modifier', 'Morale', 'morale'],
  englishOdds: ['The English keep it at odds up to 1 to', 'few', 'Morale', 'morale'],
  moraleOn: ['A group holds on', 'score', 'Morale', 'morale-test', 'ruling'],
} satisfies Record<string, Described>;

export type Column = keyof typeof COLUMNS;
export type NumberId = keyof typeof NUMBERS;
