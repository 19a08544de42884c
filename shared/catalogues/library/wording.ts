import { counted } from '../../base/counted';
import { showNumber } from '../../base/locale';
import { quote, some } from '../../base/words';
import { missingFrom, neededFor } from '../files/games';
import type { Addition, Plan } from './add';
import { factionsOf, type Edition } from './records';

type Catalogues = Pick<Edition, 'catalogues'>;

export function factionsInWords(edition: Catalogues): string {
  return counted(factionsOf(edition).length, ['faction', 'factions']);
}

export function sizeInWords({ catalogues }: Catalogues): string {
  const megabytes = catalogues.reduce((sum, { bytes }) => sum + bytes, 0) / 2 ** 20;
  return `${showNumber(Math.max(megabytes, 0.1), { maximumFractionDigits: 1 })} MB`;
}

export function additionInWords({ is, catalogues, into }: Addition): string {
  const gained = catalogues.filter(({ file }) => !into?.catalogues.some((had) => had.file === file));
  return {
    first: 'It is new to your library.',
    present: 'You have this data already, so nothing is added.',
    joins: `The data that you have gains ${some(gained.map(({ name }) => quote(name)))}.`,
    newer: 'It is kept beside the data that you have, and new armies use it. Your armies stay as they are.',
    older: 'It is older than the data that you have, and is kept beside it. New armies still use the newer.',
  }[is];
}

/** A sentence if a catalogue that others import is not there. */
export function missingInWords(edition: Catalogues): string[] {
  const { catalogues } = edition;
  const missing = missingFrom(catalogues);
  if (missing.length === 0) return [];
  const lacking = factionsOf(edition).filter(({ id }) => missingFrom(neededFor(catalogues, [id])).length > 0);
  const effect =
    lacking.length > 0
      ? `Some choices are left out of ${some(lacking.map(({ name }) => name))}, and the rest works.`
      : 'No faction that is here needs anything more.';
  const these = missing.length === 1 ? 'This catalogue is' : 'These catalogues are';
  return [`${these} missing: ${some(missing.map(quote), 20)}. ${effect}`];
}

/** A sentence if any catalogue belongs to no game. */
export function straysInWords({ strays }: Plan): string[] {
  if (strays.length === 0) return [];
  const [its, them] = strays.length === 1 ? ['its', 'it'] : ['their', 'them'];
  return [
    `${some(strays.map(({ name }) => quote(name)))} cannot be added without ${its} game system. Add ${them} together with the game's .gst file, or add the game's whole zip.`,
  ];
}
