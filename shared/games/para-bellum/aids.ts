import type { Force } from '../../engine/setup';
import { orderSheets, reachRuler, tokens, type Aid } from '../../rules/aids';
import { commandOf, equipmentOf, sumOver } from './model';
import type { ParaBellumOptions } from './options';
import type { ParaBellumStats } from './stats';

/** What is printed for a force that is not known. */
const USUAL = { units: 8, headquarters: 2, range: 24 };
const TURNS = 4;
const DAMAGE_TOKENS = 8;

export function paraBellumAids(options: ParaBellumOptions, forces: Force<ParaBellumStats>[]): Aid[] {
  const units = forces.flatMap((force) => force.units);
  const guns = units
    .flatMap(({ members }) => members.flatMap(({ stats }) => equipmentOf(stats, 'gun')))
    .map(({ name, range }) => ({ name, reach: range }));
  const points = (count: number, colour: string): ReturnType<typeof tokens> =>
    tokens(count, 'CP', colour, 'Command');
  const commandPoints = forces.flatMap(({ units, colour }) => {
    const models = units.flatMap(({ members }) => members);
    const command = sumOver(models, (stats) => commandOf(stats, options));
    return points(command, colour);
  });
  return [
    {
      id: 'tokens',
      label: 'Status tokens',
      blurb: 'A turn’s Command Points, and markers for activation and damage.',
      pieces: [
        ...(units.length > 0 ? commandPoints : points(USUAL.headquarters * options.command, '#2b5687')),
        ...tokens(units.length || USUAL.units, 'Activated', '#55524a'),
        ...tokens(DAMAGE_TOKENS, 'Damage', '#a33226'),
      ],
    },
    {
      id: 'rulers',
      label: 'Range rulers',
      blurb: 'How far each gun reaches, and a gauge for close combat and coherency.',
      pieces: [
        ...reachRuler('Ranges', guns.length > 0 ? guns : [{ name: 'Range', reach: USUAL.range }]),
        ...reachRuler('Gauge', [
          { name: 'Close combat', reach: options.reach },
          { name: 'Coherency', reach: options.coherency },
        ]),
      ],
    },
    orderSheets(forces, TURNS),
  ];
}
