import { quote } from '../../base/words';
import type { Condition, ConditionGroup, Query } from '../files/catalogue';
import { entryOf, inside, type Entry } from './entry';
import { lookUp } from './game-data';
import { UNKNOWN_STAGE } from './modifier';
import { COMPARING, SUMS } from './sums';

const words = (text: string): Set<string> => new Set(text.split(' '));
const COUNTING = new Set(COMPARING.values());
const COMPARISONS = new Set([...COUNTING, ...words('instanceOf notInstanceOf before always never')]);
const GROUPS = new Set([...COMPARING.keys(), ...words('and or not count')]);
const IN_ANY_ORDER = words('add multiply min max equal notEqual');
const LIMITS = words('min max exactly');
const SCOPES = words(
  'self parent force roster ancestor primary-catalogue primary-category root-entry group link ' +
    'unit model upgrade model-or-unit non-upgrade-entry',
);
const FIELDS = words('selections forces associations');

/** A file lists a group's conditions apart from its groups, so it cannot say which of the two comes first. */
function hasClearTerms({ type, members }: ConditionGroup): boolean {
  const sorts = new Set(members.map((one) => ('members' in one ? 'group' : one.where ? 'local' : 'plain')));
  const enough = COMPARING.has(type) ? members.length === 2 : members.length > 0;
  return enough && (sorts.size === 1 || IN_ANY_ORDER.has(type));
}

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
  /** `isTerm` is for one that must give a number, and not pass or fail. */
  function checkCondition(condition: Condition, isTerm = false): void {
    const [isGroup, name] = ['members' in condition, `the condition ${quote(condition.type)}`];
    const types = isTerm ? (isGroup ? SUMS : COUNTING) : isGroup ? GROUPS : COMPARISONS;
    if (!types.has(condition.type)) found.add(isTerm ? `${name} as a number` : name);
    if (!('members' in condition)) {
      checkQuery(condition);
      return condition.where?.forEach((inner) => checkCondition(inner));
    }
    const hasTerms = SUMS.has(condition.type) || COMPARING.has(condition.type);
    if (hasTerms && !hasClearTerms(condition)) found.add(`the terms of ${name}`);
    if (condition.repeating) found.add(`a repeat on ${name}`);
    for (const member of condition.members) checkCondition(member, hasTerms);
  }

  known.set(entry, []);
  for (const modifier of [...entry.modifiers.values(), entry.sends].flat()) {
    if (modifier.stage === UNKNOWN_STAGE) found.add(`the modifier ${quote(modifier.type)}`);
    checkScope(modifier.scope);
    for (const step of modifier.reach?.ids.filter(isNewWord) ?? []) found.add(`an effect on ${quote(step)}`);
    for (const condition of modifier.when) checkCondition(condition);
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
