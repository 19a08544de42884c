/** Under `npm run test:release`, the tests that otherwise try only a sample try everything. */
export const IS_RELEASE = process.env.SANDTABLE_RELEASE === '1';

/** All of them for a release, and otherwise one in every so many. */
export const sampled = <Item>(items: Item[], every: number): Item[] =>
  items.filter((_, index) => IS_RELEASE || index % every === 0);
