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

const termsOf = (query: string): string[] => plainLetters(query).split(/\s+/).filter(Boolean);

/** The texts of a list of items. Many share a text, such as a maker or a scale, which is then searched only once. */
export interface TextIndex {
  /** Gives the texts of the next item, or new ones for an earlier item. */
  set(place: number, item: readonly string[]): void;
  /**
   * The places of the items that hold every word of a query, in any order. In a word that no item has, a slip of one
   * letter is forgiven.
   */
  matching(query: string): number[];
}

export function createTextIndex(): TextIndex {
  const numbers = new Map<string, number>();
  const texts: string[] = [];
  /** The numbers of the items' texts in one list, and where each item's start and end in it. */
  const [uses, starts, ends]: [number[], number[], number[]] = [[], [], []];

  /** The places of the items that have any of the texts with these numbers. */
  function having(wanted: readonly number[]): number[] {
    const isWanted = new Uint8Array(texts.length);
    for (const number of wanted) isWanted[number] = 1;
    const places: number[] = [];
    for (let place = 0; place < starts.length; place++) {
      let at = starts[place]!;
      while (at < ends[place]! && !isWanted[uses[at]!]) at++;
      if (at < ends[place]!) places.push(place);
    }
    return places;
  }

  function placesWith(term: string): number[] {
    const wanted: number[] = [];
    texts.forEach((text, number) => text.includes(term) && wanted.push(number));
    const exact = having(wanted);
    // A number that is one digit out is another number.
    if (exact.length > 0 || !/^[a-z']+$/.test(term)) return exact;
    return having(new UFuzzy({ intraMode: 1 }).filter(texts, term) ?? []);
  }

  return {
    set(place, item) {
      starts[place] = uses.length;
      for (const text of item) {
        let number = numbers.get(text);
        if (number === undefined) numbers.set(text, (number = texts.push(plainLetters(text)) - 1));
        uses.push(number);
      }
      ends[place] = uses.length;
    },
    matching(query) {
      const terms = termsOf(query);
      const held = new Uint32Array(starts.length);
      for (const term of terms) for (const place of placesWith(term)) held[place]!++;
      return starts.map((_, place) => place).filter((place) => held[place] === terms.length);
    },
  };
}

/** Prepares items for searching by a title and any other words. Those whose titles fit best come first. */
export function searcher<Item>(
  items: readonly Item[],
  wordsOf: (item: Item) => [title: string, ...rest: string[]],
): (query: string) => Item[] {
  const titles = items.map((item) => plainLetters(wordsOf(item)[0]));
  const texts = createTextIndex();
  items.forEach((item, place) => texts.set(place, wordsOf(item)));

  return (query) => {
    const terms = termsOf(query);
    const phrase = terms.join(' ');
    if (phrase === '') return [...items];
    const rank = (title: string): number =>
      [title === phrase, title.startsWith(phrase), terms.every((term) => title.includes(term)), true].indexOf(
        true,
      );
    return texts
      .matching(query)
      .map((index) => ({ index, rank: rank(titles[index]!) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ index }) => items[index]!);
  };
}
