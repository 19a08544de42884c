/** Game data has keywords that were meant for its own use, such as `MAY_HAVE_ARMOUR`. */
export function keywordInWords(keyword: string): string {
  if (!/^[\p{L}\p{N}]+(_+[\p{L}\p{N}]+)+$/u.test(keyword)) return keyword;
  const words = keyword.replace(/_+/g, ' ').toLowerCase();
  return words[0]!.toUpperCase() + words.slice(1);
}

/** Game data also has categories that only count what a list may hold: "0-1 Warlock per 1,000 points". */
export const isKeyword = (category: string): boolean =>
  !/^\d+ ?[-–] ?\d+ |\bper \d|\bnot including\b/i.test(category);
