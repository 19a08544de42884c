import { fileStem } from '../../files/file-name';
import { attachmentsOf } from '../attachments';
import type { GameData } from '../entries/game-data';
import { evaluate } from '../evaluate';
import type { Costs, Currency, Force, Info, Printed, Selection } from '../evaluation';
import type { Choice, ForceChoice, List } from '../list';
import { JOINS_BY_TEXT } from '../working/associations';
import { tagFor, type Attached } from './attached';

type Attributes = Record<string, string | number | boolean | undefined>;

/** XML has no way to write most control characters, and would turn a line break in an attribute into a space. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, ...inner: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  const content = inner.join('');
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const listed = (name: string, items: string[]): string =>
  items.length > 0 ? element(name, {}, items.join('\n')) : '';
const worded = (name: string, text = ''): string => text && element(name, {}, escaped(text));
const printed = ({ page, publication }: Printed): Attributes => ({
  publicationId: publication?.id,
  page: page || undefined,
});

function infoElements({ rules, profiles }: Info): string {
  const common = (info: Printed & { id: string; name: string }): Attributes => ({
    id: info.id,
    name: info.name,
    hidden: false,
    ...printed(info),
  });
  const ruleElements = rules.map((rule) => element('rule', common(rule), worded('description', rule.text)));
  const profileElements = profiles.map((profile) => {
    const values = profile.values.map(({ id, label, value }) =>
      element('characteristic', { name: label, typeId: id }, escaped(value)),
    );
    return element(
      'profile',
      { ...common(profile), typeId: profile.kindId, typeName: profile.kind },
      listed('characteristics', values),
    );
  });
  return listed('rules', ruleElements) + listed('profiles', profileElements);
}

function costElements(currencies: Currency[], costs: Costs, name = 'cost'): string {
  const spent = currencies.filter(({ id }) => id in costs);
  return listed(
    `${name}s`,
    spent.map((one) => element(name, { name: one.name, typeId: one.id, value: costs[one.id] })),
  );
}

interface Writing {
  currencies: Currency[];
  /** Those that the data has an association for. */
  attached: (Attached & { name: string })[];
}

/** New Recruit writes each at both of its ends. Only its own data has them, which BattleScribe cannot open. */
function associationElements(id: string, { attached }: Writing): string {
  const written = (tag: string, type: string, own: 'from' | 'to', other: 'from' | 'to'): string =>
    listed(
      `${tag}s`,
      attached
        .filter((one) => one[own] === id)
        .map(({ association: associationId, name, joins, ...ends }) =>
          element(tag, {
            type,
            [other]: ends[other],
            associationId,
            name,
            action: joins ? 'group' : undefined,
          }),
        ),
    );
  return (
    written('association', 'outgoing', 'from', 'to') +
    written('incomingAssociation', 'incoming', 'to', 'from')
  );
}

function selectionElement(selection: Selection, writing: Writing): string {
  const { id, name, path, group, number, type, customName } = selection;
  const details = selection.details();
  const categories = selection.categories.map((one) =>
    element('category', { id: one.id, name: one.name, entryId: one.id, primary: one.primary }),
  );
  return element(
    'selection',
    {
      ...{ id, name, entryId: path, entryGroupId: group?.path, customName, ...printed(details) },
      // The schema takes only a whole number, which an imported unit that was then resized may not have.
      number: Math.ceil(number),
      // The schema knows three types, and a subtype is always of a model or of a unit.
      type: ['unit', 'model', 'upgrade'].includes(type) ? type : type.startsWith('unit') ? 'unit' : 'model',
    },
    worded('customNotes', selection.notes),
    infoElements(details),
    listed(
      'selections',
      selection.selections.map((inner) => selectionElement(inner, writing)),
    ),
    costElements(writing.currencies, selection.costs),
    listed('categories', categories),
    associationElements(id, writing),
  );
}

function forceElement(force: Force, writing: Writing): string {
  const { id, name, path, customName, catalogue } = force;
  const roles = force.roles.map((role) =>
    element(
      'category',
      {
        id: `${id}-${role.id}`,
        name: role.name,
        entryId: role.id,
        customName: role.customName,
        primary: false,
      },
      worded('customNotes', role.notes),
    ),
  );
  return element(
    'force',
    {
      id,
      name,
      entryId: path,
      customName,
      catalogueId: catalogue.id,
      catalogueRevision: catalogue.revision,
      catalogueName: catalogue.name,
    },
    worded('customNotes', force.notes),
    infoElements(force.details()),
    listed(
      'selections',
      force.selections.map((inner) => selectionElement(inner, writing)),
    ),
    // The schema has no place for a force's own price, which only New Recruit's data gives. This is where it writes one.
    costElements(writing.currencies, force.costs),
    listed('categories', roles),
    listed(
      'forces',
      force.forces.map((inner) => forceElement(inner, writing)),
    ),
  );
}

function attachedIn(game: GameData, list: List, choice: Choice & Partial<ForceChoice>): Writing['attached'] {
  const { id: from, attached, choices = [], forces = [] } = choice;
  const own = (attached ? attachmentsOf(game, list, from) : []).flatMap(({ association, name, joins }) =>
    attached!
      .filter((one) => one.association === association)
      .map(({ to }) => ({ from, to, association, name, joins })),
  );
  return [...own, ...[...choices, ...forces].flatMap((inner) => attachedIn(game, list, inner))];
}

/** The text of a `.ros` file, with the data's costs, profiles and rules. A newer copy is known by having the same `id`. */
export function rosterText(game: GameData, list: List, name: string, id = ''): string {
  const { currencies, forces } = evaluate(game, list);
  const { system } = game;
  const attached = list.forces.flatMap((force) => attachedIn(game, list, force));
  const isTag = ({ association }: Attached): boolean => association === JOINS_BY_TEXT;
  const writing = { currencies, attached: attached.filter((one) => !isTag(one)) };
  const totals = Object.fromEntries(
    currencies.filter((one) => one.total || !one.hidden).map(({ id, total }) => [id, total]),
  );
  const roster = element(
    'roster',
    {
      id,
      name,
      battleScribeVersion: '2.03',
      gameSystemId: system.id,
      gameSystemName: system.name,
      gameSystemRevision: system.revision,
      xmlns: 'http://www.battlescribe.net/schema/rosterSchema',
    },
    costElements(currencies, totals),
    costElements(currencies, list.limits, 'costLimit'),
    listed(
      'forces',
      forces.map((force) => forceElement(force, writing)),
    ),
    listed(
      'tags',
      attached.filter(isTag).map((one) => element('tag', { id: tagFor(one), name: one.name })),
    ),
  );
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${roster}\n`;
}

/** The same, zipped as a `.rosz` file. */
export async function rosterZip(game: GameData, list: List, name: string, id = ''): Promise<Uint8Array> {
  const { TextReader, Uint8ArrayWriter, ZipWriter } = await import('@zip.js/zip.js');
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    zip64: false,
    dataDescriptor: false,
  });
  await zip.add(`${fileStem(name)}.ros`, new TextReader(rosterText(game, list, name, id)));
  return zip.close();
}
