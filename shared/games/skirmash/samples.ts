import type { Sample } from '../../rules/rule-set';
import type { SkirmashStats } from './state';

function figures(name: string, count: number, stats: SkirmashStats): Sample<SkirmashStats>['units'][number] {
  return { members: [{ name, stats, count }] };
}

const TROOPER = { manoeuvre: 3, combat: 3, stamina: 3 };
const VETERAN = { manoeuvre: 4, combat: 4, stamina: 4 };
const BRAWLER = { manoeuvre: 5, combat: 5, stamina: 1 };
const SNIPER = { manoeuvre: 5, combat: 1, stamina: 1 };

export const SKIRMASH_SAMPLES: Sample<SkirmashStats>[] = [
  {
    name: 'The Steady',
    blurb: 'Side A of a game that a reader reported: five all-rounders. The names are ours.',
    colour: '#2b5687',
    units: [figures('Trooper', 3, TROOPER), figures('Veteran', 2, VETERAN)],
  },
  {
    name: 'The Reckless',
    blurb: 'Side B of that game: fast, tireless and dead at the first wound. The names are ours.',
    colour: '#a33226',
    units: [figures('Brawler', 3, BRAWLER), figures('Sniper', 2, SNIPER)],
  },
];

export const SKIRMASH_KIT = [
  figures('Trooper', 1, TROOPER),
  figures('Veteran', 1, VETERAN),
  figures('Brawler', 1, BRAWLER),
  figures('Sniper', 1, SNIPER),
];
