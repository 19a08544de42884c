import type { Game, Opening } from '../engine/records';
import { same } from '../json';
import { ANY_GAME } from '../rules/home-made/any-game';
import { definitionSchema, MOST, type Definition } from '../rules/home-made/definition';
import { ruleSetFrom } from '../rules/home-made/home-made';
import { RULE_SETS, ruleSet } from '../rules/registry';
import type { RuleSet, Warning } from '../rules/rule-set';
import { validate } from '../validate';
import type { Making } from './army-edits';
import { HOME_MADE, isHomeMade } from './ids';
import { freeName, nameOf } from './names';
import type { HomeMade, Records, Stamps } from './records';

// The one way to a rule set for whatever is in a library: it knows those that ship and the library's own.

/** Records are never changed in place, so each is read once, and its rule set keeps its identity. */
const compiled = new WeakMap<HomeMade, RuleSet>();

export function definitionOf(record: HomeMade): Definition {
  return Object.fromEntries(
    Object.entries(record).filter(([key]) => key in definitionSchema.shape),
  ) as Definition;
}

function ruleSetOf(record: HomeMade): RuleSet {
  if (!compiled.has(record)) {
    const text = `Its rule set, ${nameOf(record)}, is in the bin. Restore it from there, under Armies.`;
    const notices: Warning[] = record.deletedAt ? [{ level: 'illegal', text }] : [];
    compiled.set(record, ruleSetFrom(record.id, definitionOf(record), notices));
  }
  return compiled.get(record)!;
}

/** The rule sets to offer: those that ship, and then the library's own. */
export function ruleSetsIn(records: Records): RuleSet[] {
  return [...RULE_SETS, ...records.all('ruleSet').map(ruleSetOf)];
}

/** Finds one in the bin too. Only a game outlives its rule set, and lists of games then get a stand-in. */
export function ruleSetIn(records: Records, id: string): RuleSet {
  if (!isHomeMade(id)) return ruleSet(id);
  const record = records.get('ruleSet', id);
  return record ? ruleSetOf(record) : ruleSetFrom(id, { ...ANY_GAME, name: 'A deleted rule set' });
}

/** The rules that a game is played by: if they are home-made, as they were when it began. */
export function ruleSetOfGame({ ruleSet: id, name }: Game, opening: Opening | undefined): RuleSet {
  const frozen = opening?.definition;
  return ruleSetWith(id, frozen && validate(definitionSchema, frozen, `The rule set of the game "${name}"`));
}

/** For what carries its own definition, if its rules are home-made, and so needs no library. */
export function ruleSetWith(id: string, definition: Definition | undefined): RuleSet {
  return definition ? ruleSetFrom(id, definition) : ruleSet(id);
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
