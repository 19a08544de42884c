import { holdingsOf } from '#shared/armies/holdings';
import { muster, profileOf } from '#shared/armies/muster';
import { cardsOf, reviewArmy } from '#shared/armies/review';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { entry, memoryLibrary } from './armies';
import { asJson, greyGull } from './rosters';

/** Of a roster in the shape of New Recruit's JSON, or of a file's bytes. */
export const draftOf = (roster) => readRoster(roster instanceof Uint8Array ? roster : asJson(roster));

/** A library in memory that holds a roster and two entries. Each function gives things as they now are. */
export async function imported(roster = greyGull(), choices = {}) {
  const made = memoryLibrary();
  const { library, apply, put } = made;
  put(entry('Pirate deckhand', { painted: 20 }), entry('Tank', { painted: 1 }));
  const add = async (roster, choices?) =>
    apply(
      importRoster(
        await keepRoster(await draftOf(roster), library.keep),
        { colour: '#aa0000', ...choices },
        library,
      ),
    );
  const id = await add(roster, choices);
  const army = () => library.get('army', id);
  const rules = () => ruleSetIn(library, army().ruleSet);
  const review = () => reviewArmy(army(), rules(), library);
  const stored = (name) => army().units.find((unit) => unit.name.startsWith(name));
  return {
    ...made,
    add,
    army,
    rules,
    review,
    update: (newer) => add(newer, { replacing: army() }),
    counts: () => army().units.map(({ members }) => members.map(({ count }) => count)),
    faces: () => [...review().armyRules, ...review().units].flatMap(({ unit }) => cardsOf(unit, rules(), {})),
    holdings: () => holdingsOf(army(), rules(), library),
    /** A unit of the force, by the start of its name. */
    unit: (name) => muster(army(), library).units.find((unit) => unit.name.startsWith(name)),
    at: (name) => ({ army: army(), unit: stored(name), rules: rules(), library }),
    line: (unit, name) =>
      stored(unit)
        .members.map((member) => profileOf(member, library))
        .find((line) => line.name.startsWith(name)),
  };
}
