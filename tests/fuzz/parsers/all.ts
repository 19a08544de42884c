import { InputError } from '#shared/base/input-error';
import { dice } from './dice';
import { formulas } from './formulas';
import { gameData } from './game-data';
import { textLists } from './text-lists';

/** Each makes `inputs` for one of our parsers, and says what `holds` of whatever it accepts. */
export const PARSERS = { dice, formulas, 'text-lists': textLists, 'game-data': gameData };

/** Gives whether the input was accepted. The only other fair outcome is a message for the user. */
export async function tryOn({ holds }, input) {
  try {
    await holds(input);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}
