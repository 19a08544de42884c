import UFuzzy from '@leeoniya/ufuzzy';

/** Letters whose mark is no accent to Unicode. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  '’': "'",
};

/** Text as it is compared: without case or accents. */
function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[øæœßłđðþı’]/g, (letter) => PLAIN[letter]!);
}

/**
 * Prepares items for searching by a title and any other words. Every word of a query must be there; those whose
 * titles fit best come first. When nothing matches, a slip of one letter a word is forgiven.
 */
export function searcher<Item>(
  items: readonly Item[],
  wordsOf: (item: Item) => [title: string, ...rest: string[]],
): (query: string) => Item[] {
  const titles = items.map((item) => fold(wordsOf(item)[0]));
  const texts = items.map((item) => fold(wordsOf(item).join(' ')));
  const forgiving = new UFuzzy({ intraMode: 1 });

  return (query) => {
    const terms = fold(query).split(/\s+/).filter(Boolean);
    const phrase = terms.join(' ');
    if (phrase === '') return [...items];
    const exact = [...items.keys()].filter((index) => terms.every((term) => texts[index]!.includes(term)));
    const found = exact.length > 0 ? exact : (forgiving.filter(texts, phrase) ?? []);
    const rank = (title: string): number =>
      [title === phrase, title.startsWith(phrase), terms.every((term) => title.includes(term)), true].indexOf(
        true,
      );
    return found
      .map((index) => ({ index, rank: rank(titles[index]!) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ index }) => items[index]!);
  };
}
