import { groupsOf } from '../../base/groups';
import { apart, givesCentimetres, inches } from '../../base/lengths';
import type { Force } from '../../engine/setup';
import { numberedTokens, orderSheets, reachRuler, tokens, type Aid } from '../../rules/aids';
import { INCH } from '../../rules/paper';
import { LARGEST_PIECE, type Piece } from '../../rules/pieces';
import { cell } from './options';
import { weaponRows } from './period';
import { bandsOf } from './play/fire-dice';
import type { Rulebook, Stats } from './squad';
import { score } from './words/voice';

/** The units of an army that is not known. */
const USUAL_UNITS = 10;

function rulersOf(book: Rulebook): Piece[] {
  const { period, options } = book;
  const rows = weaponRows(period);
  const banded = rows.flatMap((row): Piece[] => {
    const bands = bandsOf(book, { row })
      .filter(({ limit }) => limit > 0)
      .map((band) => ({
        upTo: band.limit,
        label:
          'off' in band.numbers
            ? `${cell(options, band, 'off')} off each die`
            : `Hits on ${score(cell(options, band, 'hitsOn'))}, saves on ${score(cell(options, band, 'savesOn'))}`,
      }));
    return bands.length > 0
      ? [{ type: 'ruler', title: row.name, unit: 'in', ...(givesCentimetres() && { twoEdged: true }), bands }]
      : [];
  });
  const ranges = rows.map((row) => ({ name: row.name, reach: cell(options, row, 'range') }));
  const moves = period.troops.map((troop) => ({ name: troop.short, reach: cell(options, troop, 'move') }));
  return [...banded, ...reachRuler('Ranges', ranges), ...reachRuler('Moves', moves)];
}

/** A disc that is too large for the paper is given as its radius, to be swung about the point of aim. */
function discsOf({ period, options }: Rulebook): Piece[] {
  const bursting = weaponRows(period).filter((row) => cell(options, row, 'disc') > 0);
  return groupsOf(bursting, (row) => String(cell(options, row, 'disc'))).flatMap((rows): Piece[] => {
    const across = cell(options, rows[0]!, 'disc');
    const names = rows.map(({ name }) => name).join(', ');
    const [text, cm] = apart(inches(across));
    return across * INCH <= LARGEST_PIECE
      ? [{ type: 'disc', diameter: across * INCH, text, caption: [cm, names].filter(Boolean).join(' · ') }]
      : reachRuler(`Radius of the ${inches(across)} disc`, [{ name: names, reach: across / 2 }]);
  });
}

function tokensOf({ period, options }: Rulebook, units: number): Piece[] {
  const few = Math.ceil(units / 2);
  const gallops = period.troops.some(({ numbers }) => 'gallop' in numbers);
  const rangesIn = period.troops.some(({ arm }) => arm === 'offTable');
  return [
    ...numberedTokens(options.dayTurns, 'turn', '#2c5540'),
    ...tokens(units, 'Moved', '#2b5687'),
    ...tokens(units, 'Fired', '#8a6414'),
    ...tokens(few, 'Charged', '#a33226'),
    ...(gallops ? tokens(few, 'Galloped', '#6b3f94', 'walks next') : []),
    ...(rangesIn ? tokens(few, 'Ranged in', '#6b3f94') : []),
  ];
}

export function aidsOf(book: Rulebook, forces: Force<Stats>[]): Aid[] {
  const units = forces.flatMap((force) => force.units).length || USUAL_UNITS;
  // Both sides draw from one run of numbers, so an army that is printed alone needs as many again.
  const firers = forces.length > 1 ? units : 2 * units;
  const aids: Aid[] = [
    {
      id: 'rulers',
      label: 'Range rulers',
      blurb: 'Each weapon’s range bands, and the moves, at true size.',
      pieces: rulersOf(book),
    },
    {
      id: 'discs',
      label: 'Discs',
      blurb: 'To hold over the point of aim, at true size.',
      pieces: discsOf(book),
    },
    {
      id: 'markers',
      label: 'Fire markers',
      blurb: 'Numbers that give the order of fire.',
      pieces: book.period.fire === 'markers' ? numberedTokens(firers, 'to fire', '#a33226') : [],
    },
    {
      id: 'tokens',
      label: 'Status tokens',
      blurb: 'The turn, and what each unit has done in it.',
      pieces: tokensOf(book, units),
    },
    orderSheets(forces, book.options.dayTurns),
  ];
  return aids.filter((aid) => !('pieces' in aid) || aid.pieces.length > 0);
}
