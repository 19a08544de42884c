const STAGES = ['on sprue', 'built', 'primed', 'WIP', 'painted', 'based but unpainted'];

/** A sheet with the columns that a careful collector keeps. */
export function sheetOf(rows: number) {
  const row = (n: number) =>
    `Regiment ${n},Army ${n % 90},Maker ${n % 40},28mm,${(n % 36) + 1},${STAGES[n % 6]},Box ${n % 300},` +
    `£${n % 50}.50,20${10 + (n % 15)}-03-14,"Flags by hand, ${n % 7} bent"`;
  const header = 'Name,Army,Maker,Scale,Qty,Status,Box,Price,Bought,Notes';
  return [header, ...Array.from({ length: rows }, (_, n) => row(n))].join('\n');
}

/** A club's games, ten a week, among 63 players. */
export function resultSheetOf(games: number) {
  const rows = Array.from({ length: games }, (_, at) => {
    const day = new Date(Date.UTC(2015, 0, 1 + 7 * Math.floor(at / 10))).toISOString().slice(0, 10);
    return `${day},Player ${at % 40},${at % 97},Player ${40 + (at % 23)},${at % 89}`;
  });
  return ['Date,Player 1,Score 1,Player 2,Score 2', ...rows].join('\n');
}

/** Paints that are in no maker's list, so that each is looked for in vain. */
export function paintSheetOf(paints: number) {
  const row = (n: number) =>
    `Maker ${n % 12},Shade ${n},#${((n * 7919) % 2 ** 24).toString(16).padStart(6, '0')},${n % 5 ? 'full' : 'low'}`;
  return ['Brand,Paint,Hex,Stock', ...Array.from({ length: paints }, (_, n) => row(n))].join('\n');
}
