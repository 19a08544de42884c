// The three forms that we write. `readText` reads each back, so a mark that it would act on has a backslash before it.
import { groupsOf } from '../../../base/groups';
import {
  byForce,
  countOf,
  isPlain,
  merged,
  type Gear,
  type ListedUnit,
  type Model,
  type Setting,
  type TextList,
} from '../list';
import { atColon, outsideBrackets } from '../marks';
import { readerOf } from '../reading/header';
import { costIn, NO_COST } from '../reading/lines';

export type Form = 'short' | 'full' | 'markdown';

const RULE = '+'.repeat(47);
const SIGNED = 'Created with Sandtable';

const escaped = (text: string, marks: RegExp): string => text.replace(marks, '\\$&');
const shown = (points: number): string => String(Number(points.toFixed(2)));

/** Free text, which is the rest of its line. */
function plain(text: string, form: Form): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const marks = form === 'markdown' ? /[\\*_`<>[\]~&|]/g : /[\\*]/g;
  return escaped(escaped(line, marks), /(?<![^ ])\+(?![^ ])/g);
}

/** A name, with which its line goes on. `marks` would end it. */
function safe(text: string, form: Form, ...marks: string[]): string {
  const name = plain(text, form).replace(/^[#+]/, '\\$&');
  const isSafe =
    !costIn(name) &&
    !/\[\d+\]|[([]\+\d/.test(name) &&
    outsideBrackets(`${name}\n`, '\n').pieces.length === 2 &&
    !/\\[[\]]/.test(name) &&
    marks.every((mark) => outsideBrackets(`${name} `, mark).pieces.length === 1);
  return isSafe ? name : name.replace(/\\.|[,:()[\]“”]/g, (mark) => (mark.length > 1 ? mark : `\\${mark}`));
}

function itemOf({ name, count }: Gear, form: Form, isStated = false): string {
  return `${count > 1 || isStated || /^\d/.test(name) ? `${count}x ` : ''}${safe(name, form, ', ')}`;
}

/** `9 with Knife, 2x Pistol, 8 with Carbine` */
function kitOf({ count: models, gear }: Model, form: Form): string[] {
  if (models <= 1) return gear.map((each) => itemOf(each, form));
  const carriers = ({ count }: Gear): number => (count % models === 0 ? models : count);
  return groupsOf(gear, (each) => String(carriers(each))).map((same) => {
    const items = same.map((each) => itemOf({ ...each, count: each.count / carriers(each) }, form));
    return `${carriers(same[0]!)} with ${items.join(', ')}`;
  });
}

/** What a unit has with no number. A name such as "2 Lanterns" must not be read as having one. */
const looseOf = (gear: Gear, form: Form): string =>
  gear.count > 1 ? itemOf(gear, form) : safe(gear.name, form, ', ').replace(/^(\d+[x×]?) /i, '$1\\ ');

const listing = (items: string[]): string => (items.length > 0 ? `: ${items.join(', ')}` : '');

interface Writing {
  form: Form;
  illegal: ReadonlySet<string>;
  /** By the unit's id: its name, with its place among those of that name if there are several. */
  references: Map<string, string>;
  /** By the unit's id: `Char1: `. */
  slots: Map<string, string>;
}

function unitLines(unit: ListedUnit, { form, illegal, references, slots }: Writing): string[] {
  const { id, name, customName, points, models, gear, leads, notes } = unit;
  const own = customName && ` “${escaped(safe(customName, form), /(?<!\\)[“”]/g)}”`;
  const title = `${countOf(models)}x ${escaped(safe(name, form), /(?<!\\)[“”]/g)}${own}`;
  const cost = `(${points === null ? NO_COST : `${shown(points)} pts`})${illegal.has(id) ? ' [ILLEGAL]' : ''}`;
  const isInline = form === 'short' || isPlain(unit);
  const carried =
    form === 'short'
      ? merged(models.flatMap((model) => model.gear)).map((each) => itemOf(each, form, countOf(models) > 1))
      : isInline
        ? kitOf(models[0]!, form)
        : [];
  const items = listing([...gear.map((each) => looseOf(each, form)), ...carried]);
  const kinds = isInline
    ? []
    : models.map((model) => `${model.count}x ${safe(model.name, form, ':')}${listing(kitOf(model, form))}`);
  const others = [
    ...(references.has(leads ?? '') ? [`Leading ${references.get(leads!)}`] : []),
    ...(form === 'short' ? [] : notes.map((note) => `Note: ${plain(note, form)}`)),
  ];
  if (form === 'markdown')
    return [`- **${title}** ${cost}${items}`, ...[...kinds, ...others].map((line) => `  - ${line}`)];
  return [
    `${slots.get(id) ?? ''}${title} ${cost}${items}`,
    ...kinds.map((line) => `• ${line}`),
    ...others.map((line) => `  ${line}`),
  ];
}

function headingOf(role: string, form: Form): string {
  if (form === 'markdown') return `## ${safe(role, form, ':')}`;
  const capitals = role.toUpperCase();
  return /^[A-Z]{2}[A-Z '&/-]{1,50}\d{0,2}$/.test(capitals) ? capitals : `+ ${safe(role, form, ':')} +`;
}

function body({ units }: TextList, writing: Writing): string[] {
  const { form } = writing;
  // A regiment is part of what was chosen, where a role is not.
  const roles = units.map(({ role }) => (form !== 'short' || /\d$/.test(role) ? role : ''));
  return units.flatMap((unit, at) => {
    const isNew = roles[at] !== '' && roles[at] !== roles[at - 1];
    const heading = isNew ? [headingOf(roles[at]!, form), ...(form === 'short' ? [] : [''])] : [];
    return [...(isNew || at === 0 ? [''] : []), ...heading, ...unitLines(unit, writing)];
  });
}

/** A label and a value. */
type Fact = [string, string];

function factOf({ name, points }: Setting, form: Form): Fact {
  const [label, value] = atColon(name);
  const isLabelled =
    !!value && /^[\p{L} ]{1,40}$/u.test(label) && !readerOf(name) && !/^(battle|game) size/i.test(label);
  const cost = points || costIn(name) ? ` (${shown(points)} pts)` : '';
  return isLabelled && !cost ? [label, safe(value, form)] : ['Also', safe(name, form) + cost];
}

const factLine = ([label, value]: Fact, form: Form): string =>
  ({
    short: `${label}: ${value}`,
    markdown: `- **${label}:** ${value}`,
    full: `+ ${label.toUpperCase()}: ${value}`,
  })[form];

/** A force after the first begins as it does in BattleScribe's text. */
function forceLines(force: TextList, writing: Writing): string[] {
  const { form } = writing;
  const name = safe(force.name || 'Force', form, ':').replace(/\\.|[()]/g, (mark) => mark.padStart(2, '\\'));
  const title = `++ ${name} (${safe(force.faction || 'No faction', form)}) ++`;
  return [
    '',
    ...(form === 'markdown' ? [`## ${title}`, ''] : [title]),
    ...force.settings.map((setting) => factLine(factOf(setting, form), form)),
    ...body(force, writing),
  ];
}

export function writeList(list: TextList & { illegal?: ReadonlySet<string> }, form: Form): string {
  const { name, game, faction, points, limit, errors, notes, illegal = new Set() } = list;
  const forces = byForce(list);
  const [{ settings }, units] = [forces[0]!, forces.flatMap((force) => force.units)];
  const references = new Map(
    groupsOf(units, (unit) => plain(unit.name, 'full').toLowerCase()).flatMap((same) =>
      same.map((unit, at) => [unit.id, safe(unit.name, form) + (same.length > 1 ? `[${at + 1}]` : '')]),
    ),
  );
  const characters = form === 'full' ? units.filter(({ role }) => /^(character|epic hero)/i.test(role)) : [];
  const slots = new Map(characters.map(({ id }, at) => [id, `Char${at + 1}: `]));
  const lines = forces.flatMap((force, at) =>
    (at === 0 ? body : forceLines)(force, { form, illegal, references, slots }),
  );
  const given = (label: string, ...values: string[]): Fact[] =>
    values.flatMap((value): Fact[] => (value ? [[label, plain(value, form)]] : []));
  const total = points === null ? '' : ` (${shown(points)}${limit ? `/${shown(limit)}` : ''} pts)`;
  const facts = [
    ...given('Game', game),
    ...given(form === 'full' ? 'Faction keyword' : 'Faction', faction),
    ...settings.map((setting) => factOf(setting, form)),
    ...(form === 'full' ? given('Total army points', points === null ? '' : `${shown(points)}pts`) : []),
    ...(limit && (form === 'full' || !total) ? given('Points limit', `${shown(limit)}pts`) : []),
    ...(form === 'full' ? summaryOf(units, slots) : []),
    ...given('ILLEGAL', ...errors),
    ...(form === 'short' ? [] : given('Notes', ...notes)),
  ];
  const stated = facts.map((fact) => factLine(fact, form));
  const head = {
    short: [`Army: ${safe(name, form)}${total}`, ...stated],
    markdown: [`# ${safe(name, form)}${total}`, '', ...stated],
    full: [RULE, factLine(['Army name', safe(name, form)], form), ...stated, RULE],
  }[form];
  return `${[...head, ...lines, '', SIGNED].join('\n').replaceAll('\n\n\n', '\n\n')}\n`;
}

/** What a tournament's organiser looks for first. */
function summaryOf(units: ListedUnit[], slots: Writing['slots']): Fact[] {
  const isWarlord = ({ gear, models }: ListedUnit): boolean =>
    [...gear, ...models.flatMap((model) => model.gear)].some(({ name }) => /^warlord$/i.test(name));
  return [
    ...units
      .filter(isWarlord)
      .map(({ id, name }): Fact => ['Warlord', (slots.get(id) ?? '') + safe(name, 'full')]),
    ['Number of units', String(units.length)],
  ];
}
