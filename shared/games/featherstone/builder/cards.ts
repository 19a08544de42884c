import { counted } from '../../../base/counted';
import { inches } from '../../../base/lengths';
import { showDigits } from '../../../base/locale';
import type { Unit } from '../../../engine/setup';
import type { CardFace } from '../../../rules/rule-set';
import { fullMove } from '../allowance';
import { cell } from '../options';
import { bandsOf } from '../play/fire-dice';
import { handOf } from '../play/melee-dice';
import {
  exposed,
  figuresIn,
  inLossOrder,
  isOnTable,
  sum,
  type Rulebook,
  type Squad,
  type Stats,
} from '../squad';
import { score } from '../words/voice';
import { abilitiesOf } from './abilities';
import { costOf, profileFaults, squadsOf } from './checks';

type Carded = Pick<Unit<Stats>, 'name' | 'traits' | 'members'>;

function statsOf(book: Rulebook, squads: Squad[]): CardFace['stats'] {
  const { period, options } = book;
  const [front] = exposed(squads.filter(isOnTable));
  if (!front) return [];
  const { dice, extraDice, beastDice } = handOf(book, squads);
  const melee = dice + extraDice + beastDice;
  return [
    { label: 'Move', value: inches(fullMove(squads, options)) },
    ...(period.melee === 'modern' ? [] : [{ label: 'Value', value: showDigits(front.value) }]),
    { label: 'Melee dice', value: melee > 0 ? String(melee) : '–' },
    ...(period.melee === 'chivalry'
      ? [{ label: 'Save', value: score(cell(options, front.troop, 'save')) }]
      : []),
  ];
}

function rangesOf(book: Rulebook, squads: Squad[]): NonNullable<CardFace['ranges']> {
  const { period, options } = book;
  const weapons = [...new Set(squads.flatMap(({ weapons }) => weapons))].filter(
    ({ row }) => 'short' in row.numbers,
  );
  return weapons.map((weapon) => ({
    title: `${weapon.name}: ${period.melee === 'chivalry' ? 'hit / save' : 'off each die'}`,
    bands: bandsOf(book, weapon).map((band) => ({
      label: inches(band.limit),
      value:
        'off' in band.numbers
          ? `−${cell(options, band, 'off')}`
          : `${score(cell(options, band, 'hitsOn'))} / ${score(cell(options, band, 'savesOn'))}`,
    })),
  }));
}

/** Boxes to tick, in the order in which the figures fall. */
function tracksOf(squads: Squad[]): CardFace['tracks'] {
  const command = squads.filter(({ role }) => role !== 'ranks');
  const ranks = inLossOrder(squads).filter(({ role }) => role === 'ranks');
  const guns = sum(squads, ({ guns }) => guns);
  return [
    ...(guns > 0 ? [{ label: 'Guns', boxes: guns }] : []),
    ...ranks.map(({ name, figures, guns }) => ({ label: guns > 0 ? 'Crew' : name, boxes: figures })),
    ...(command.length > 0 ? [{ label: 'Command', boxes: figuresIn(command) }] : []),
  ];
}

export function unitCard(book: Rulebook, unit: Carded): CardFace {
  const squads = squadsOf(book, unit);
  const cost = costOf(book, squads);
  const abilities = squads.flatMap((squad) => abilitiesOf(book, squad));
  const rules = [
    ...new Map(abilities.map(({ term, text, source }) => [term + text, { term, text, source }])).values(),
  ];
  if (unit.traits.spears === true)
    rules.push({ term: 'Spears or axes', text: 'Always stands against a charge.', source: 'author' });
  return {
    name: unit.name,
    subtitle: [...new Set(inLossOrder(squads).map(({ troop }) => troop.name))].join(' · '),
    cost: cost === null ? null : counted(cost, ['point', 'points']),
    flags: [
      ...new Set(unit.members.flatMap(({ stats }) => profileFaults(book, stats)).map(({ flag }) => flag)),
    ],
    stats: statsOf(book, squads),
    tables: [],
    ranges: rangesOf(book, squads),
    rules,
    tracks: tracksOf(squads),
  };
}

/** A profile's card is that of a single figure, which has no dice or boxes of its own. */
export function profileCard(book: Rulebook, name: string, stats: Stats): CardFace {
  const card = unitCard(book, { name, traits: {}, members: [{ profileId: '', name, stats, count: 1 }] });
  return { ...card, stats: card.stats.filter(({ label }) => label !== 'Melee dice'), tracks: [] };
}
