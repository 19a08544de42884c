import { groupsOf } from '../base/groups';
import type { CardFace } from '../rules/rule-set';
import type { Card, PrintDocument } from './job';

/** A rule shorter than this takes little more room than its name would. */
const SHORTEST = 60;

/**
 * Takes the rules that different units share off their cards, which then only name them. A name that has two
 * wordings stays on the cards, since the page could not say which was meant.
 */
export function withSharedRules<Each extends Card>(
  cards: Each[],
  game: string,
): { cards: Each[]; reference?: PrintDocument } {
  const uses = cards.flatMap(({ face }) => face.rules.map((rule) => ({ rule, owner: face.name })));
  const shared = groupsOf(uses, ({ rule }) => rule.term)
    .filter((group) =>
      group.every(({ rule }) => rule.text === group[0]!.rule.text && rule.text.length >= SHORTEST),
    )
    .filter((group) => group.some(({ owner }) => owner !== group[0]!.owner))
    .map((group) => group[0]!.rule)
    .sort((a, b) => a.term.localeCompare(b.term, 'en'));
  if (shared.length === 0) return { cards };
  const terms = new Set(shared.map(({ term }) => term));

  function lightened(face: CardFace): CardFace {
    const moved = face.rules.map(({ term }) => term).filter((term) => terms.has(term));
    if (moved.length === 0) return face;
    const pointer = { term: 'See the shared rules', text: moved.join(', '), source: 'author' as const };
    return { ...face, rules: [...face.rules.filter(({ term }) => !terms.has(term)), pointer] };
  }

  return {
    cards: cards.map((card) => ({ ...card, face: lightened(card.face) })),
    reference: {
      title: 'Shared rules',
      subtitle: [...new Set([...cards.map(({ army }) => army), game])].filter(Boolean).join(' · '),
      facts: [],
      colour: cards[0]!.colour,
      columns: 2,
      onePage: true,
      blocks: shared.map((rule) => ({ type: 'paragraph', ...rule })),
    },
  };
}
