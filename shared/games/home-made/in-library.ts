import { same } from '../../base/json';
import { freeName, nameOf } from '../../base/names';
import type { Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { HOME_MADE } from '../../rules/games';
import type { RuleSet, Warning } from '../../rules/rule-set';
import { ruleSetsIn } from '../../rules/rule-sets';
import { MOST, type Definition } from './definition';
import { ruleSetFrom } from './home-made';
import { definitionOf, type HomeMade } from './records';

/** Records are never changed in place, so each is read once, and its rule set keeps its identity. */
const compiled = new WeakMap<HomeMade, RuleSet>();

export function ruleSetOf(record: HomeMade): RuleSet {
  if (!compiled.has(record)) {
    const text = `Its rule set, ${nameOf(record)}, is in the bin. Restore it from there, under Armies.`;
    const notices: Warning[] = record.deletedAt ? [{ level: 'illegal', text }] : [];
    compiled.set(record, ruleSetFrom(record.id, definitionOf(record), notices));
  }
  return compiled.get(record)!;
}

/** What the number that tells namesakes apart may add to a name. */
const NUMBER_ROOM = ' (9999)'.length;

export function addRuleSet(definition: Definition, library: Records & Stamps): Making {
  const others = ruleSetsIn(library);
  const free = freeName(definition.name, others);
  const name = free.length <= MOST.name ? free : freeName(free.slice(0, MOST.name - NUMBER_ROOM), others);
  const record: HomeMade = { ...definition, kind: 'ruleSet', id: HOME_MADE + library.newId(), name };
  return { id: record.id, change: { label: `Add ${nameOf(record)}`, put: [record], remove: [] } };
}

/** The library's rule set that is the same but for its name, or else a new one. */
export function adoptRuleSet(definition: Definition, library: Records & Stamps): Making {
  const twin = library
    .all('ruleSet')
    .find((own) => same({ ...definitionOf(own), name: definition.name }, definition));
  return twin ? { id: twin.id, change: { label: '', put: [], remove: [] } } : addRuleSet(definition, library);
}
