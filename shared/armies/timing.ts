// Reads when a rule is used from its words. No game is named: these are the words that games share.
import type { Ability } from '../engine/datasheet';

/** The parts of a game, in the order in which games have them. Each has a name for data that gives it none. */
export const STAGES = {
  before: 'Before the battle',
  round: 'Start of the round',
  start: 'Start of the turn',
  priority: 'Priority',
  strategy: 'Strategy',
  command: 'Command',
  move: 'Movement',
  magic: 'Magic',
  shoot: 'Shooting',
  charge: 'Charging',
  fight: 'Close combat',
  morale: 'Morale',
  other: 'When activated',
  end: 'End of the turn',
  attack: 'When attacking',
  defend: 'When attacked',
  always: 'At any time',
};

export type Stage = keyof typeof STAGES;

/** A phase that a rule names, and what it calls it: "Hero phase". */
export interface Named {
  stage: Stage;
  name: string;
}

const PHASE_WORDS: [Stage, RegExp][] = [
  ['before', /^deployment$/],
  ['start', /^start( of turn)?$/],
  ['priority', /^(priority|initiative)$/],
  ['strategy', /^strategy$/],
  ['command', /^(command|hero|orders?)$/],
  ['move', /^(move|movement)$/],
  ['magic', /^(psychic|magic)$/],
  ['shoot', /^(shoot|shooting)$/],
  ['charge', /^charge$/],
  ['fight', /^(fight|combat|assault|melee)$/],
  ['morale', /^(morale|battle-?shock)$/],
  ['other', /^(firefight|action|activation)$/],
  ['end', /^end$/],
];

const PHASE = /\b(?:([a-z-]{3,12}) (?:or|and) (?:the )?)?(start of turn|[a-z-]{3,12}) (sub-)?phases?\b/gi;

/** "your Movement or Charge phase" names two. */
export function phasesNamedIn(text: string): Named[] {
  return [...text.matchAll(PHASE)].flatMap(([, first = '', second = '', sub = '']) =>
    [first, second].flatMap((written) => {
      const word = written.toLowerCase();
      const [stage] = PHASE_WORDS.find(([, words]) => words.test(word)) ?? [];
      return stage
        ? { stage, name: `${word[0]!.toUpperCase()}${word.slice(1)} ${sub.toLowerCase()}phase` }
        : [];
    }),
  );
}

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');

