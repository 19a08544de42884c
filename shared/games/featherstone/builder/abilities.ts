import { inches } from '../../../base/lengths';
import type { CardFace, Source } from '../../../rules/rule-set';
import { costOfMoving, groundEffects } from '../allowance';
import { cell } from '../options';
import type { Weapon } from '../period';
import { heedsCover } from '../play/fire-dice';
import type { Rulebook, Squad } from '../squad';
import { reachOf } from '../words/fire-prompts';
import { dice, faces, score } from '../words/voice';

/** One thing that troops can do, in a line for a card. `field` is the stat that gives it. */
type Ability = CardFace['rules'][number] & { field: string };

function ability(term: string, text: string, source: Source = 'author', field = 'type'): Ability {
  return { term, text, source, field };
}

function weaponText({ options }: Rulebook, weapon: Weapon): string {
  const needs = score(cell(options, weapon.row, 'needs'));
  const cover = heedsCover(weapon, options)
    ? `, ${score(cell(options, weapon.row, 'needsInCover'))} against cover`
    : '';
  const disc = inches(cell(options, weapon.row, 'disc'));
  switch (weapon.fires) {
    case 'volley':
      return `A die for every ${options.fireGroup} figures; what is left of the dice is killed.`;
    case 'archery':
      return `A die for every ${options.fireGroup} figures; the target saves against each hit.`;
    case 'cannon':
      return `Kills up to the total of ${dice(options.cannonDice)} under a ${disc} circle. Hits a gun on ${score(options.gunHitOn)}, then knocks it out on ${score(options.gunKnockedOutOn)}.`;
    case 'rifles':
      return `A die for every ${options.fireGroup} figures, needing ${needs}${cover}.`;
    case 'machineGuns':
      return `A die a gun, needing ${needs}${cover}.`;
    case 'shell':
      return `Hits on ${needs}${cover}, then a second die to knock out.`;
    default:
      return `With an observer, ${needs} destroys all under a ${disc} disc.`;
  }
}

export function weaponInWords(book: Rulebook, weapon: Weapon): string {
  return `Reaches ${reachOf(book, weapon)}. ${weaponText(book, weapon)}`;
}

export function abilitiesOf(book: Rulebook, { troop, weapons, role }: Squad): Ability[] {
  const { options } = book;
  const number = (column: Parameters<typeof cell>[2]): number => cell(options, troop, column);
  const moving = [...groundEffects(troop, book), costOfMoving(troop, options)].filter(Boolean).join(', ');
  const stampede = troop.stampedes
    ? ` (stampeding on ${faces(options.stampedeOn, options.beastShotOn)})`
    : '';
  return [
    moving !== '' &&
      ability(
        'Movement',
        `${moving[0]!.toUpperCase()}${moving.slice(1)}.`,
        troop.ours?.includes('move') ? 'ruling' : 'author',
      ),
    'gallop' in troop.numbers &&
      ability(
        'Paces',
        `Walks ${inches(number('walk'))}, gallops ${inches(number('gallop'))}, and must walk after a gallop.`,
      ),
    ...weapons.map((weapon) =>
      ability(
        weapon.name,
        weaponInWords(book, weapon),
        weapon.fires === 'shell' ? 'ruling' : 'author',
        weapon === troop.mainWeapon ? 'type' : troop.weaponChoices?.includes(weapon) ? 'weapon' : 'main',
      ),
    ),
    'standingShots' in troop.numbers &&
      ability('Standing', `Has ${number('standingShots')} shots if it does not move.`),
    troop.arm === 'beast' &&
      ability(
        troop.name,
        `Throws ${dice(number('ownDice'))} at +${options.beastBonus} in melee. Dies only on ${score(options.beastShotOn)} when shot${stampede}, or ${score(options.beastSlainOn)} in melee.`,
      ),
    troop.arm === 'gun' && ability('Crew', 'A gun cannot fire without a man to serve it.', 'ruling', 'crew'),
    troop.armoured === true &&
      ability(
        'Armour',
        `Proof against rifles and machine guns. A gun's hit knocks it out on ${score(number('knockOut') || options.softKnockOut)}.`,
        'ruling',
      ),
    troop.overruns === true && ability('Overrun', 'Removes the infantry that it drives over.'),
    troop.observes === true && ability('Observer', 'If he is killed, his gun must range in again.'),
    (role === 'commander' || role === 'king') &&
      ability(
        role === 'king' ? 'King' : 'Commander',
        `Adds ${dice(role === 'king' ? options.kingDice : options.commanderDice)} in melee.`,
        'author',
        'role',
      ),
    role !== 'ranks' && ability('Command', 'Command figures are lost last.', 'ruling', 'role'),
  ].filter((each) => each !== false);
}
