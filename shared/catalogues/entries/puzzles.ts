import { quote } from '../../base/words';
import type { Condition, Query } from '../files/catalogue';
import { entryOf, inside, type Entry } from './entry';
import { lookUp } from './game-data';
import { UNKNOWN_STAGE } from './modifier';

const words = (text: string): Set<string> => new Set(text.split(' '));
const COMPARISONS = words(
  'atLeast atMost greaterThan lessThan equalTo notEqualTo instanceOf notInstanceOf before always never',
);
const GROUPS = words('and or not count');
const LIMITS = words('min max exactly');
const SCOPES = words(
  'self parent force roster ancestor primary-catalogue primary-category root-entry group ' +
    'unit model upgrade model-or-unit non-upgrade-entry',
);
const FIELDS = words('selections forces associations');

const known = new WeakMap<Entry, string[]>();

/** A phrase for each thing in an entry's own rules that the engine cannot follow. */
export function puzzlesIn(entry: Entry): string[] {
  if (known.has(entry)) return known.get(entry)!;
  const found = new Set<string>();
  // Ids may be anything, and one that names nothing counts nothing. A plain word that names nothing is a new feature.
  const isNewWord = (word: string): boolean =>
    /^[a-z]*[g-z][a-z]*(-[a-z]+)*$/i.test(word) && !entry.layers.some(({ source }) => lookUp(source, word));
  function checkScope(scope = 'self'): void {
    if (!SCOPES.has(scope.replace(/-self$/, '')) && isNewWord(scope)) found.add(`the scope ${quote(scope)}`);
  }
  function checkQuery({ scope, field }: Query): void {
    checkScope(scope);
    if (!FIELDS.has(field) && isNewWord(field)) found.add(`a count of ${quote(field)}`);
  }
  function checkCondition(condition: Condition): void {
    const isGroup = 'members' in condition;
    if (!(isGroup ? GROUPS : COMPARISONS).has(condition.type))
      found.add(`the condition ${quote(condition.type)}`);
    if (!isGroup) checkQuery(condition);
    (isGroup ? condition.members : condition.where)?.forEach(checkCondition);
  }

  known.set(entry, []);
  for (const modifier of [...entry.modifiers.values(), entry.sends].flat()) {
    if (modifier.stage === UNKNOWN_STAGE) found.add(`the modifier ${quote(modifier.type)}`);
    checkScope(modifier.scope);
    for (const step of modifier.reach?.ids.filter(isNewWord) ?? []) found.add(`an effect on ${quote(step)}`);
    modifier.when.forEach(checkCondition);
    modifier.repeats.flat().forEach(checkQuery);
  }
  for (const limit of entry.limits) {
    if (!LIMITS.has(limit.type)) found.add(`the limit ${quote(limit.type)}`);
    checkQuery(limit);
  }
  for (const { part, source } of entry.layers) {
    for (const name of part.unknown ?? []) found.add(quote(name));
    for (const link of part.parts ?? [])
      if (link.targetId && link.kind !== 'category' && !entryOf(link, source))
        found.add(`a link to ${quote(link.name || link.targetId)}, which is not in the data`);
  }
  for (const info of inside(entry, 'info')) for (const puzzle of puzzlesIn(info)) found.add(puzzle);
  known.set(entry, [...found]);
  return known.get(entry)!;
}
