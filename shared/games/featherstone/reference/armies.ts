import { author, ruling } from '../../../rules/reference';
import type { Rule } from '../../../rules/rule-set';
import type { Rulebook } from '../squad';
import { valueTable } from './tables';

function ofPeriod({ period, options }: Rulebook): Rule[] {
  switch (period.id) {
    case 'ancients':
      return [
        ruling(
          'missiles',
          'Light infantry and light cavalry have bows unless you give them another missile. Any other troops may be given one.',
        ),
      ];
    case 'hundred-years-war':
      return [
        author('groups', `Form the combatants into groups of about ${options.groupPoints} points.`, 'Groups'),
        ruling('spears', 'Spears or axes belong to a whole unit on foot, and being English to a whole army.'),
        ruling('wagons', 'A wagon has no melee value, so it throws no dice and never charges.'),
      ];
    case 'horse-and-musket':
      return [
        ruling(
          'crews',
          `A gun has a crew of ${options.gunCrew} unless you set another. The crew are its figures, and with none it cannot fire. Its melee value is for gun and crew together. The crews of a battery serve any of its guns, one man being enough, and a gun that is knocked out takes its share of them with it.`,
        ),
      ];
    default:
      return [
        author(
          'observers',
          'All artillery is off the table, and has as many observers as guns. A gun ranges in afresh for each new target, and when its observer is killed.',
          'Observers',
        ),
        ruling(
          'teams',
          'A team or a vehicle counts as one piece. An observer is one infantry figure who watches and does not shoot.',
        ),
        ruling(
          'vehicle-arms',
          'A tank has a tank gun, and may be given a machine gun too. An armoured or scout car has a light machine gun, or a heavy one. A truck is unarmed.',
        ),
      ];
  }
}

export function armyRules(book: Rulebook): Rule[] {
  const points = book.period.melee !== 'modern';
  return [
    author(
      'units',
      'Figures have a base each, and are grouped in units, often of ten or twenty. Featherstone suggests 20 infantry with an officer and a colour bearer, or a squadron of 9 troopers with an officer and a guidon bearer.',
      'Units',
    ),
    ruling(
      'command',
      'Command figures come on top of those numbers and count as ordinary figures. They fall last, unless you say that one has fallen by correcting the unit. A unit may be any size.',
    ),
    ...(points
      ? [{ ...author('values', 'Each figure has a melee value.', 'Melee values'), table: valueTable(book) }]
      : []),
    ruling(
      'points',
      points
        ? "An army's points are its melee values added up. There is no limit unless you set one."
        : 'There are no points. An army is counted in figures, teams and vehicles.',
    ),
    ruling(
      'mixed',
      'A unit of mixed troops moves at the pace of its slowest. Losses fall on its profiles in the order listed, and one attack is hit for and saved as the first of them. It harms only troops of that kind.',
    ),
    ...ofPeriod(book),
  ];
}
