import type { Phase, PhasedAbility } from '../../armies/phases';
import { distinct } from '../../armies/stat-lines';
import { sentencesOf, TIMING } from '../../armies/timing';
import { groupsOf } from '../../base/groups';
import { hasDatasheets } from '../datasheets/deck';
import type { Block, PrintDocument } from '../job';
import type { PrintedArmy } from '../subject';
import type { PrintableKind } from './printable';

/** The game's own rules are known to its players, and need only a reminder. */
const LONGEST_REMINDER = 260;
const SUMMARY = /^(?:Summary: )?["“]?([^"“”\n]{20,400}(?:\.(?=["”])|\p{L}{2}(?=["”]\n)))/u;
const DESIGNERS_NOTE = /\nDesigner['’]s Note:[^]*/i;

/** It says that the cards have more. */
const CUT = '[…]';

function firstSentences(text: string): string {
  const [first = text, ...rest] = sentencesOf(text);
  let kept = first;
  for (const sentence of rest) {
    if (kept.length + sentence.length > LONGEST_REMINDER && !kept.endsWith(':')) return `${kept} ${CUT}`;
    kept += ` ${sentence}`;
  }
  return kept;
}

/** The summary that its data gives a rule serves best, where there is one. */
function wordsOf({ text, scope, shortened }: PhasedAbility): string {
  if (shortened) return text;
  const summary = SUMMARY.exec(text)?.[1];
  if (summary && text.length > LONGEST_REMINDER) return `${summary} ${CUT}`;
  const untimed = text.replace(TIMING, '').replace(/^Effect: /, '');
  return scope === 'core' || scope === 'weapon'
    ? firstSentences(untimed)
    : untimed.replace(DESIGNERS_NOTE, ` ${CUT}`);
}

/** Who has it, in the fewest words. `all` is the number of different units in the army. */
export function holdersOf({ units }: PhasedAbility, all: number): string {
  const names = distinct(units.map(({ name }) => name));
  if (names.length === 0) return 'The army';
  return names.length === all && all > 2 ? 'Every unit' : names.join(', ');
}

export const kindsOfUnit = ({ force }: PrintedArmy): number =>
  new Set(force.units.map(({ name }) => name)).size;

/** Rules that differ only in the value that they take, as "Scouts 6" and "Scouts 9" do, give their words once. */
function blocksOf({ name: phase, abilities }: Phase, all: number): Block[] {
  const blocks = groupsOf(abilities, ({ text, phases }) => JSON.stringify([text, phases])).flatMap((group) =>
    group.map((ability, at): Block => {
      const { name, phases, timing, onceAGame } = ability;
      const isLast = at === group.length - 1;
      const words = phases[0] === phase ? wordsOf(ability) : `See under “${phases[0]}”.`;
      return {
        type: 'ability',
        name,
        holders: holdersOf(ability, all),
        timing: !isLast || ability.moved || /^passive$/i.test(timing) ? '' : timing,
        onceAGame,
        text: isLast ? words : '',
      };
    }),
  );
  return blocks.length > 0 ? [{ type: 'heading', text: phase }, ...blocks] : [];
}

/** A unit's own abilities are the ones that get forgotten, so they come first, and the weapons' last. */
const RANK = { own: 0, army: 1, core: 2, weapon: 3 };
const ranked = (phase: Phase): Phase => ({
  ...phase,
  abilities: phase.abilities.toSorted((a, b) => RANK[a.scope ?? 'own'] - RANK[b.scope ?? 'own']),
});

function sheetOf(army: PrintedArmy, rules: string): PrintDocument[] {
  const blocks = army.phases().flatMap((phase) => blocksOf(ranked(phase), kindsOfUnit(army)));
  if (blocks.length === 0) return [];
  const isCut = blocks.some((block) => block.type === 'ability' && block.text.endsWith(CUT));
  const key: Block[] = isCut
    ? [{ type: 'paragraph', text: `${CUT} The roster cards and their glossary have the rule in full.` }]
    : [];
  return [
    {
      title: army.name,
      subtitle: ['Phase by phase', army.rules ?? rules].filter(Boolean).join(' · '),
      facts: [],
      colour: army.colour,
      columns: 2,
      onePage: true,
      points: 8,
      blocks: [...blocks, ...key],
    },
  ];
}

export const phaseSheet: PrintableKind = ({ armies, rules }) => {
  const sheeted = armies.filter(hasDatasheets);
  if (sheeted.length === 0) return [];
  const documents = (): PrintDocument[] => sheeted.flatMap((army) => sheetOf(army, rules));
  return [
    {
      id: 'phases',
      standsFor: 'reference',
      label: 'Phase sheet',
      blurb: 'Each ability, under the phase in which it is used.',
      lacking: () =>
        documents().length > 0
          ? undefined
          : 'There are no abilities to list. A list that came as text has none until it is matched with its game’s data, and rules that you have left off are not listed.',
      content: () => ({ layout: 'documents', documents: documents() }),
    },
  ];
};
