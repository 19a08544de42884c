/** Under `npm run test:release`, the tests that otherwise try only a sample try everything. */
export const IS_RELEASE = process.env.SANDTABLE_RELEASE === '1';
