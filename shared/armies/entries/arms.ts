// What a name says of how its troops fight.
import { fold } from '../../base/words';

export type Arm = 'guns' | 'foot' | 'horse';

const anyOf = (words: string): RegExp => new RegExp(`\\b(${words})s?\\b`);

const LIGHT_HORSE = anyOf(
  'light (horse(m[ae]n)?|dragoon)|(horse|mounted) (archer|bowm[ae]n|javelinm[ae]n)|hussard?|husaren|cossack|' +
    'chevau ?leger|chevaux ?leger|jinete|stradiot|hobilar',
);

/** The first that matches has it, so that horse artillery are guns, and dismounted dragoons are foot. */
const ARMS: [Arm, RegExp][] = [
  [
    'guns',
    anyOf(
      'artiller(y|ie|ia|ym[ae]n)|batter(y|ie)|(?<!machine )gun(ner)?|cannon|howitzer|mortar|licorne|\\d* ?(pounder|pdr)|rha',
    ),
  ],
  ['foot', anyOf('foot|infantry(m[ae]n)?|infanterie|battalion|dismounted|a pied|zu fuss')],
  ['horse', LIGHT_HORSE],
  [
    'horse',
    anyOf(
      'horse(m[ae]n)?|cavalry(m[ae]n)?|cavalerie|kavallerie|mounted|a cheval|zu pferde?|squadron|dragoon|dragoner|' +
        'cuirassier|kurassiere?|carabinier|lancer|lancier|uhlan|uh?lanen|mamel[ou]+ke?|gendarme|reiter|knight|' +
        'cataphract|equite|yeomanry|life guard|scots grey|chasseurs? d afrique',
    ),
  ],
];

export function armOf(name: string): Arm | undefined {
  const words = fold(name).replaceAll('ß', 'ss');
  return ARMS.find(([, pattern]) => pattern.test(words))?.[0];
}

export const isLightHorse = (name: string): boolean => LIGHT_HORSE.test(fold(name));
