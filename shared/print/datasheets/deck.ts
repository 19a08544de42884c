import { abilitiesIn, allUnitsOf, datasheetsIn, partRules, type PartedRules } from '../../armies/glossary';
import { isKeyword, keywordInWords } from '../../armies/keywords';
import { distinct, totalled, WOUNDS } from '../../armies/stat-lines';
import { veteranAbilities } from '../../armies/veteran';
import { groupsOf } from '../../base/groups';
import type { Ability, StatLine } from '../../engine/datasheet';
import type { Unit } from '../../engine/setup';
import { twinLetters } from '../../rules/line-up';
import { deckOf, type Dealt } from '../deck';
import type { Card } from '../job';
import type { PrintSettings } from '../settings';
import type { PrintedArmy } from '../subject';
import type { Sheet } from './sheet';
import { fitsUnder } from './tables';

type Sheeted = Dealt & { sheet: Sheet };

const FACTION = /^faction: */i;
const BOXES = /^[O○☐□]( ?[O○☐□]){0,29}$/;
const NO_FACE = { subtitle: '', cost: null, flags: [], stats: [], tables: [], rules: [], tracks: [] };
const NO_SHEET = { profiles: [], lines: [], weapons: [], named: [], lists: [], wounds: [] };

export const hasDatasheets = ({ force }: PrintedArmy): boolean =>
  allUnitsOf(force).some(({ datasheet }) => datasheet);

function listsOf(unit: Unit): Sheet['lists'] {
  const sheets = datasheetsIn(unit);
  const keywords = distinct(sheets.flatMap((sheet) => sheet.keywords)).filter(isKeyword);
  const inWords = (faction: boolean): string[] =>
    keywords
      .filter((word) => FACTION.test(word) === faction)
      .map((word) => keywordInWords(word.replace(FACTION, '')));
  const wargear = distinct(sheets.flatMap(({ equipment }) => equipment));
  return [
    { label: 'Equipment', items: wargear.filter((item) => !keywords.includes(item)) },
    { label: 'Keywords', items: inWords(false) },
    { label: 'Faction', items: inWords(true) },
  ].filter(({ items }) => items.length > 0);
}

/** A line of values such as "OOO" is a row of boxes to tick, for points that a hero spends. */
function isTracker({ values }: StatLine): boolean {
  return (
    values.some(({ value }) => BOXES.test(value)) &&
    values.every(({ value }) => BOXES.test(value) || /^-?$/.test(value))
  );
}

/** Wounds have their boxes already. */
function trackersIn(lines: StatLine[]): Sheet['wounds'] {
  return lines.flatMap(({ name, values }) =>
    values
      .filter(({ label, value }) => BOXES.test(value) && !WOUNDS.test(label))
      .map(({ label, value }) => ({
        name: lines.length > 1 ? `${label} (${name})` : label,
        models: 1,
        each: value.replaceAll(' ', '').length,
        spent: true,
      })),
  );
}

/** Each model's own stat line is set large, and so is any with the same columns, such as its mount's. */
function linesOf(unit: Unit): Pick<Sheet, 'profiles' | 'lines'> & { trackers: StatLine[] } {
  const [models, common] = [datasheetsIn({ ...unit, datasheet: undefined }), unit.datasheet?.lines ?? []];
  const given = distinct([...models.flatMap(({ lines }) => lines), ...common]);
  const all = given.filter((line) => line.values.length > 0 && !isTracker(line));
  const own = models.flatMap(({ lines }) => lines.slice(0, 1));
  const profiles = all.filter((line) => own.some((first) => fitsUnder(line, first)));
  return {
    profiles,
    lines: all.filter((line) => !profiles.includes(line)),
    trackers: given.filter(isTracker),
  };
}

/** About what a middling card holds in letters, and how many of them a row of a table displaces. */
const ROOM = { card: 1900, row: 110 };
const LEAST_ESSAY = 400;

/**
 * The long rules that a crowded card leaves to the glossary, longest first. In many games only its length tells a
 * rule of the game, which one unit happens to have, from the unit's own. What the data calls an ability always stays.
 */
function essaysAmong(own: Ability[], rows: number): Ability[] {
  let excess = own.reduce((sum, { text }) => sum + text.length, 0) + rows * ROOM.row - ROOM.card;
  return own
    .filter(
      ({ kind, text }) => kind && !/abilit|spell|psych|prayer/i.test(kind) && text.length >= LEAST_ESSAY,
    )
    .sort((a, b) => b.text.length - a.text.length)
    .filter(({ text }) => (excess -= text.length) + text.length > 0);
}