/** Times that are stated outright, but are no phase. */
const TIMES: [Stage, RegExp][] = [
  [
    'before',
    anyOf(
      /\b(start|beginning) of the (battle|game)\b(?! round)|start of the first battle round/,
      /\bbefore (the (battle|game|first turn)|(armies are )?deploy)|\b(during|after) (deployment|army selection)/,
      /\bdeclare battle formations|can be attached to|(is|are) set up during/,
    ),
  ],
  ['round', /\b(start|beginning) of (the|each|any|every) (battle round|round|turning point)/gi],
  ['start', /\b(start|beginning) of ([\w’']{1,10} ){1,3}turn\b/gi],
  ['end', /\bend of ([\w’']{1,10} ){1,3}(turn|round)\b/gi],
];

/** Spells that are cast when their type says, in games with no phase for magic. */
const SPELL_TYPES: [Stage, RegExp][] = [
  ['strategy', /\bType: (Hex|Enchantment)\b/],
  ['move', /\bType: Conveyance\b/],
  ['shoot', /\bType: Magic(al)? (Missile|Vortex)\b/i],
  ['fight', /\bType: Assailment\b/],
];

const SHOOTING_OR_FIGHTING = anyOf(
  /\b(missile|ranged|shooting( attacks?)?|fire group) (and|or) (melee|combat|initiative step|strike group)\b/,
  /\bfights in combat or\b/,
);

/** What a rule is about, where it does not say when. The one that is spoken of first decides. */
const SUBJECTS: [Stage, RegExp][] = [
  [
    'defend',
    anyOf(
      /(\w{1,8} rolls? for )?(\w{1,8} )?attacks? ([\w -]{0,50} that |that )?targets? (this|(a )?friendly|the bearer)/,
      /\ban attack targets|(when targeting|that targets) a unit that includes any models with (this|the \w+ type)|last hull point/,
      /attacks? directed against|invulnerable save|\bward (save|roll|of)|feel no pain|armour value/,
      /\b(suffers? damage|loses? a wound|(you|is) allocated? (a|an unsaved) (mortal )?wound|less damage)/,
      /\b(model|operative|unit) is (destroyed|incapacitated)(?=,)|to their defence|the defence characteristic|\bfrom (partial|cover)/,
    ),
  ],
  ['magic', /\b(cast(ing|s)?|chanting|unbind\w{0,3}|dispel\w{0,4}|spells?|psychic test)\b/gi],
  ['always', /\bvictory points\b/gi],
  [
    'charge',
    anyOf(
      /\bcharge (rolls?|move|range|reaction|ability|action|sub-phase)|\b(declares? a|first|to|still) charge\b/,
      /\bdisembark and charge|\bcharges\b/,
    ),
  ],
  [
    'shoot',
    /\b(shoot(s|ing)?|ranged (weapons?|attacks?)|missile weapons?|volley|blast marker|template|overwatch)\b/gi,
  ],
  [
    'fight',
    anyOf(
      /\b(melee|(a|the|to) fight|fights|fighting|challenges?|duel roll|making strikes|pile[ -]in|pursue|supporting attacks)\b/,
      /\b(combat (attacks?|result|resolution|weapons?)|(close|engaged in|made in|round of( any)?) combat)\b|^in combat|rank bonus/,
    ),
  ],
  [
    'morale',
    /\b(battle-?shock|morale|panic|break) (tests?|checks?|rolls?)\b|\bfear, panic|\btheir leadership\b/gi,
  ],
  [
    'move',
    anyOf(
      /\b(normal move|(advance|run) rolls?|falls? back|(dis)?embark\w{0,3}|deep strike|march(ed)?|movement)\b/,
      /\b((unit|model|it) moves|(can|may|to) move|adopt an? [\w ]{1,12} formation|in reserves?)\b/,
    ),
  ],
  ['other', /\bis activated\b|\bduring [\w’' ]{1,20} activation\b/gi],
  [
    'attack',
    anyOf(
      /\b(makes?|making) (an )?attacks?\b|\battacks? (is |are )?made\b|\battacks characteristic/,
      /\b(hit|wound) (rolls?|tests?)\b|\brolls? to (hit|wound)\b/,
    ),
  ],
];

/** What speaks of a time at which the rule is not used: how long it lasts, what it is like, what went before. */
const ASIDES = anyOf(
  /\b(until|for the (rest|remainder) of|as if|(and )?cannot declare|before your next)\b[^,.:;\n]{0,120}/,
  /\b(previous|preceding|last) (\w{1,12} ){1,2}phase|\b(made|makes) a charge move|\b(does not move|did not use)[^,.]{0,60}/,
  /\([^()]{0,300}\)|\n(Keywords|Unlock Condition): .*/,
);

/** A sentence that only says where the rule's name is written. */
const PREAMBLE =
  /\b(are known as|listed in their abilities|following rules apply|varies from model to model)\b/i;

export function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!]["”]?) (?=[A-Z])|\n/)
    .filter((sentence) => sentence.trim() !== '' && !PREAMBLE.test(sentence));
}

/** The data's own timing field, which a datasheet gives under its label. */
export const TIMING =
  /(?<=^|[.”"] |\n)(?:Timing|Trigger|When): ([^\n]{1,400}?)\.?(?: (?=(?<=\. )[A-Z][\w ]{1,20}: )|\n|$)/;

export const timingOf = ({ text }: Ability): string => TIMING.exec(text)?.[1] ?? '';

function statedIn(words: string): Stage[] {
  const named = phasesNamedIn(words).map(({ stage }) => stage);
  // "The Charge sub-phase of the Assault phase" is one time, and not two.
  if (named.length > 0) return /sub-phase of/i.test(words) ? named.slice(0, 1) : named;
  return TIMES.flatMap(([stage, pattern]) => (words.search(pattern) >= 0 ? stage : []));
}

function subjectOf(words: string): Stage[] {
  if (words.search(SHOOTING_OR_FIGHTING) >= 0) return ['attack'];
  const found = SUBJECTS.map(([stage, pattern]) => ({ stage, at: words.search(pattern) })).filter(
    ({ at }) => at >= 0,
  );
  // Nearly every rule of shooting or fighting speaks of attacks too, and often first.
  const exact = found.filter(({ stage }) => stage !== 'attack');
  return (exact.length > 0 ? exact : found)
    .toSorted((a, b) => a.at - b.at)
    .slice(0, 1)
    .map(({ stage }) => stage);
}

/** A sentence that opens with a time begins another use of the rule. */
const OPENS_WITH_A_TIME =
  /^(?:[-•■] ?)?(?:(?:If|In addition|Once per \w{1,8}), )?(?:at the (?:start|end)|in|during) [^,]{1,60},/i;
/** What a long rule says after this many sentences is about its exceptions. */
const TELLING = 4;

/** When a rule is used, by its timing field or else by its words. Nothing, if they do not say. */
export function stagesOf(ability: Ability): Stage[] {
  const { text, kind = '' } = ability;
  const timing = timingOf(ability);
  const sentences = sentencesOf(text.replace(TIMING, '').replace(ASIDES, '')).map((each) => each.trim());
  const [first = '', ...rest] = sentences.slice(0, TELLING);
  const byTiming = [statedIn(timing), subjectOf(timing)].find(({ length }) => length > 0);
  if (byTiming) return byTiming;
  if (/spell|psychic power|magical power|prayer/i.test(kind))
    return [SPELL_TYPES.find(([, type]) => type.test(text))?.[0] ?? 'magic'];
  if (/\bactions?$/i.test(kind)) return ['other'];
  const again = sentences.flatMap((sentence) => statedIn(OPENS_WITH_A_TIME.exec(sentence)?.[0] ?? ''));
  const readings = [first, ...rest].flatMap((sentence) => [statedIn(sentence), subjectOf(sentence)]);
  return [...new Set([...(readings.find(({ length }) => length > 0) ?? []), ...again])];
}

const ONCE_A_GAME = /\b(once (per|a|each|during the|in the) (battle|game)(?! (round|turn))|one use only)\b/i;

export const isOnceAGame = (ability: Ability): boolean =>
  ONCE_A_GAME.test(timingOf(ability) || ability.text.replace(/\([^()]{30,300}\)/g, ''));
