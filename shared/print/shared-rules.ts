import { groupsOf } from '../base/groups';
import { isBare } from './datasheets/sheet';
import { otherTables, weaponTables } from './datasheets/tables';
import type { Block, Card, PrintDocument } from './job';
import type { PrintSettings } from './settings';

type Rule = Card['face']['rules'][number];

/** A rule shorter than this takes little more room than its name would. */
const SHORTEST = 60;
/** A glossary of more letters than these is set smaller, in three columns. */
const ROOMY = 7000;

const wordingOf = ({ term, text }: Rule): string => `${term}\n${text}`;
const byName = (a: Rule, b: Rule): number => a.term.localeCompare(b.term, 'en');
const paragraphOf = ({ term, text, source }: Rule): Block => ({ type: 'paragraph', term, text, source });

/** The names of the rules that different units share. One that has two wordings is not, as a page could not say which was meant. */
function sharedAmong(cards: Card[]): Set<string> {
  const uses = cards.flatMap(({ face }) => face.rules.map((rule) => ({ rule, owner: face.name })));
  const shared = groupsOf(uses, ({ rule }) => rule.term)
    .filter((group) =>
      group.every(({ rule }) => rule.text === group[0]!.rule.text && rule.text.length >= SHORTEST),
    )
    .filter((group) => group.some(({ owner }) => owner !== group[0]!.owner));
  return new Set(shared.map((group) => group[0]!.rule.term));
}

/** Whether the card's weapons already name a rule. Another unit's weapons may name one that this unit has itself. */
function isOnWeapon({ term, scope }: Rule, { sheet }: Card): boolean {
  const name = term.replace(/(?<=\)).*|(?<=[A-Z])x$/, '').toLowerCase();
  const names = ({ value }: { value: string }): boolean => value.toLowerCase().includes(name);
  return scope === 'weapon' && !!sheet?.weapons.some(({ values }) => values.some(names));
}

/** The card with these of its rules by name alone. */
function lightened<Each extends Card>(card: Each, moves: (rule: Rule) => boolean): Each {
  const { face, sheet } = card;
  const rules = face.rules.filter((rule) => !moves(rule));
  const names = face.rules.filter((rule) => moves(rule) && !isOnWeapon(rule, card)).map(({ term }) => term);
  if (sheet) {
    const named = [...new Set([...names, ...sheet.named])];
    return { ...card, face: { ...face, rules }, sheet: { ...sheet, named } };
  }
  if (names.length > 0)
    rules.push({ term: 'See the shared rules', text: names.join(', '), source: 'author' });
  return { ...card, face: { ...face, rules } };
}

/** All that a card of the army's own would say, but for the rules that have been `said`. */
function sectionOf({ face, sheet }: Card, said: Set<string>): Block[] {
  const { profiles, lines, weapons, named, lists } = sheet!;
  const rules = face.rules.filter((rule) => !said.has(wordingOf(rule)));
  for (const rule of rules) said.add(wordingOf(rule));
  const about = [face.subtitle === face.name ? '' : face.subtitle, face.cost];
  const lone = [about.filter(Boolean).join(' · '), named.join(' · ')].filter(Boolean);
  return [
    { type: 'heading', text: face.name },
    ...face.flags.map((text): Block => ({ type: 'warning', text })),
    ...lone.map((text): Block => ({ type: 'paragraph', text })),
    ...lists.map(({ label, items }): Block => ({ type: 'paragraph', term: label, text: items.join(' · ') })),
    ...[...otherTables([...profiles, ...lines]), ...weaponTables(weapons)].flatMap(
      ({ title, head, rows }): Block[] => [
        { type: 'table', head: [title, ...head], rows: rows.map(({ name, values }) => [name, ...values]) },
        ...rows.flatMap(({ name, remarks }): Block[] =>
          remarks.length > 0 ? [{ type: 'paragraph', term: name, text: remarks.join(' · ') }] : [],
        ),
      ],
    ),
    ...rules.map(paragraphOf),
  ];
}

/** A rule that takes a value comes under several names, such as "Blast (3)" and "Blast (5)", and is given once. */
function entriesOf(rules: Rule[]): Block[] {
  return groupsOf(rules.toSorted(byName), (rule) =>
    rule.text.length < SHORTEST ? wordingOf(rule) : rule.text,
  ).map((group) =>
    paragraphOf({ ...group[0]!, term: [...new Set(group.map(({ term }) => term))].join(', ') }),
  );
}

function glossaryOf(ofArmy: Card[], moved: Rule[]): Block[] {
  const said = new Set<string>();
  const sections = ofArmy.flatMap((card) => sectionOf(card, said));
  const rest = moved.filter((rule) => !said.has(wordingOf(rule)));
  const under = (text: string, rules: Rule[]): Block[] =>
    rules.length > 0 ? [{ type: 'heading', text }, ...entriesOf(rules)] : [];
  return [
    ...sections,
    ...under(
      'Rules',
      rest.filter(({ scope }) => scope !== 'weapon'),
    ),
    ...under(
      'Weapon abilities',
      rest.filter(({ scope }) => scope === 'weapon'),
    ),
  ];
}

/**
 * Takes off the cards what the settings put on pages after them, where it is printed once: the glossary of an army
 * with datasheets, and the rules that different units share. The cards then only name those rules. A card with no
 * copies is lightened too, and adds nothing to the pages.
 */
export function withSharedRules<Each extends Card & { copies: number }>(
  all: Each[],
  game: string,
  { glossary, sharedRules }: Pick<PrintSettings, 'glossary' | 'sharedRules'>,
): { cards: Each[]; reference?: PrintDocument } {
  const printed = all.filter(({ copies }) => copies > 0);
  // A detachment's name alone is not worth a page.
  const hasGlossary = glossary && !all.every(isBare);
  const isOfArmy = ({ sheet }: Card): boolean => hasGlossary && !!sheet?.armyWide;
  const shared = sharedRules ? sharedAmong(printed) : new Set();
  const moves = ({ term, scope }: Rule): boolean => shared.has(term) || (glossary && scope !== undefined);
  const cards = all.filter((card) => !isOfArmy(card)).map((card) => lightened(card, moves));
  const moved = printed.flatMap(({ face }) => face.rules.filter(moves));
  const ofArmy = printed.filter(isOfArmy);
  if (moved.length + ofArmy.length === 0) return { cards };

  const page = {
    subtitle: [...new Set([...printed.map(({ army }) => army), game])].filter(Boolean).join(' · '),
    facts: [],
    colour: printed[0]!.colour,
  };
  if (printed.every(({ sheet }) => !sheet)) {
    const blocks = groupsOf(moved.toSorted(byName), wordingOf).map(([rule]) => paragraphOf(rule!));
    return { cards, reference: { ...page, title: 'Shared rules', columns: 2, onePage: true, blocks } };
  }
  const blocks = glossaryOf(ofArmy, moved);
  const type =
    JSON.stringify(blocks).length > ROOMY ? { columns: 3, points: 7.3 } : { columns: 2, points: 9 };
  return { cards, reference: { ...page, ...type, title: 'Glossary', onePage: false, blocks } };
}
