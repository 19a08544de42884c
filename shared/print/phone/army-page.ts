// An army as one HTML file, for a phone at the table. It says what the cards say, and is made from them.
import type { Phase } from '../../armies/phases';
import { distinct } from '../../armies/stat-lines';
import { groupsOf } from '../../base/groups';
import { dataUrl, html, htmlPage, type Html, type HtmlPart } from '../../files/html';
import {
  otherTables,
  profileTables,
  weaponTables,
  type SheetRow,
  type SheetTable,
} from '../datasheets/tables';
import type { Card, Photo } from '../job';
import { holdersOf, kindsOfUnit } from '../printables/phase-sheet';
import { cardForEach } from '../printables/roster-sheet';
import type { PrintedArmy, Subject } from '../subject';
import { SEARCH_SCRIPT } from './search-script';
import { PHONE_STYLE } from './style';

type Rule = Pick<Card['face']['rules'][number], 'term' | 'text'>;

/** Each photo's copy, by the photo and its crop as JSON. */
type Pictures = ReadonlyMap<string, string>;

const fold = (summary: HtmlPart, text: string, open = false): Html =>
  html`<details class="rule" data-find${open && ' open'}>
    <summary dir="auto">${summary}</summary>
    <p class="lines" dir="auto">${text}</p>
  </details>`;

const ruleFold = ({ term, text }: Rule, open = false): Html =>
  fold(html`<b>${term || 'Note'}</b>`, text, open);

