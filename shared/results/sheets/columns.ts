import { fold } from '../../base/words';
import { MOST_SIDES } from '../records';

const wordsOf = <Role extends string>(roles: Record<Role, string>): Map<string, Role> =>
  new Map(
    Object.entries<string>(roles).flatMap(([role, words]) =>
      words.split('|').map((word) => [word, role as Role]),
    ),
  );

const OF_GAME = wordsOf({
  date: 'date|day|when|played|played on|date played|game date|match date|timestamp|night|datum|fecha',
  game: 'game|system|game system|rules|rule set|ruleset|spiel|jeu',
  mission: 'mission|scenario|battleplan|battle plan|primary mission|szenario',
  event: 'event|tournament|league|campaign|season|competition',
  round: 'round|rd|week|runde',
  winner: 'winner|won by|victor|who won|sieger|gewinner|vainqueur|gagnant|ganador',
  notes: 'notes|note|comments|comment|remarks',
});

const OF_SIDE = wordsOf({
  name: 'player|player name|name|general|commander|coach|spieler|joueur|jugador|p',
  army: 'army|army name|list|force|warband|team|gang|side|armee|ejercito',
  faction: 'faction|race|nation|fraktion',
  score:
    'score|scores|final score|vp|vps|victory points|points|pts|battle points|points scored|total|tds|td|punkte|puntos',
  result:
    'result|outcome|w l|w l d|w d l|wld|wdl|win loss|win lose|win loss draw|ergebnis|resultat|resultado',
});

/** What marks a heading as of one side. Alone, those that are words head the side's players. */
const SIDES = [
  '1|a|one|first|my|me|our|your|own|for|home|attacker|red|white|winner|winning',
  '2|b|two|second|opponents?|opp|oppo|their|enemy|against|vs|versus|away|defender|blue|black|loser|losing|gegner|adversaire',
  ...Array.from({ length: MOST_SIDES - 2 }, (_, at) => String(at + 3)),
].map((marks) => new RegExp(`(?:^| )(?:${marks})(?: s)?(?= |$)`));

export type GameRole = typeof OF_GAME extends Map<string, infer Role> ? Role : never;
type SideRole = typeof OF_SIDE extends Map<string, infer Role> ? Role : never;

export interface Columns {
  game: Partial<Record<GameRole, number>>;
  sides: Partial<Record<SideRole, number>>[];
  /** The sides are headed Winner and Loser. */
  firstWins: boolean;
  /** The second side is headed Opponent, or the like. */
  oneSided: boolean;
}

/** Headings that name no side go to the sides in turn, as in Player, Army, Score, Opponent, Army, Score. */
export function columnsOf(headings: readonly string[]): Columns {
  const folded = headings.map((heading) =>
    fold(
      heading
        .replace(/(?<=.)[([](?!\w[)\]]).*|#(?=\s*\d)/g, '')
        .replace(/(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})|(?<=[a-z])(?=[A-Z]$)/gu, ' '),
    ),
  );
  const firstWins = folded.some((words) => /^(loser|losing player)( name)?$/.test(words));
  const columns: Columns = { game: {}, sides: SIDES.map(() => ({})), firstWins, oneSided: false };
  const unmarked: [SideRole, number][] = [];
  folded.forEach((words, at) => {
    const ofGame = OF_GAME.get(words);
    if (ofGame && !(ofGame === 'winner' && firstWins)) return void (columns.game[ofGame] ??= at);
    if (OF_SIDE.has(words)) return void (words !== 'p' && unmarked.push([OF_SIDE.get(words)!, at]));
    const side = SIDES.findIndex((marks) => marks.test(words));
    if (side < 0 || words.length === 1 || (/^win/.test(words) && !firstWins)) return;
    const rest = words.replace(SIDES[side]!, '').trim();
    const bare = /^(for|against)$/.test(words) && folded.includes('for') ? 'score' : 'name';
    const role = rest ? (OF_SIDE.get(rest) ?? OF_SIDE.get(rest.replace(/^(player|p) /, ''))) : bare;
    // Between the players, a column headed "vs" only says so.
    if (!role || (words === 'vs' && folded.some((other) => /^(player 2|player b|away)$/.test(other)))) return;
    columns.sides[side]![role] ??= at;
    if (/^(opp|enemy|against|vs|versus|gegner|advers)/.test(words)) columns.oneSided = true;
  });
  for (const [role, at] of unmarked) {
    // After Score 1 and Score 2, a column of Points is the size of the game.
    const side = columns.sides.slice(0, 2).find((each) => each[role] === undefined);
    const isSize =
      /^(points|pts|total)$/.test(folded[at]!) &&
      unmarked.some(([same, other]) => same === role && folded[other] !== folded[at]);
    if (side && !isSize) side[role] = at;
  }
  columns.sides.length = Math.max(2, columns.sides.findLastIndex(isSide) + 1);
  return columns;
}

export function isSide({ name, army, faction }: Columns['sides'][number]): boolean {
  return (name ?? army ?? faction) !== undefined;
}

export function knownColumns({ game, sides }: Columns): Set<number> {
  return new Set([game, ...sides].flatMap((roles) => Object.values(roles)));
}
