// The roster sheet of an army with datasheets. It names the rules, whose words are on the cards and the phase sheet.
import { abilitiesIn, isRule } from '../../armies/glossary';
import { distinct } from '../../armies/stat-lines';
import { groupsOf } from '../../base/groups';
import { fold, some } from '../../base/words';
import type { StatLine } from '../../engine/datasheet';
import type { Unit } from '../../engine/setup';
import type { Sheet } from '../datasheets/sheet';
import { profileTables, weaponTables, type SheetTable } from '../datasheets/tables';
import type { Block, Card } from '../job';
import type { PrintedArmy } from '../subject';

type Sheeted = Card & { sheet: Sheet };

/** A setting, such as the army's detachment, says no more than this. */
const LONGEST_SETTING = 60;
const NOTE = /^Notes?( on |$)/;

const times = (count: number, name: string): string => (count > 1 ? `${count} × ${name}` : name);

/** Without the sign that some data puts before a weapon's name. */
const unsigned = (name: string): string => name.replace(/^[\p{S}\s]+/u, '') || name;

/** One weapon may have several lines, as "Plasma gun - standard" and "Plasma gun - overcharged". */
function weaponsCarried({ weapons }: Sheet): { name: string; count: number }[] {
  const stemOf = ({ name }: { name: string }): string => unsigned(name).split(/ [-–] |: | \(/)[0]!;
  return groupsOf(weapons, stemOf).map((lines) => ({
    name: lines.length > 1 ? stemOf(lines[0]!) : unsigned(lines[0]!.name),
    count: Math.max(...lines.map(({ count = 1 }) => count)),
  }));
}

const listed = (things: { name: string; count: number }[]): string =>
  things
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => times(count, name))
    .join(', ');

/** Its kinds of model and its weapons, unless what was chosen for it names them, and then what was chosen. */
function wargearOf({ sheet }: Sheeted, { members }: Unit): string {
  const chosen = sheet.lists.find(({ label }) => label === 'Equipment')?.items ?? [];
  const carried = weaponsCarried(sheet);
  const names = new Set(carried.map(({ name }) => fold(name)));
  const items = chosen.flatMap((item) => item.split(/[(),×]/)).map(fold);
  // A "Hull mounted cannon" is the "Cannon", unless it is a weapon of its own.
  const isSaid = (name: string): boolean =>
    items.some((item) => item === name || (!names.has(item) && ` ${item}`.includes(` ${name}`)));
  const unsaid = carried.filter(({ name }) => !isSaid(fold(name)));
  const [nested, plain] = [true, false].map((is) => chosen.filter((item) => item.endsWith(')') === is));
  const common = [listed(unsaid), ...plain!].filter(Boolean).join(', ');
  const isEquipped = (member: Unit['members'][number]): boolean =>
    nested!.some((item) => item.startsWith(`${listed([member])} (`));
  const kinds = members.length > 1 && !members.every(isEquipped) ? listed(members) : '';
  return [kinds, common, nested!.join('; ')].filter(Boolean).join('\n');
}

/** The names of its own abilities, and of any wargear that is only a rule, such as a shield. Then its notes. */
function abilitiesOf({ face, sheet }: Sheeted, unit: Unit): string {
  const own = face.rules.filter(({ scope }) => !scope);
  const gear = abilitiesIn(unit).filter((ability) => ability.text !== '' && !isRule(ability));
  const said = new Set([face.name, ...sheet.weapons.map(({ name }) => name)]);
  const names = [...own.map(({ term }) => term), ...gear.map(({ name }) => name)].filter(
    (name) => !NOTE.test(name) && !said.has(name),
  );
  const notes = own.filter(({ term }) => NOTE.test(term)).map(({ term, text }) => `${term}: ${text}`);
  return [distinct(names).join(' · '), ...notes].filter(Boolean).join('\n');
}

/** Without the columns that no row fills. */
function tableOf(columns: [heading: string, share: number][], rows: string[][], under?: string[][]): Block[] {
  if (rows.length === 0) return [];
  const used = columns.map((_, at) => [...rows, ...(under ?? [])].some((row) => row[at]));
  const kept = <Cell>(cells: Cell[]): Cell[] => cells.filter((_, at) => used[at]);
  const [head, shares] = [kept(columns).map(([heading]) => heading), kept(columns).map(([, share]) => share)];
  return [
    {
      type: 'table',
      head,
      shares,
      rows: rows.map(kept),
      striped: true,
      ...(under && { under: under.map(kept) }),
    },
  ];
}

function unitTable(cards: Sheeted[], { units }: PrintedArmy): Block[] {
  const printed = new Map(units.map((each) => [each.id, each]));
  const names = new Map(cards.map(({ id, face, tag }) => [id, tag ? `${face.name}\u00a0${tag}` : face.name]));
  const rows = cards
    .filter(({ sheet, face }) => !sheet.armyWide || face.cost)
    .map((card) => {
      const { unit, figures } = printed.get(card.id)!;
      const { face, sheet } = card;
      const led = names.get(unit.leads ?? '');
      const about = sheet.armyWide ? ['', ''] : [String(figures), wargearOf(card, unit)];
      const place = [unit.datasheet?.role, led && `leads ${led}`].filter(Boolean).join(' · ');
      return {
        cells: [names.get(card.id)!, ...about, face.cost?.replaceAll(', ', '\n') ?? ''],
        under: [place, '', sheet.armyWide ? '' : abilitiesOf(card, unit), ''],
      };
    });
  const isWordy = rows.some(({ cells }) => cells.at(-1)!.length > 8);
  return tableOf(
    [
      ['Unit', 24],
      ['Models', 7],
      ['Equipment and abilities', 61],
      ['Cost', isWordy ? 12 : 8],
    ],
    rows.map(({ cells }) => cells),
    rows.map(({ under }) => under),
  );
}

