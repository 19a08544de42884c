import { InvalidArgumentError, Option, type Command } from 'commander';
import { didYouMean } from '#shared/base/did-you-mean';
import { InputError } from '#shared/base/input-error';
import { readFor } from '#shared/base/numbers';
import { plainLetters } from '#shared/base/search';
import type { Choices } from '#shared/print/printables/printable';
import { cardsOf } from '#shared/print/printables/roster-cards';
import {
  FLIPS,
  LOOKS,
  MAX_BLEED,
  MAX_COPIES,
  MAX_OFFSET,
  PRINT_SETTINGS,
  printSettingsSchema,
  SIDES,
  type PrintSettings,
} from '#shared/print/settings';
import type { Subject } from '#shared/print/subject';
import { CARD_SIZES, OWN_SIZE_LIMITS, PAPERS } from '#shared/rules/paper';
import { wholeNumber } from './conventions';

type Sizing = Partial<Pick<PrintSettings, 'size' | 'sheetSize' | 'ownSize'>>;

export interface PrintFlags extends Partial<Omit<PrintSettings, 'size' | 'ownSize'>> {
  what: string;
  size?: Sizing;
  colour?: string;
  only?: string[];
  copies: number;
}

const numberIn = (text = ''): number => readFor({ step: 'any' }, text, null);

function checked<Key extends keyof PrintSettings>(
  key: Key,
  value: unknown,
  must: string,
): PrintSettings[Key] {
  if (!printSettingsSchema.shape[key].safeParse(value).success)
    throw new InvalidArgumentError(`It must be ${must}.`);
  return value as PrintSettings[Key];
}

function size(text: string): Sizing {
  const name = text.toLowerCase();
  if (name === 'auto') return {};
  const known = name as keyof typeof CARD_SIZES;
  if (Object.hasOwn(CARD_SIZES, name)) return { size: known, sheetSize: known };
  const [, across, down] = /^(.*)[x×](.*?)(mm)?$/.exec(name) ?? [];
  const { width, height } = OWN_SIZE_LIMITS;
  const must =
    `auto, ${Object.keys(CARD_SIZES).join(', ')}, or WIDTHxHEIGHT in mm, ` +
    `from ${width.min}x${height.min} to ${width.max}x${height.max}`;
  return {
    size: 'own',
    sheetSize: 'own',
    ownSize: checked('ownSize', { width: numberIn(across), height: numberIn(down) }, must),
  };
}

function offset(text: string): PrintSettings['offset'] {
  // With decimal commas, `1,5,2` could be either, so there a semicolon parts them.
  const [, x, y] = /^(.*);(.*)$/.exec(text) ?? /^([^,]*),([^,]*)$/.exec(text) ?? [];
  return checked(
    'offset',
    { x: numberIn(x), y: numberIn(y) },
    `ACROSS,DOWN in mm, each within ${MAX_OFFSET} of 0`,
  );
}

function colour(text: string): string {
  const digits = /^#?([0-9a-f]{6})$/i.exec(text)?.[1];
  if (!digits) throw new InvalidArgumentError('It must be six hexadecimal digits, such as 8c2f39.');
  return `#${digits.toLowerCase()}`;
}

function oneOf(
  flags: string,
  key: 'paper' | 'look' | 'sides' | 'flip',
  about: string,
  table: object,
): Option {
  const option = new Option(flags, about).choices(Object.keys(table)).default(PRINT_SETTINGS.initial[key]);
  const parse = option.parseArg!;
  return option.argParser((text, previous) => parse(text.toLowerCase(), previous));
}

export function addPrintOptions(command: Command): Command {
  const bleed = (text: string): number => checked('bleed', numberIn(text), `from 0 to ${MAX_BLEED} mm`);
  return command
    .option(
      '--what <printable>',
      'cards, roster, phases, reference, test-page, or a play aid such as strip',
      'cards',
    )
    .addOption(oneOf('--paper <paper>', 'paper', 'the paper', PAPERS))
    .option(
      '--size <size>',
      `${Object.keys(CARD_SIZES).join(', ')}, or WIDTHxHEIGHT in mm (default: auto, which is 63x88, or for datasheets the smallest that holds a unit)`,
      size,
    )
    .addOption(oneOf('--look <look>', 'look', 'the look', LOOKS))
    .option('--colour <rrggbb>', "the army's colour", colour)
    .addOption(oneOf('--sides <sides>', 'sides', 'how the backs are printed', SIDES))
    .addOption(oneOf('--flip <edge>', 'flip', 'the edge on which a duplex printer turns the paper', FLIPS))
    .option('--offset <across,down>', 'move the duplex backs, in mm', offset)
    .option('--bleed <mm>', 'colour beyond the edge of each card', bleed)
    .option('--no-cut-marks', 'leave out the cut marks')
    .option('--merge', 'one card for identical units, as datasheets have by default')
    .option('--no-merge', 'a card for each of them')
    .option('--no-glossary', 'print army-wide and core rules on every datasheet that has them')
    .option('--no-leaders', 'give a leader a card of its own, apart from the unit that it has joined')
    .option('--shared-rules', 'put rules that different units share on a page after the cards')
    .option('--only <name>', 'print only this card; repeatable', (name, all: string[] = []) => [...all, name])
    .option('--copies <n>', 'copies of each card', wholeNumber(1, MAX_COPIES), 1);
}

export function choicesFrom(flags: PrintFlags, { armies, title }: Subject): Choices {
  const settings = printSettingsSchema.parse({
    ...PRINT_SETTINGS.initial,
    ...flags,
    size: 'standard',
    ...flags.size,
    sheetMerge: flags.merge ?? true,
  });
  const cards = cardsOf(armies, settings);
  const chosen = flags.only?.flatMap((name) => {
    const named = cards.filter(({ face }) => plainLetters(face.name) === plainLetters(name.trim()));
    if (named.length > 0) return named.map(({ id }) => id);
    const names = cards.map(({ face }) => face.name);
    throw new InputError(`${title} has no card "${name}".${didYouMean(name, names)}`);
  });
  return { settings, copies: (id) => (!chosen || chosen.includes(id) ? flags.copies : 0) };
}
