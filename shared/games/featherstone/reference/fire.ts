import { inches } from '../../../base/lengths';
import { author, ruling } from '../../../rules/reference';
import type { Rule } from '../../../rules/rule-set';
import type { Column } from '../numbers';
import { cell } from '../options';
import { weaponRows } from '../period';
import type { Rulebook } from '../squad';
import { dice, faces, score } from '../words/voice';
import { rangeTable, weaponTable } from './tables';

/** Reads any cell of the troop or weapon tables by its row's id. */
export function cellsIn({ period, options }: Rulebook): (id: string, column: Column) => number {
  const rows = [...period.troops, ...weaponRows(period)];
  return (id, column) =>
    cell(
      options,
      rows.find((row) => row.id === id && column in row.numbers)!,
      column,
    );
}

const NOT_INTO_MELEE = ruling('melee-fire', 'Nobody fires into a melee, or out of one.');
const BYSTANDERS = ruling(
  'bystanders',
  'A disc or circle catches any unit that is under it, friend or foe. Losses fall on the target first.',
);

const VOLLEY = [
  author(
    'volley',
    'Take the number for the range off the dice. What remains is the number of figures killed.',
    'Volleys',
  ),
  ruling('each-die', 'The number comes off each die, not off their total.'),
];

function ancients({ options: { beastShotOn, stampedeOn } }: Rulebook): Rule[] {
  return [
    ...VOLLEY,
    author(
      'beast-hits',
      `Throw again for each hit on an elephant or a chariot. It is killed on ${score(beastShotOn)}, and on ${faces(stampedeOn, beastShotOn)} an elephant stampedes backwards.`,
      'Elephants and chariots',
    ),
    ruling(
      'stampede',
      'Each figure that would have been killed is one hit. A stampede is one full move. Any other roll does nothing.',
    ),
  ];
}

function hundredYearsWar(book: Rulebook): Rule[] {
  const number = cellsIn(book);
  return [
    author(
      'archery',
      'The target throws to save each hit, and loses a figure for each that it fails. Saves get harder as the range grows: that is how they are printed.',
      'Hits and saves',
    ),
    author(
      'archers',
      `Archers who stand still have ${number('archers', 'standingShots')} shots, and those who move up to ${inches(number('archers', 'firingMove'))} have one. Crossbowmen either move or shoot.`,
      'Archers and crossbowmen',
    ),
    ruling('archers-far', 'Archers who move further do not shoot.'),
  ];
}

function horseAndMusket(book: Rulebook): Rule[] {
  const { cannonDice, gunHitOn, gunCover, gunKnockedOutOn, crewKilledOn } = book.options;
  return [
    ...VOLLEY,
    { ...author('weapons', 'A cannon has no range bands.', 'Cannon'), table: weaponTable(book) },
    author(
      'cannon',
      `Lay the circle on the target and throw ${dice(cannonDice)}. The figures under it are killed, up to the total.`,
      'Cannon against troops',
    ),
    BYSTANDERS,
    author(
      'gun-duel',
      `One die hits on ${score(gunHitOn)}, at −${gunCover} against a gun under cover. A second die then knocks the gun out on ${score(gunKnockedOutOn)}, or kills one of its crew on ${faces(crewKilledOn, gunKnockedOutOn)}.`,
      'Gun against gun',
    ),
    ruling('gun-cover', 'Cover counts only in that roll against guns.'),
  ];
}

