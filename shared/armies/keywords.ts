/** Game data has keywords that were meant for its own use, such as `MAY_HAVE_ARMOUR`. */
export function keywordInWords(keyword: string): string {
  if (!/^[\p{L}\p{N}]+(_+[\p{L}\p{N}]+)+$/u.test(keyword)) return keyword;
  const words = keyword.replace(/_+/g, ' ').toLowerCase();
  return words[0]!.toUpperCase() + words.slice(1);
}
