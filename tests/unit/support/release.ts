/** Under `npm run test:release`, the tests that otherwise try only a sample try everything. */
export const IS_RELEASE = process.env.SANDTABLE_RELEASE === '1';

/** Why a test is skipped. */
export const FOR_RELEASE = 'It takes long, so only `npm run test:release` runs it.';