function modern(book: Rulebook): Rule[] {
  const { options } = book;
  const number = cellsIn(book);
  const needs = (id: string): string => score(number(id, 'needs'));
  const both = (id: string): string => `${needs(id)}, or ${score(number(id, 'needsInCover'))} against cover`;
  const knockOut = (id: string): string => score(number(id, 'knockOut'));
  return [
    author(
      'markers',
      'Units fire in the order of their numbered markers. One that is destroyed before its number comes up never fires.',
      'Fire markers',
    ),
    ruling(
      'placing',
      'Each turn the sides roll off, then take turns to place the markers. A unit without one does not fire.',
    ),
    NOT_INTO_MELEE,
    {
      ...author('weapons', 'Each weapon has a reach, and a procedure of its own.', 'Weapons'),
      table: weaponTable(book),
    },
    author('fire-dice', `Riflemen throw one die for every ${options.fireGroup} figures.`, 'Dice'),
    author(
      'rifles',
      `Each ${needs('rifles')} destroys the infantry or the machine-gun team aimed at.`,
      'Rifles',
    ),
    ruling(
      'rifle-cover',
      options.rifleCover === 'on'
        ? `Rifles need ${score(number('rifles', 'needsInCover'))} against cover.`
        : 'Cover does not count against rifles.',
    ),
    author(
      'machine-guns',
      `Throw one die for each gun, at infantry or a machine gun. A light one destroys on ${both('lightMachineGun')}; a heavy one on ${both('heavyMachineGun')}.`,
      'Machine guns',
    ),
    ruling(
      'modern-kill',
      `A success removes ${options.modernKill === 'group' ? `a group of ${options.killGroup} infantry figures` : 'one infantry figure'}, or one team or vehicle.`,
    ),
    author(
      'vehicles',
      'Rifles, machine guns and cannon can all knock out a truck. An armoured or scout car takes an anti-tank gun, a tank gun or artillery.',
      'Vehicles',
    ),
    ruling(
      'armour',
      "A tank is proof against the same weapons as an armoured car. A truck, a mortar or an anti-tank team is hit as infantry are. A mortar's disc destroys vehicles too.",
    ),
    ruling(
      'shell',
      `Featherstone gives anti-tank and tank guns no procedure, so this one is wholly ours. An anti-tank gun hits on ${both('antiTankGun')}; a tank gun on ${both('tankGun')}. A second die knocks out a heavy tank on ${knockOut('heavyTank')}, a light tank on ${knockOut('lightTank')}, and anything else on ${score(options.softKnockOut)}.`,
    ),
    author(
      'mortar',
      `A mortar needs an observer, and fires over obstacles. It is on target on ${needs('mortar')}, and then destroys everything under its disc.`,
      'Mortars',
    ),
    author(
      'barrage',
      `A light gun (a 25-pounder or an 88 mm) ranges in on ${needs('lightGun')}, and a heavy one (a 155 mm) on ${needs('heavyGun')}. It then destroys everything under its disc.`,
      'Off-table guns',
    ),
    ruling(
      'same-spot',
      "A gun that is ranged in hits the same spot again without a roll. A gun or a mortar uses its own unit's observer, or else the first that its side has.",
    ),
    BYSTANDERS,
    author(
      'counter-battery',
      `Fire at an off-table gun is on target on ${score(options.batteryHitOn)}. A second die knocks the gun out on ${score(options.batteryKnockedOutOn)}.`,
      'Counter-battery fire',
    ),
    ruling(
      'battery-fire',
      'Only an off-table gun can reach another. It needs no observer for that, and loses the range that it had.',
    ),
  ];
}

export function fireRules(book: Rulebook): Rule[] {
  const { period, options } = book;
  if (period.fire === 'markers') return modern(book);
  const own =
    period.id === 'ancients' ? ancients : period.melee === 'chivalry' ? hundredYearsWar : horseAndMusket;
  return [
    ruling('simultaneous', 'All fire is simultaneous: casualties come off once both sides have fired.'),
    NOT_INTO_MELEE,
    author('fire-dice', `Throw one die for every ${options.fireGroup} figures that fire.`, 'Dice'),
    { ...author('ranges', 'Each weapon has its range bands.', 'Ranges'), table: rangeTable(book) },
    ruling('band-limits', 'A range that is exactly the limit of a band is inside it.'),
    ...own(book),
  ];
}