const stats = (values: { label: string; value: string }[]): Html =>
  html`<dl class="stats">
    ${values.map(
      ({ label, value }) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

const nameIn = ({ name, count = 1 }: SheetRow): string => (count > 1 ? `${count} × ${name}` : name);

const remarksIn = ({ remarks }: SheetRow): HtmlPart =>
  remarks.length > 0 && html` <span class="soft">${remarks.join(', ')}</span>`;

/** A phone is too narrow for a name beside its values, so each name has a row above them. */
function table({ title, head, rows }: SheetTable): Html {
  const lines = rows.map(
    (row) =>
      html`<tbody>
        <tr>
          <th scope="rowgroup" colspan="${head.length || 1}" dir="auto">${nameIn(row)}${remarksIn(row)}</th>
        </tr>
        <tr>
          ${row.values.map((value) => html`<td>${value}</td>`)}
        </tr>
      </tbody>`,
  );
  return html`<div class="wide">
    <table>
      <caption>
        ${title}
      </caption>
      <thead>
        <tr>
          ${head.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      ${lines}
    </table>
  </div>`;
}

function profiles({ head, rows }: SheetTable, unit: string): Html[] {
  return rows.map((row) => {
    const isNamed = rows.length > 1 || row.name !== unit || row.remarks.length > 0;
    const values = head.map((label, at) => ({ label, value: row.values[at]! })).filter(({ value }) => value);
    return html`${isNamed && html`<p dir="auto"><b>${row.name}</b>${remarksIn(row)}</p>`}${stats(values)}`;
  });
}

function tablesOf({ face, sheet }: Card): HtmlPart {
  if (sheet) {
    const others = [...weaponTables(sheet.weapons), ...otherTables(sheet.lines)];
    return [profileTables(sheet.profiles).map((each) => profiles(each, face.name)), others.map(table)];
  }
  const tables = face.tables.map(({ title, head, rows }) => ({
    title,
    head: head.slice(1),
    rows: rows.map(([name = '', ...values]) => ({ name, values, remarks: [] })),
  }));
  const ranges = (face.ranges ?? []).map(
    ({ title, bands }) =>
      html`<p><b>${title}</b></p>
        ${stats(bands)}`,
  );
  return [face.stats.length > 0 && stats(face.stats), ranges, tables.map(table)];
}

const warning = (text: string): Html => html`<p class="warning" dir="auto">${text}</p>`;

/** Its own rules are open, and those that it shares are folded beneath them. */
function unitOf(card: Card, pictures: Pictures): Html {
  const picture = pictures.get(JSON.stringify(card.photo));
  const { name, subtitle, cost, flags, rules } = card.face;
  const named = { label: 'Rules', items: card.sheet?.named ?? [] };
  const lists = [named, ...(card.sheet?.lists ?? [])].filter(({ items }) => items.length > 0);
  return html`<details class="unit" data-find data-top>
    <summary>
      <h3 dir="auto">${name} ${card.tag}</h3>
      <span class="cost">${cost}</span>
      <span class="soft" dir="auto">${subtitle}</span>
    </summary>
    ${picture && html`<img src="${picture}" alt="" />`} ${flags.map(warning)} ${tablesOf(card)}
    ${rules.filter(({ scope }) => !scope).map((rule) => ruleFold(rule, true))}
    ${rules.filter(({ scope }) => scope).map((rule) => ruleFold(rule))}
    ${lists.map(({ label, items }) => html`<p dir="auto"><b>${label}:</b> ${items.join(', ')}</p>`)}
  </details>`;
}

function phaseOf({ name, abilities }: Phase, all: number): HtmlPart {
  const rules = abilities.map((ability) =>
    fold(
      html`<b>${ability.name || 'Note'}</b> ${ability.onceAGame && html`<em>Once a game</em>`}
        <span class="soft">${holdersOf(ability, all)}</span>`,
      ability.text,
    ),
  );
  if (rules.length === 0) return false;
  return html`<details class="unit" data-top>
    <summary>
      <h3>${name}</h3>
      <span class="cost">${rules.length}</span>
    </summary>
    ${rules}
  </details>`;
}

function glossaryOf(cards: Card[]): HtmlPart[] {
  const rules = distinct(cards.flatMap(({ face }) => face.rules.map(({ term, text }) => ({ term, text }))));
  return groupsOf(rules, ({ term }) => term)
    .sort(([a], [b]) => a!.term.localeCompare(b!.term, 'en'))
    .flat()
    .map((rule) => html`<div data-top>${ruleFold(rule)}</div>`);
}

function armyOf(
  army: PrintedArmy,
  rules: string,
  at: number,
  pictures: Pictures,
): { links: Html[]; body: Html } {
  const cards = cardForEach(army);
  const [wide, units] = [true, false].map((is) => cards.filter(({ sheet }) => !!sheet?.armyWide === is));
  const sections = Object.entries({
    Units: units!.map((card) => unitOf(card, pictures)),
    Army: wide!.map((card) => unitOf(card, pictures)),
    Phases: army.phases().map((phase) => phaseOf(phase, kindsOfUnit(army))),
    Rules: glossaryOf(cards),
  }).filter(([, parts]) => parts.some(Boolean));
  const totals = army.totals.map(({ label, value }) => `${value} ${label}`);
  return {
    links: sections.map(([title]) => html`<a href="#${title}-${at}">${title}</a>`),
    body: html`<header style="border-color: ${army.colour}">
        <h1 dir="auto">${army.name}</h1>
        <p class="soft" dir="auto">${[army.rules ?? rules, ...totals].filter(Boolean).join(' · ')}</p>
        ${army.warnings.map(warning)}
      </header>
      ${sections.map(
        ([title, parts]) =>
          html`<section id="${title}-${at}">
            <h2>${title}</h2>
            ${parts}
          </section>`,
      )}`,
  };
}

export function photosIn({ armies }: Pick<Subject, 'armies'>): Photo[] {
  return distinct(armies.flatMap(({ units }) => units.flatMap(({ photo }) => photo ?? [])));
}

/**
 * The search box shows only where the script runs. Without it, everything still opens and folds. `copyOf` makes a small
 * JPEG of a photo's crop, or null if it cannot.
 */
export async function armyPage(
  { title, armies, rules }: Subject,
  copyOf?: (photo: Photo) => Promise<Uint8Array | null>,
): Promise<string> {
  const pictures = new Map<string, string>();
  for (const photo of photosIn({ armies })) {
    const copy = await copyOf?.(photo);
    if (copy) pictures.set(JSON.stringify(photo), dataUrl(copy, 'image/jpeg'));
  }
  const pages = armies.map((army, at) => armyOf(army, rules, at, pictures));
  const body = html`<nav>
      <input
        type="search"
        aria-label="Search"
        placeholder="Search units, weapons and rules"
        autocomplete="off"
        hidden
      />
      ${pages[0]?.links}
    </nav>
    <main>
      ${pages.map((page) => page.body)}
      <p role="status" class="soft"></p>
    </main>
    <footer class="soft">Made with Sandtable</footer>`;
  return htmlPage({ title, body, style: PHONE_STYLE, script: SEARCH_SCRIPT });
}
