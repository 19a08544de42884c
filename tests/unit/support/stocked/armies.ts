import { discard, dismissUnit } from '#shared/armies/bin';
import { abilityKey } from '#shared/armies/corrections';
import { addArmy, duplicateArmy } from '#shared/armies/edits';
import { addHouseRules } from '#shared/armies/house-rules';
import { blankOffer } from '#shared/armies/offers';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { lineOffers } from '#shared/armies/rosters/offers';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { noteRule } from '#shared/armies/rule-notes';
import { addMember, addUnit, correct, editLine } from '#shared/armies/unit-edits';
import { duel } from '#shared/games/duel/duel';
import { EXAMPLES } from '#shared/games/home-made/examples';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { ruleSetIn, ruleSetsIn } from '#shared/rules/rule-sets';
import { asJson, captain, deckhands, greyGull, pick } from '../rosters';

const STABLE = 6;

/** A copy in which the text under each of these keys, at any depth, has been through `change`. */
const reworded = (value, keys, change) =>
  JSON.parse(JSON.stringify(value), (key, text) =>
    keys.includes(key) && typeof text === 'string' && text ? change(text) : text,
  );

export const awkwardRoster = ({ marked }) =>
  asJson({
    ...reworded(
      greyGull([
        { ...captain(), selections: [...captain().selections, pick('upgrade', 'Parrot', -1)] },
        deckhands(),
        deckhands(4, 'Stowaways'),
      ]),
      ['customName', 'customNotes', 'description', 'catalogueName', 'gameSystemName'],
      marked,
    ),
    name: marked('The Grey Gull'),
  });

/** Formulas name the stats and the questions, so those keep their names. */
function awkwardRules({ name, marked }, example) {
  const renamed = (parts) => reworded(parts, ['name', 'text'], name);
  return {
    ...example,
    name: marked('Home'),
    blurb: marked('Blurb'),
    author: name('Author'),
    specials: renamed(example.specials),
    markers: renamed(example.markers),
    kit: renamed(example.kit),
    turn: renamed(example.turn),
    attacks: example.attacks.map((attack) => ({ ...attack, name: name(attack.name) })),
  };
}

function awkwardArmy({ name, marked }, rules, sample) {
  const units = sample.units.slice(0, rules.army.shape === 'stable' ? STABLE : 3).map((unit) => ({
    ...unit,
    ...(unit.name && { name: name(unit.name) }),
    members: unit.members.map((member) => ({ ...member, name: name(member.name), notes: marked('Note') })),
  }));
  return { ...sample, name: name(sample.name), blurb: marked('Note'), units };
}

/** A home-made rule set, armies for every rule set, house rules and a roster, with one of each in the bin. */
export async function stockArmies(stocking, entryId, keep) {
  const { library, apply, put, marked } = stocking;
  const armyAt = (id) => library.get('army', id);
  const homeMade = apply(addRuleSet(awkwardRules(stocking, EXAMPLES[2]), library));
  const armies = {};
  for (const rules of ruleSetsIn(library)) {
    const samples =
      rules.army.shape === 'stable' ? [rules.samples[0]] : [0, 1].map((n) => rules.samples.at(-n));
    armies[rules.id] = samples.map((sample) =>
      apply(addArmy(rules.id, awkwardArmy(stocking, rules, sample), library)),
    );
  }

  const houseRules = apply(addHouseRules(duel, library));
  put({ ...library.get('houseRules', houseRules), name: marked('Club night'), values: { budget: 21 } });
  const stable = armyAt(armies.duel[0]);
  put(
    { ...stable, houseRulesId: houseRules },
    { ...library.get('entry', entryId), profiles: { duel: stable.units[0].members[0].profileId } },
  );
  const linked = armyAt(armies['para-bellum'][0]);
  put({ ...linked, units: linked.units.with(0, { ...linked.units[0], links: [{ entryId, count: 5 }] }) });

  const draft = await keepRoster(await readRoster(awkwardRoster(stocking)), keep);
  const choices = { colour: '#aa0000', entries: { 3: entryId }, counts: { '2 1': 8 } };
  const roster = apply(importRoster(draft, choices, library));
  const rules = ruleSetIn(library, armyAt(roster).ruleSet);
  const at = (place) => ({ army: armyAt(roster), unit: armyAt(roster).units[place], rules, library });
  const bosun = { id: at(2).unit.members[0].profileId, name: 'Bosun' };
  apply(editLine(at(2), bosun, 'Edit', { name: marked('Bosun'), stats: {}, notes: marked('Note') }));
  apply(correct(at(2), bosun.id, 'wounds', '3'));
  apply(correct(at(2), null, abilityKey('Note'), marked('Note')));
  const noted = { text: marked('Shorter'), phases: [marked('Phase')] };
  apply(noteRule(armyAt(roster), 'Note', noted, 'Note', library));
  apply(noteRule(armyAt(roster), marked('Rule'), { leftOff: true, effect: '+1 to hit' }, 'Note', library));
  // A model of another unit is mixed in as a profile.
  apply(addMember(at(1), lineOffers(armyAt(roster), at(1).unit, library)[0]));
  apply(dismissUnit(armyAt(roster), armyAt(roster).units.at(-1), library));
  const spare = apply(addUnit(armyAt(roster), blankOffer(rules, {}), rules, library));
  apply(
    dismissUnit(
      armyAt(roster),
      armyAt(roster).units.find(({ id }) => id === spare),
      library,
    ),
  );
  apply(discard(armyAt(apply(duplicateArmy(armyAt(armies.skirmash[0]), library))), library));
  apply(discard(library.get('houseRules', apply(addHouseRules(duel, library))), library));
  apply(discard(library.get('ruleSet', apply(addRuleSet(EXAMPLES[0], library))), library));
  return { homeMade, armies, houseRules, roster };
}
