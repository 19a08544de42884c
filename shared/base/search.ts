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
export function plainLetters(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[øæœßłđðþı’]/g, (letter) => PLAIN[letter]!);
}

export const termsOf = (query: string): string[] => plainLetters(query).split(/\s+/).filter(Boolean);

/** Tests a text, as it was written, for a term. Most texts are passed over without being put into plain letters. */
export function holding(term: string): (text: string) => boolean {
  // Its start is enough for that, and a pattern cannot be as long as whatever is pasted.
  const perhaps = new RegExp(`${term.slice(0, 100).replace(/\W/g, '.')}|[^ -~]`, 'i');
  return (text) => perhaps.test(text) && plainLetters(text).includes(term);
}

/**
 * The places of the texts, in plain letters, that hold every word of a query, in any order. In a word that no text has, a slip of
 * one letter is forgiven.
 */
export function matching(texts: string[], query: string): number[] {
  return termsOf(query).reduce(
    (places, term) => {
      const exact = places.filter((place) => texts[place]!.includes(term));
      if (exact.length > 0 || places.length === 0 || texts.some((text) => text.includes(term))) return exact;
      // A number that is one digit out is another number.
      return /^[a-z']+$/.test(term) ? (new UFuzzy({ intraMode: 1 }).filter(texts, term, places) ?? []) : [];
    },
    texts.map((_, place) => place),
  );
}

/** Prepares items for searching by a title and any other words. Those whose titles fit best come first. */
export function searcher<Item>(
  items: readonly Item[],
  wordsOf: (item: Item) => [title: string, ...rest: string[]],
): (query: string) => Item[] {
  const titles = items.map((item) => plainLetters(wordsOf(item)[0]));
  const texts = items.map((item) => plainLetters(wordsOf(item).join(' ')));

  return (query) => {
    const terms = termsOf(query);
    const phrase = terms.join(' ');
    if (phrase === '') return [...items];
    const rank = (title: string): number =>
      [title === phrase, title.startsWith(phrase), terms.every((term) => title.includes(term)), true].indexOf(
        true,
      );
    return matching(texts, query)
      .map((index) => ({ index, rank: rank(titles[index]!) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ index }) => items[index]!);
  };
}