function sheetOf(printed: PrintedArmy['units'][number], army: PrintedArmy, parted: PartedRules): Sheeted {
  const { id, photo, unit } = printed;
  const { name, subtitle, cost, flags } = printed.face;
  const present = unit.members.filter(({ count }) => count > 0);
  const notes = present.flatMap((member): Ability[] => {
    const text = army.notes?.profiles[member.profileId];
    return text ? [{ name: present.length > 1 ? `Note on ${member.name}` : 'Note', text }] : [];
  });
  const abilities = [...veteranAbilities(unit), ...notes, ...abilitiesIn(unit)];
  const worded = abilities.filter(({ text }) => text !== '');
  const { trackers, ...lines } = linesOf(unit);
  const tables = {
    ...lines,
    weapons: totalled(datasheetsIn(unit).flatMap(({ weapons }) => weapons)),
  };
  const essays = essaysAmong(
    worded.filter((ability) => !parted.entryOf(ability)),
    Object.values(tables).flat().length,
  );
  const rules = worded.map((ability) => {
    const scope = essays.includes(ability) ? 'core' : parted.entryOf(ability)?.scope;
    return { term: ability.name, text: ability.text, source: 'author' as const, ...(scope && { scope }) };
  });
  // One box for a figure with no stats would say that a tank has one wound.
  const isUnknown =
    lines.profiles.length === 0 &&
    present.length === 1 &&
    present[0]!.count * (present[0]!.datasheet?.wounds ?? 1) === 1;
  const armyWide = army.force.armyRules?.some((each) => each.id === unit.id);
  return {
    id,
    photo,
    face: { ...NO_FACE, name, subtitle, cost: cost && cost.replaceAll('(s)', 's'), flags, rules },
    sheet: {
      ...tables,
      named: distinct(abilities.map((each) => each.name)).filter(
        (term) => term !== name && !worded.some((each) => each.name === term),
      ),
      lists: listsOf(unit),
      wounds: [
        ...(isUnknown ? [] : present).map(({ name, count, datasheet }) => ({
          name,
          models: count,
          each: datasheet?.wounds ?? 1,
        })),
        ...trackersIn(trackers),
      ],
      ...(armyWide && { armyWide }),
    },
  };
}

/** A unit's card with its leader's on it too. What is the leader's alone says so. */
function ledBy(unit: Sheeted, { face, sheet, photo }: Sheeted): Sheeted {
  const whose = face.name;
  const rules = face.rules.map((rule) => (rule.scope ? rule : { ...rule, term: `${rule.term} (${whose})` }));
  const sharedOn = (card: Pick<Sheeted, 'face' | 'sheet'>): string[] => [
    ...card.sheet.named,
    ...card.face.rules.flatMap(({ scope, term }) => (scope ? term : [])),
  ];
  const earlier = unit.sheet.lent ?? [];
  const own = sharedOn(unit).filter((term) => !earlier.some((each) => each.term === term));
  const lent = distinct(sharedOn({ face, sheet })).flatMap((term) =>
    own.includes(term) ? [] : { term, whose },
  );
  const items = sheet.lists.flatMap((list) => list.items);
  return {
    id: unit.id,
    tag: unit.tag,
    photo: unit.photo ?? photo,
    face: {
      ...unit.face,
      subtitle: [unit.face.subtitle, `led by ${whose}`].filter(Boolean).join(' · '),
      cost: [unit.face.cost, face.cost].filter(Boolean).join(' + ') || null,
      flags: [...unit.face.flags, ...face.flags.map((flag) => `${whose}: ${flag}`)],
      rules: distinct([...unit.face.rules, ...rules]),
    },
    sheet: {
      profiles: distinct([...unit.sheet.profiles, ...sheet.profiles]),
      lines: distinct([...unit.sheet.lines, ...sheet.lines]),
      weapons: [...unit.sheet.weapons, ...sheet.weapons.map((weapon) => ({ ...weapon, whose }))],
      named: distinct([...unit.sheet.named, ...sheet.named]),
      lent: [...earlier, ...lent],
      lists: [...unit.sheet.lists, ...(items.length > 0 ? [{ label: whose, items }] : [])],
      wounds: [...unit.sheet.wounds, ...sheet.wounds],
    },
  };
}

/** Leaders by the card that they join. Where figures have a card each, no one card is the unit's, and none is joined. */
function leadersIn({ units }: PrintedArmy): Map<string, string[]> {
  const followers = new Set(units.filter(({ unit }) => !unit.leads).map(({ id }) => id));
  const leaders = units.filter(({ unit }) => followers.has(unit.leads ?? ''));
  return new Map(
    groupsOf(leaders, ({ unit }) => unit.leads!).map((group) => [
      group[0]!.unit.leads!,
      group.map(({ id }) => id),
    ]),
  );
}

export const hasLeaders = (army: PrintedArmy): boolean => leadersIn(army).size > 0;

/** Its notes, and a place for its warnings where they cannot be taken for a unit's. */
function aboutArmy({ name, notes, warnings, force }: PrintedArmy): Sheeted[] {
  const text = notes?.army.trim();
  if (!text && (warnings.length === 0 || force.armyRules?.length)) return [];
  const rules = text ? [{ term: 'Notes', text, source: 'author' as const }] : [];
  return [
    {
      id: `about ${force.armyId}`,
      face: { ...NO_FACE, name, rules },
      sheet: { ...NO_SHEET, armyWide: true },
    },
  ];
}

/** An army's cards, set as datasheets. */
export function datasheetDeck(
  army: PrintedArmy,
  { sheetMerge, leaders }: PrintSettings,
  copies?: (cardId: string) => number,
): Card[] {
  const parted = partRules(army.force);
  // Lettered before any leader joins its unit's card, so that its twins keep the letters that they have on screen.
  const tags = twinLetters(army.units.map(({ face }) => face.name));
  const sheets = new Map<string, Sheeted>(
    army.units.map((printed, at) => [printed.id, { ...sheetOf(printed, army, parted), tag: tags[at] }]),
  );
  for (const [led, ids] of leaders ? leadersIn(army) : []) {
    for (const id of ids) {
      sheets.set(led, ledBy(sheets.get(led)!, sheets.get(id)!));
      sheets.delete(id);
    }
  }
  const warnings = army.warnings.map((text) => `The army: ${text}`);
  return deckOf({ ...army, warnings, units: [...aboutArmy(army), ...sheets.values()] }, sheetMerge, copies);
}
