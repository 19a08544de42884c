import { InputError } from '../../base/input-error';
import { quote } from '../../base/words';
import { STAT_FIELDS, statLine } from './profile';
import { HIGHEST_PLAYED, playable, type SkirmashStats } from './state';

/** The orders in which players write bare stats: the author's, and a reader's. */
export const STAT_ORDERS = ['mcs', 'cms'] as const;
export type StatOrder = (typeof STAT_ORDERS)[number];

/** Far beyond the rules' ten, and still few enough to deploy. */
export const MOST_TYPED = 40;

/** Whether some text is meant as stats, well written or not. */
export function looksLikeStats(text: string): boolean {
  return /^[\s,]*[mcs]?\d[\dmcsx×/,\s]*$/i.test(text);
}

/**
 * The figures in `M3C3S3x3,M4C4S4x2`. Bare stats, as in `1/5/1x2`, need their order if it makes a difference. The
 * order is null where there is no way to give one.
 */
export function readSide(text: string, order?: StatOrder | null): SkirmashStats[] {
  const written = text.split(',').map((group) => group.trim());
  // On a command line, a space after a comma makes two sides of one, so this cannot be passed over.
  if (written.length > 1 && written.includes('')) {
    throw new InputError(
      `${quote(text)} has a comma too many. Join figures with commas and no spaces, as in M3C3S3x3,M5C1S1x2.`,
    );
  }
  const groups = written.map((group) => readGroup(group, order));
  const size = groups.reduce((sum, { count }) => sum + count, 0);
  if (size < 1 || size > MOST_TYPED)
    throw new InputError(`${quote(text)} has ${size} figures. A side can have 1 to ${MOST_TYPED}.`);
  return groups.flatMap(({ stats, count }) => Array.from({ length: count }, () => stats));
}

/** What `readSide` reads back as figures that play the same, in the same order. */
export function writeSide(figures: readonly SkirmashStats[]): string {
  const lines = figures.map((stats) => statLine(playable(stats)).replaceAll(' ', ''));
  const starts = [...lines.keys()].filter((at) => lines[at] !== lines[at - 1]);
  return starts.map((at, run) => `${lines[at]}x${(starts[run + 1] ?? lines.length) - at}`).join(',');
}

function readGroup(group: string, order?: StatOrder | null): { stats: SkirmashStats; count: number } {
  const [, written = '', count = 1] = /^(.*?)(?:[x×](\d+))?$/.exec(group.toLowerCase().replace(/\s/g, ''))!;
  const bare = /^\d+\/\d+\/\d+$/.test(written) ? written.split('/').map(Number) : null;
  if (bare && !order && bare[0] !== bare[1]) {
    const flags = order === null ? '' : ', or add --order mcs or --order cms';
    throw new InputError(
      `In which order is ${quote(written)}? Label the stats, as in M${bare[0]}C${bare[1]}S${bare[2]}${flags}.`,
    );
  }
  const labelled = bare ? bare.map((value, index) => (order ?? 'mcs')[index]! + value).join('') : written;
  const values = STAT_FIELDS.map(({ id }) => Number(new RegExp(`${id[0]}(\\d+)`).exec(labelled)?.[1]));
  if (!/^([mcs]\d+\/?){3}$/.test(labelled) || values.some(Number.isNaN))
    throw new InputError(
      `${quote(group)} is not a figure. Write its three stats and how many, as in M5C1S1x2.`,
    );
  if (values.some((value) => value < 1 || value > HIGHEST_PLAYED))
    throw new InputError(`${quote(group)} cannot be played. Each stat must be from 1 to ${HIGHEST_PLAYED}.`);
  const [manoeuvre, combat, stamina] = values as [number, number, number];
  return { stats: { manoeuvre, combat, stamina }, count: Number(count) };
}
