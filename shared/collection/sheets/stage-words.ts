import { fold } from '../../base/words';
import type { Ownership } from '../entry';

export interface StageMeaning {
  painted: boolean;
  /** How far along it is, from 0 to 100. */
  rank: number;
  /** Whether it is a word for a stage at all. */
  known: boolean;
  /** False where `painted` is a guess. */
  sure: boolean;
}

const FINISHED = '(painted|done|finished|completed?)';

/** The first that matches has it, so that "based but unpainted" and "assembly done" are not painted. */
const MEANINGS: [RegExp, number][] = [
  [
    new RegExp(
      `\\b(part|partly|partial|partially|half|semi|nearly|almost|mostly|some|being|\\d\\d?%) ?${FINISHED}`,
    ),
    50,
  ],
  [
    /\b(wip|w i p|in progress|on the (painting )?(table|desk|bench)|unfinished|incomplete|en cours|in arbeit)\b/,
    50,
  ],
  [/\b(stripp(ed|ing)|to strip|needs? (a )?(re ?)?paint|to (be )?re ?paint)/, 15],
  [
    new RegExp(
      `\\b(un|non|not|never) ?(yet |fully |quite |been )?(${FINISHED}|started)|\\b(no|to( be)?|for|awaiting) paint|\\bto ?do\\b|\\bto (be )?${FINISHED}|non peint|unbemalt|sin pintar`,
    ),
    10,
  ],
  [
    /\b(pre ?)?painted\b|\b(table ?(top)?|battle|parade|game) ?(ready|standard)|^tabletop$|\b(peinte?s?|bemalt|pintad[oa]s?|dipint[oi]|geverfd)\b/,
    80,
  ],
  [
    /\b(base ?coat(ed)?|block(ed|ing)|washed|shaded|highlight(ed|ing)|started|painting|partial|partly|half)\b/,
    50,
  ],
  [
    /\b(un ?|not )(built|assembled|made|opened|primed)|\b(nib|bnib|nos|nip|nis|sprues?|boxed|in (the )?(box|bag|blister|shrink)|blister|shrink ?wrap(ped)?|new|pile of shame|backlog)\b/,
    0,
  ],
  [/\b(prim(ed|er|ing)|under ?coat(ed)?|sprayed|zenithal|grundiert)\b/, 40],
  [/\b(built|assembl(ed|y)|made|glued|cleaned|prepped|printed|magneti[sz]ed|converted|gebaut)\b/, 30],
  [/\b(bare|raw|gr[ae]y|metal|plastic|resin|untouched|none|no|sealed)\b/, 5],
  [/\b(varnished|done|finished|completed?|fertig|fini|termine|yes)\b/, 90],
];

/** The highest rank of figures on which no work has been done. */
export const UNTOUCHED = 10;
const PAINTED_FROM = 80;

export function readStageWord(word: string): StageMeaning {
  const words = fold(word.slice(0, 200));
  const rank = MEANINGS.find(([pattern]) => pattern.test(words))?.[1];
  if (rank !== undefined) return { rank, painted: rank >= PAINTED_FROM, known: true, sure: true };
  // Most people base last, but many do it first.
  if (/(?<!not )\b(based|flocked)\b/.test(words))
    return { rank: 85, painted: true, known: true, sure: false };
  return { rank: 50, painted: false, known: false, sure: false };
}

const OWNERSHIP_WORDS: [RegExp, Ownership][] = [
  [
    /^(wish ?list|wish|wished( for)?|want(ed|s)?( list)?|to buy|shopping list|not owned|need to buy)$/,
    'wished',
  ],
  [/^(on order|ordered|pre ?order(ed)?|in the (post|mail)|in transit|awaiting delivery)$/, 'ordered'],
  [/^(sold|traded|gifted|given away|gave away|swapped)( (?!by |from |to me).*)?$/, 'sold'],
  [/^(owned|own|have|got|in collection)$/, 'owned'],
];

export function readOwnership(word: string): Ownership | undefined {
  const words = fold(word.slice(0, 200));
  return OWNERSHIP_WORDS.find(([pattern]) => pattern.test(words))?.[1];
}