/** Each line once. Where one name has different values in different units, each says whose it is. */
function linesIn(cards: Sheeted[], part: 'profiles' | 'weapons'): StatLine[] {
  const all = cards.flatMap(({ face, sheet }) =>
    sheet[part].map(({ kind, name, values }) => ({ line: { kind, name, values }, owner: face.name })),
  );
  return groupsOf(all, ({ line }) => `${line.kind}\n${line.name}`).flatMap((namesakes) => {
    const ways = groupsOf(namesakes, ({ line }) => JSON.stringify(line.values));
    return ways.map((way) => {
      const [{ line }, owners] = [way[0]!, distinct(way.map(({ owner }) => owner))];
      const isToldApart =
        ways.length > 1 && owners.length < distinct(namesakes.map(({ owner }) => owner)).length;
      return isToldApart ? { ...line, name: `${line.name} (${some(owners, 2)})` } : line;
    });
  });
}

/** The two as one, if they differ in no more than a column that one lacks, or that each has its own name for. */
function joined(a: SheetTable, b: SheetTable): SheetTable | undefined {
  const differing = a.head.filter((heading, at) => heading !== b.head[at]);
  if (a.head.length === b.head.length && differing.length <= 1) {
    const head = a.head.map((heading, at) => distinct([heading, b.head[at]]).join('/'));
    return { title: '', head, rows: [...a.rows, ...b.rows] };
  }
  if (b.head.some((heading) => !a.head.includes(heading))) return undefined;
  const spread = (values: string[]): string[] =>
    a.head.map((heading) => values[b.head.indexOf(heading)] ?? '–');
  return {
    ...a,
    title: '',
    rows: [...a.rows, ...b.rows.map((row) => ({ ...row, values: spread(row.values) }))],
  };
}

function asFewAsCanBe(tables: SheetTable[]): SheetTable[] {
  return tables.reduce<SheetTable[]>((all, table) => {
    const both = all.length > 0 && joined(all.at(-1)!, table);
    return both ? all.with(-1, both) : [...all, table];
  }, []);
}

function blockOf({ title, head, rows }: SheetTable, noun: string, remarks: string): Block[] {
  const lines = distinct(
    rows.map((row) => [unsigned(row.name), ...row.values, row.remarks.join('; ').replaceAll('\n', ' ')]),
  );
  const shareOf = (heading: string, at: number): number =>
    2 + Math.max(3, heading.length * 0.6, ...rows.map(({ values }) => values[at]!.length * 0.8));
  return tableOf(
    [
      [title || noun, 30],
      ...head.map((heading, at): [string, number] => [heading, shareOf(heading, at)]),
      [remarks, lines.some((line) => line.at(-1)!.length > 60) ? 64 : 32],
    ],
    lines,
  );
}

/** What the army as a whole has chosen, the names of its rules, and its owner's notes. */
function armyBlocks(cards: Sheeted[]): Block[] {
  const rules = distinct(
    cards.flatMap(({ face, sheet }) => face.rules.filter(({ scope }) => sheet.armyWide || scope === 'army')),
  );
  const isGiven = ({ term, text }: (typeof rules)[number]): boolean =>
    NOTE.test(term) || text.length <= LONGEST_SETTING;
  const named = [
    ...rules.filter((rule) => !isGiven(rule)).map(({ term }) => term),
    ...cards.flatMap(({ sheet }) => (sheet.armyWide ? sheet.named : [])),
  ].filter(Boolean);
  const settings = rules.filter((rule) => isGiven(rule) && !NOTE.test(rule.term));
  const lines = [
    { term: 'Army', text: settings.map(({ term, text }) => `${term}: ${text}`).join(' · ') },
    { term: 'Army rules', text: distinct(named).join(' · ') },
    ...rules.filter(({ term }) => NOTE.test(term)),
  ];
  return lines.flatMap(({ term, text }) => (text ? { type: 'paragraph' as const, term, text } : []));
}

const headed = (text: string, blocks: Block[]): Block[] =>
  blocks.length > 0 ? [{ type: 'heading', text }, ...blocks] : [];

/** The cards are one for each unit, in the list's order. */
export function datasheetRoster(deck: Card[], army: PrintedArmy): Block[] {
  const cards = deck.filter((card): card is Sheeted => card.sheet !== undefined);
  const profiles = profileTables(linesIn(cards, 'profiles'));
  const weapons = weaponTables(linesIn(cards, 'weapons'));
  return [
    ...armyBlocks(cards),
    ...headed('Units', unitTable(cards, army)),
    ...headed(
      'Stat lines',
      profiles.flatMap((table) => blockOf(table, 'Model', 'Notes')),
    ),
    ...headed(
      'Weapons',
      asFewAsCanBe(weapons).flatMap((table) => blockOf(table, 'Weapon', 'Abilities')),
    ),
  ];
}
