import { counted } from '../../../base/counted';
import { inches } from '../../../base/lengths';
import { cell } from '../options';
import type { Weapon } from '../period';
import { bandsOf } from '../play/fire-dice';
import { COUNTED, type Rulebook } from '../squad';
import { rollingOff } from './turn-prompts';
import { faces, score, type About, type Saying, type Voice } from './voice';

export function reachOf(book: Rulebook, weapon: Weapon): string {
  if (weapon.fires === 'mortar') return 'the whole table';
  if (weapon.fires === 'barrage') return 'whatever an observer sees';
  return inches(bandsOf(book, weapon).at(-1)?.limit ?? cell(book.options, weapon.row, 'range'));
}

function at({ unit, target }: About, { name, onTable }: Voice): string {
  return `${name(unit)} at ${onTable(target)}`;
}

function inCover({ cover }: About): string {
  return cover ? ' under cover' : '';
}

function discOf({ weapon }: About, voice: Voice): string {
  const { row, fires } = voice.weapon(weapon);
  return `${inches(cell(voice.options, row, 'disc'))} ${fires === 'cannon' ? 'circle' : 'disc'}`;
}

/** The rule that gives a weapon its procedure. */
export function ruleOf({ fires }: Weapon): string {
  return fires === 'machineGuns' ? 'machine-guns' : fires;
}

export const FIRE_PROMPTS: Record<string, Saying> = {
  shooter: () => ['simultaneous', 'Who fires next, of either side?'],
  'first-marker': (about, _, { side }) => ['placing', rollingOff(about, side, 'the first fire marker')],
  marker: ({ number }, _, { side }) => ['placing', `${side}: which unit gets fire marker ${number}?`],
  target({ unit, weapon, number, of }, voice) {
    const arm = voice.weapon(weapon);
    const which = of > 1 ? `, shot ${number} of ${of}` : '';
    return [
      ruleOf(arm),
      `${voice.name(unit)}${which}: fire at whom? ${arm.name}, reaching ${reachOf(voice, arm)}.`,
    ];
  },
  range: (about, voice) => ['ranges', `${at(about, voice)}: what is the range?`],
  cover(about, voice) {
    const weapon = voice.weapon(about.weapon);
    const rule =
      weapon.fires === 'cannon' ? 'gun-duel' : weapon.fires === 'rifles' ? 'rifle-cover' : ruleOf(weapon);
    return [rule, `${at(about, voice)}: is the target under cover?`];
  },
  volley: (about, voice, { thrown }) => [
    'each-die',
    `${at(about, voice)}, ${about.band} range: ${thrown} for ${counted(about.figures, COUNTED.figures)}, less ${about.off} from each`,
  ],
  archery: (about, voice, { thrown }) => [
    'archery',
    `${at(about, voice)}, ${about.band} range: ${thrown} for ${counted(about.figures, COUNTED.figures)}, hitting on ${score(about.needs)}`,
  ],
  'arrow-save': ({ target, band, needs }, { name }, { thrown }) => [
    'archery',
    `${name(target)}: ${thrown} to save on ${score(needs)}, at ${band} range`,
  ],
  'beast-hit': ({ target, needs, stampedes }, { name, options }, { thrown }) => [
    'beast-hits',
    `${thrown} for the hits on ${name(target)}: ${score(needs)} kills${stampedes ? `, ${faces(options.stampedeOn, needs)} stampedes` : ''}`,
  ],
  stampede: ({ target }, { name }) => ['stampede', `${name(target)}: did a hit start a stampede?`],
  disc: (about, voice) => [
    ruleOf(voice.weapon(about.weapon)),
    `${at(about, voice)}: lay the ${discOf(about, voice)} on the target.`,
  ],
  'others-under': (about, voice) => [
    'bystanders',
    `How many of each other unit are under the ${discOf(about, voice)}?`,
  ],
  cannon: (about, voice, { thrown }) => [
    'cannon',
    `${at(about, voice)}: the total of ${thrown} is killed, of the ${about.under} under the circle`,
  ],
  'gun-hit': (about, voice) => [
    'gun-duel',
    `${at(about, voice)}: hits on ${score(about.needs)}${about.cover ? ` (${score(voice.options.gunHitOn)}, −${voice.options.gunCover} for cover)` : ''}`,
  ],
  'gun-damage': ({ target }, { name, options: { gunKnockedOutOn, crewKilledOn } }) => [
    'gun-duel',
    `The hit on ${name(target)}: ${score(gunKnockedOutOn)} knocks out a gun, ${faces(crewKilledOn, gunKnockedOutOn)} kills one of its crew`,
  ],
  crewman: ({ target }, { name }) => ['gun-duel', `${name(target)}: was one of the crew killed?`],
  'small-arms'(about, voice, { thrown }) {
    const weapon = voice.weapon(about.weapon);
    const firing = counted(about.count, weapon.fires === 'rifles' ? COUNTED.figures : COUNTED.guns);
    return [
      ruleOf(weapon),
      `${at(about, voice)}${inCover(about)}: ${thrown} for ${firing}, needing ${score(about.needs)}`,
    ];
  },
  shell: (about, voice, { thrown }) => [
    'shell',
    `${at(about, voice)}${inCover(about)}: ${thrown} to hit on ${score(about.needs)}`,
  ],
  'knock-out': ({ target, needs }, { onTable }, { thrown }) => [
    'shell',
    `${thrown} for the hits on ${onTable(target)}: ${score(needs)} knocks out`,
  ],
  'on-target'(about, voice) {
    const weapon = voice.weapon(about.weapon);
    return [
      ruleOf(weapon),
      `${at(about, voice)}: ${weapon.fires === 'mortar' ? 'on target' : 'ranged in'} on ${score(about.needs)}`,
    ];
  },
  'counter-battery': (about, voice) => [
    'counter-battery',
    `Counter-battery fire, ${voice.name(about.unit)} at ${voice.name(about.target)}: on target on ${score(about.needs)}`,
  ],
  'battery-damage': ({ target, needs }, { name }) => [
    'counter-battery',
    `The shells fall on ${name(target)}: ${score(needs)} knocks out a gun`,
  ],
};
