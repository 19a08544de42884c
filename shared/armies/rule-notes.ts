import { squash } from '../base/words';
import { RULE, type Ability, type Datasheet } from '../engine/datasheet';
import type { Force, Unit } from '../engine/setup';
import type { Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { abilitiesIn, allUnitsOf } from './glossary';
import type { Army } from './records';
import { sameGame } from './rosters/games';
import type { RuleNote } from './rule-note';

/** An army, or whatever else knows its game. */
export type OfGame = Pick<Army, 'game' | 'ruleSet'>;

/** Gives the note on a rule, by the rule's name. */
export type RuleNotes = (rule: string) => RuleNote | undefined;

/** Programs differ in a name's capitals and hyphens. A name of symbols alone would fold to nothing. */
const ruleKey = (name: string): string => squash(name) || name;

export function ruleNotesOf({ game, ruleSet }: OfGame, records: Records): RuleNotes {
  const notes = records.all('ruleNote').filter((note) => sameGame(note.game, game ?? ruleSet));
  const byRule = new Map(notes.map((note) => [ruleKey(note.rule), note]));
  return (rule) => byRule.get(ruleKey(rule));
}

type Noted = Omit<RuleNote, 'kind' | 'id' | 'game' | 'rule'>;

/** Sets some fields of a rule's note, or clears them with `undefined`. A note with nothing left in it is removed. */
export function noteRule(
  army: OfGame,
  rule: string,
  fields: Noted,
  label: string,
  library: Records & Stamps,
): Change {
  const old = ruleNotesOf(army, library)(rule);
  const blank: RuleNote = {
    kind: 'ruleNote',
    id: old?.id ?? library.newId(),
    game: army.game ?? army.ruleSet,
    rule,
  };
  const given = Object.entries({ ...blank, ...old, ...fields }).filter(([, value]) => value !== undefined);
  if (given.length === Object.keys(blank).length) return { label, put: [], remove: old ? [old.id] : [] };
  return { label, put: [Object.fromEntries(given) as RuleNote], remove: [] };
}

export function leaveOffRule(army: OfGame, rule: string, off: boolean, library: Records & Stamps): Change {
  const label = off ? `Leave off ${rule}` : `Put back ${rule}`;
  return noteRule(army, rule, { leftOff: off || undefined }, label, library);
}

/** With no text, the rule has its own words again. */
export function shortenRule(army: OfGame, rule: string, text: string, library: Records & Stamps): Change {
  return noteRule(army, rule, { text: text.trim() || undefined }, `Reword ${rule}`, library);
}

/** With no phases, the rule goes back to where its words put it. */
export function moveRule(army: OfGame, rule: string, phases: string[], library: Records & Stamps): Change {
  return noteRule(army, rule, { phases: phases.length > 0 ? phases : undefined }, `Move ${rule}`, library);
}

/**
 * What the notes make of each of a force's abilities, which is nothing for one that is left off. Where a core rule
 * and a unit's own ability share a name, the note is on the core rule, since the unit's says something else.
 */
export function noting(force: Force, notes: RuleNotes): (ability: Ability) => Ability | undefined {
  const all = allUnitsOf(force).flatMap(abilitiesIn);
  const core = new Set(all.filter(({ kind }) => kind === RULE).map(({ name }) => name));
  return (ability) => {
    const note = ability.kind !== RULE && core.has(ability.name) ? undefined : notes(ability.name);
    if (note?.leftOff) return undefined;
    return note?.text ? { ...ability, text: note.text } : ability;
  };
}

/** A force to show or print: without the rules that are left off, and with the player's words for the shortened. */
export function withRuleNotes(force: Force, notes: RuleNotes): Force {
  const noted = noting(force, notes);
  const shown = <Holder extends { datasheet?: Datasheet }>(holder: Holder): Holder => {
    if (!holder.datasheet) return holder;
    const abilities = holder.datasheet.abilities.flatMap((ability) => noted(ability) ?? []);
    return { ...holder, datasheet: { ...holder.datasheet, abilities } };
  };
  const unitShown = (unit: Unit): Unit => ({ ...shown(unit), members: unit.members.map(shown) });
  return {
    ...force,
    units: force.units.map(unitShown),
    ...(force.armyRules && { armyRules: force.armyRules.map(unitShown) }),
  };
}
