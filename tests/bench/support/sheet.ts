const STAGES = ['on sprue', 'built', 'primed', 'WIP', 'painted', 'based but unpainted'];

/** A sheet with the columns that a careful collector keeps. */
export function sheetOf(rows: number) {
  const row = (n: number) =>
    `Regiment ${n},Army ${n % 90},Maker ${n % 40},28mm,${(n % 36) + 1},${STAGES[n % 6]},Box ${n % 300},` +
    `£${n % 50}.50,20${10 + (n % 15)}-03-14,"Flags by hand, ${n % 7} bent"`;
  const header = 'Name,Army,Maker,Scale,Qty,Status,Box,Price,Bought,Notes';
  return [header, ...Array.from({ length: rows }, (_, n) => row(n))].join('\n');
}
