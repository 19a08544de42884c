import fc from 'fast-check';
import { IS_RELEASE } from './release';

/** Random tests are the same each time. `FUZZ_SEED` picks other inputs. */
export const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** How many tries a random test makes. `FUZZ=50` makes fifty times as many, and a release five times. */
export const tries = (usual: number) => usual * Number(process.env.FUZZ ?? (IS_RELEASE ? 5 : 1));

/** The seeds for a loop that draws its own inputs. */
export const seeds = (usual: number) => Array.from({ length: tries(usual) }, (_, index) => SEED + index);

/** The options for a property that needs more or fewer tries than the usual hundred. */
export const fuzzing = (usual: number) => ({ numRuns: tries(usual) });

/** One of these files with a few stretches replaced, by any byte or by a mark that means something in it. */
export function spoilt(files: (string | Uint8Array)[], marks: string[]) {
  const put = fc.oneof(
    fc.constantFrom('', ...marks).map((mark) => [...Buffer.from(mark)]),
    fc.nat(255).map((byte) => [byte]),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(12), put), { maxLength: 6 });
  return fc.tuple(fc.constantFrom(...files), edits).map(([file, edits]) => {
    const bytes = [...Buffer.from(file)];
    for (const [at, length, put] of edits) bytes.splice(at % bytes.length, length, ...put);
    return Uint8Array.from(bytes);
  });
}

/** The JSON of one of these, with one value replaced by any other. */
export function mistyped(documents: object[]) {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 0, 1e9, 1e308, '', 'constructor', '__proto__'),
  );
  return fc.tuple(fc.constantFrom(...documents), fc.noBias(fc.nat()), value).map(([document, place, put]) => {
    let count = 0;
    JSON.stringify(document, (_, value) => (count++, value));
    let left = place % count;
    return JSON.stringify(document, (_, value) => (left-- === 0 ? put : value));
  });
}
