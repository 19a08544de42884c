// One reader serves every layout, since lists are retyped, mixed and cut short on their way.
import { LIMITS, tooMany } from '../../../files/limits';
import { emptyList, inForce, sumOf, unitOf, type ListedUnit, type OtherForce, type TextList } from '../list';
import { atColon, outsideBrackets, revealed } from '../marks';
import { forgeUnit, forgeWeapons } from './forge';
import { addSetting, entitle, isNameLike, openingOf, readerOf, readPlainHeader, state } from './header';
import { bondIn, join, type Bond } from './leaders';
import { amountOf, costIn, counted, FORGE_STATS, linesOf, SIGNATURE, type Line } from './lines';
import { isCounted, isKit, nestingOf, withParts, type Written } from './parts';

const HEADING =
  /^(?:general['’]s regiment|regiment \d{1,2}|auxiliar(?:y units?|ies)|regiments? of renown|faction terrain|attached units?(?: \d{1,2})?|unités? (?:\d{1,2} )?attachées?|characters?|battleline|other datasheets|allied units)$/i;
/** What is under these has no figures. */
const OF_SETTINGS =
  /^(?:configuration|game options|allegiance|(?:faction )?terrain|endless spells.{0,20}|malign sorcery)$/i;
const TAG = /^(?:warlord|general|reinforced)$|^(?:enhancements?|optimisations?|verbesserung(?:en)?) ?:/i;
const LORE = /^(?:\p{L}{1,20} lore|battle (?:formation|tactics?(?: cards?)?)) ?[-:] /iu;
/** `Char1: `, which is the unit's place on a tournament's form. */
const SLOT = /^\p{L}{2,12} ?\d{1,2} ?: /u;
const NOTE = /^note: /i;
const TOO_LONG = 'Import one list at a time.';

interface Reading {
  list: TextList;
  written: (Written & { copies: number; isEach: boolean })[];
  bonds: { unit: ListedUnit; bond: Bond; line: Line }[];
  /** The unit that lines now belong to, and its own line. */
  open?: { written: Written; line: Line };
  heading?: { role: string; line: Line; isUsed: boolean };
  /** What its forces say that they cost. */
  forces: number[];
  /** How many units there were when the last force began. */
  before: number;
}

/** The name in `++ Force ++`, `+ Role +` or `## Role`, and how many marks are round it. */
function framed({ text }: Line): { marks: number; inner: string } | undefined {
  const bare = text.replace(/^#{1,6} /, '');
  const marks = /^\+{1,3}(?= )/.exec(bare)?.[0];
  const end = marks ? bare.lastIndexOf(` ${marks}`) : -1;
  const rest = bare.slice(end + 1 + (marks?.length ?? 0));
  if (marks && end > 0 && /^( \[[^[\]]*\])?$/.test(rest))
    return { marks: marks.length, inner: bare.slice(marks.length, end).trim() + rest };
  return bare === text ? undefined : { marks: 0, inner: bare };
}

const isCapitals = (text: string): boolean => /^\p{Lu}{2}[\p{Lu} '’&/-]{1,60}\d{0,2}$/u.test(text);
const isHeading = (line: Line): boolean => !line.bullet && (HEADING.test(line.text) || isCapitals(line.text));
const isPart = (line: Line | undefined): boolean =>
  !!line && !line.cost && (line.bullet !== '' || isCounted(line) || isKit(line) || TAG.test(line.text));

function leaveUnread({ list }: Reading, { number, typed }: Line): void {
  list.unread.push({ line: number, text: typed });
}

function startSection(reading: Reading, line: Line | undefined, name = ''): void {
  const last = reading.heading;
  const isKnown = last && (HEADING.test(last.role) || framed(last.line));
  // One heading may be straight under another, and otherwise it was a remark in capitals.
  if (last && !last.isUsed && !isKnown && !(line && HEADING.test(name))) leaveUnread(reading, last.line);
  const role = isCapitals(name) ? name[0] + name.slice(1).toLowerCase() : name;
  reading.heading = line && { role, line, isUsed: false };
  reading.open = undefined;
}

function startForce(reading: Reading, { name, faction }: OtherForce, points = 0): void {
  const { list, written, forces } = reading;
  const isFirst =
    written.length + forces.length === 0 && !list.settings.some(({ name }) => /^force: /i.test(name));
  if (isFirst) {
    list.faction ||= faction;
    addSetting(list, `Force: ${name}`);
  } else if (list.others.push({ name, faction }) >= LIMITS.textForces)
    throw tooMany('forces', LIMITS.textForces, TOO_LONG);
  forces.push(points);
  reading.before = written.length;
  startSection(reading, undefined);
}

function readFramed(reading: Reading, line: Line, next: Line | undefined, isFirst: boolean): void {
  const { list } = reading;
  const { marks, inner } = framed(line)!;
  const [read, cost] = [readerOf(inner), costIn(inner)];
  const name = cost && !cost.bare ? cost.before : inner;
  const forge = /\[([A-Z]{2,5}) (\d[\d,]{0,6}) ?pts\]/.exec(inner);
  const at = name.endsWith(')') ? name.indexOf(' (') : -1;
  const [outer, within] = at < 0 ? [name, ''] : [name.slice(0, at), name.slice(at + 2, -1)];
  if (read && marks > 0) read(list);
  else if (forge) {
    list.name = inner
      .slice(0, forge.index)
      .replace(/\(v[\d.]{1,12}\)/, '')
      .trim();
    [list.game, list.points] = [forge[1]!, amountOf(forge[2]!)];
  } else if (marks === 0 && isFirst && line.text.startsWith('# ')) entitle(list, inner);
  else if (marks === 3) {
    [list.name, list.game] = [outer, within];
    state(list, cost);
  } else if (marks === 2 && (within || (next && (framed(next)?.marks ?? 2) < 2))) {
    startForce(reading, { name: outer, faction: within }, cost?.points);
  } else if (marks === 1 && atColon(name)[1]) addSetting(list, inner);
  else startSection(reading, line, name);
}

function addUnit(reading: Reading, line: Line): void {
  const { written, heading } = reading;
  const [id, role, forge] = [`u${written.length}`, heading?.role ?? '', forgeUnit(line.text)];
  const { before = line.text, after = '', points = 0, bare = false } = forge ? {} : (line.cost ?? {});
  const { count, name: whole } = counted(before.replace(SLOT, ''), true);
  const [sizeMark = '', inBrackets] = / \[(\d{1,3})\]$/.exec(whole) ?? [];
  const named = whole.slice(0, whole.length - sizeMark.length);
  const quoted = named.endsWith('”') ? named.indexOf(' “') : -1;
  const [name, customName] = quoted < 0 ? [named, ''] : [named.slice(0, quoted), named.slice(quoted + 2, -1)];
  const [remark, inline = ''] = atColon(after.replace(/^(?:\*|\[ILLEGAL\])/, ''));
  const models = /^\((\d{1,3}) models?\)$/i.exec(remark)?.[1];
  if (remark && !models) leaveUnread(reading, line);
  // Regiments give no sizes, so a number there is of units.
  const areCopies = bare && !line.bullet && /regiment|auxiliar/i.test(role);
  const size = Number((areCopies ? undefined : count) ?? inBrackets ?? models) || undefined;
  const unit = unitOf(id, name, {
    role,
    customName,
    points: Number.isNaN(points) ? null : points,
    ...inForce(reading.list.others.length),
    ...forge?.unit,
  });
  const copies = Math.min(forge?.copies ?? (areCopies ? count : 1) ?? 1, LIMITS.textCopies) || 1;
  written.push({ unit, size: forge ? undefined : size, inline, parts: [], copies, isEach: !!forge });
  reading.open = { written: written.at(-1)!, line };
  if (forge) reading.bonds.push({ unit, bond: { is: 'bodyguard' }, line });
}

function startsUnit({ open }: Reading, line: Line): boolean {
  const { bullet, cost, depth } = line;
  if (FORGE_STATS.test(line.text)) return true;
  if (
    !cost?.before ||
    (open && (bullet === '.' || TAG.test(line.text) || NOTE.test(line.text) || bondIn(line.text)))
  )
    return false;
  if (!open || !bullet) return true;
  if (open.line.bullet) return depth <= open.line.depth;
  return (
    bullet !== '•' &&
    atColon(cost.before)[1] === undefined &&
    (isCounted(line) || (cost.bare && bullet === '-' && cost.points >= 40))
  );
}

/** Whether the line was one of the open unit's. */
function addPart(reading: Reading, line: Line, hasBullets: boolean): boolean {
  const { written } = reading.open!;
  const { unit, parts } = written;
  const { text, bullet, apart } = line;
  const bond = /^\| ?joined to:?$/i.test(text) ? ({ is: 'next' } as const) : bondIn(text);
  const weapons = unit.models[0] && forgeWeapons(text);
  const last = parts.at(-1);
  if (bond) reading.bonds.push({ unit, bond, line });
  else if (weapons) for (const weapon of weapons) unit.models[0]!.gear.push(weapon);
  else if (NOTE.test(text)) unit.notes.push(text.slice('note: '.length));
  // Old World Builder breaks its lines at every comma, even inside brackets.
  else if (
    bullet === '-' &&
    last?.depth === line.depth &&
    last.text.length < 300 &&
    outsideBrackets(last.text, ',').open > 0
  )
    last.text += `, ${text}`;
  else if (/^(\[[^[\]]*\]|\(.*\))$/.test(text)) parts.push({ ...line, text: text.slice(1, -1) });
  else if (isCounted(line) || isKit(line) || TAG.test(text)) parts.push(line);
  else if (
    bullet
      ? !apart || text.split(' ').length <= 5
      : !apart && isNameLike(text) && (!hasBullets || line.depth > 0)
  )
    parts.push(line);
  else return false;
  return true;
}

/** A Regiment of Renown has one cost, and its members none. */
function addMember(reading: Reading, line: Line): void {
  const above = reading.open?.line.cost && reading.written.pop()!.unit;
  if (above)
    reading.list.settings.push({ name: above.name, points: above.points ?? 0, ...inForce(above.force) });
  addUnit(reading, line);
}

function readLines(reading: Reading, lines: Line[]): void {
  const { list } = reading;
  const costs = lines.flatMap(({ cost }) => (cost && !cost.limit && !(cost.points >= 1000) ? cost : []));
  // Beside units that say "pts", a number in brackets is part of a name.
  if (costs.filter(({ bare }) => bare).length * 2 < costs.length)
    for (const line of lines) if (line.cost?.bare && !LORE.test(line.text)) line.cost = undefined;
  const keyed = ({ text }: Line): string => text.replace(/^\+{1,3} (?=.)/, '');
  const isPriced = (line: Line): boolean =>
    !!line.cost?.before &&
    !framed(line) &&
    !readerOf(keyed(line)) &&
    !line.text.startsWith('+ ') &&
    line.bullet !== '.';
  const isNamed = lines.some(
    (line) => /^(?:\+ |# (?!\+)|army: )/i.test(line.text) && (line === lines[0] || !framed(line)),
  );
  const { title, limit } = isNamed ? {} : openingOf(lines, isPriced, isPart);
  const hasBullets = lines.some(({ bullet }) => bullet);
  const plain: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const { text, cost } = line;
    const role = reading.heading?.role ?? '';
    const opensForce = reading.written.length === reading.before && !reading.heading;
    const isHeader = opensForce && list.others.length === 0;
    const read =
      isHeader || !reading.open || /^(\+|total|points|drops|wounds|army notes)/i.test(text)
        ? readerOf(keyed(line))
        : undefined;
    const isRenowned =
      /of renown$/i.test(role) && !line.bullet && !cost && isNameLike(text) && !TAG.test(text);
    if (line === title) entitle(list, text);
    else if (line === limit) list.limit = cost!.points;
    else if (title && line.number < title.number && !read) leaveUnread(reading, line);
    else if (SIGNATURE.test(text)) {
      list.game ||= /^created with (.{1,80}): the app$/i.exec(text)?.[1] ?? '';
      reading.open = undefined;
    } else if (/^(\[?https?:\/\/\S*|\d{1,2} drops?|& .*)$/i.test(text)) continue;
    else if (framed(line)) readFramed(reading, line, lines[at + 1], at === 0);
    else if (read) read(list);
    else if (cost && !cost.before) state(list, cost);
    else if (text.startsWith('+ ') && !reading.open) addSetting(list, keyed(line));
    else if (LORE.test(text) && (!reading.open || (!line.bullet && !bondIn(text)))) addSetting(list, text);
    else if (isHeading(line)) startSection(reading, line, text);
    else {
      const isSetting = OF_SETTINGS.test(role) && (cost ? cost.bare || !isCounted(line) : !reading.open);
      if (role === 'Errors' && line.bullet) list.errors.push(text);
      else if (isSetting && (cost || isNameLike(text))) addSetting(list, counted(text).name);
      else if (startsUnit(reading, line)) addUnit(reading, line);
      else if (isRenowned) addMember(reading, line);
      else if (opensForce && list.faction && atColon(text)[1]) addSetting(list, text);
      else if (isHeader && (isNameLike(text) || atColon(text)[1])) plain.push(line);
      else if (!reading.open || !addPart(reading, line, hasBullets)) {
        leaveUnread(reading, line);
        continue;
      }
      if (reading.heading) reading.heading.isUsed = true;
    }
  }
  startSection(reading, undefined);
  readPlainHeader(list, plain, limit, !!title?.text.endsWith(']') && !!plain[0]?.text.includes(', '));
}

/** `2 × Skald (240)` is two units. The cost is for both, unless only the other reading adds up. */
function copied(reading: Reading, units: ListedUnit[]): ListedUnit[] {
  const spread = (isEach: (given: boolean) => boolean): ListedUnit[] =>
    reading.written.flatMap((written, at) => {
      const { copies } = written;
      const unit = units[at]!;
      const points = isEach(written.isEach) || unit.points === null ? unit.points : unit.points / copies;
      return Array.from({ length: copies }, (_, copy) => ({
        ...unit,
        points,
        id: copy ? `${unit.id}-${copy}` : unit.id,
      }));
    });
  if (reading.written.reduce((sum, { copies }) => sum + copies, 0) > LIMITS.rosterUnits)
    throw tooMany('units', LIMITS.rosterUnits, TOO_LONG);
  const [usual, other] = [spread((given) => given), spread((given) => !given)];
  return sumOf({ ...reading.list, units: other }) === reading.list.points ? other : usual;
}

export function readText(text: string): TextList {
  if (text.length > LIMITS.textListCharacters)
    throw tooMany('characters', LIMITS.textListCharacters, TOO_LONG);
  const reading: Reading = { list: emptyList(), written: [], bonds: [], forces: [], before: 0 };
  const { list, written, bonds, forces } = reading;
  readLines(reading, linesOf(text));
  if (forces.some(Boolean)) list.points ??= forces.reduce((sum, points) => sum + points);
  const bare = written.map(({ unit }) => unit);
  for (const { line } of join(bare, bonds)) leaveUnread(reading, line);
  const nesting = nestingOf(written);
  list.units = copied(
    reading,
    written.map((each) => withParts(each, nesting)),
  );
  list.unread.sort((a, b) => a.line - b.line);
  return JSON.parse(JSON.stringify(list), (_, value: unknown) =>
    typeof value === 'string' ? revealed(value) : value,
  ) as TextList;
}
