import { ruleSet } from '#shared/app/games';
import { changeSchema } from '#shared/app/kinds';
import { createRecordSet } from '#shared/app/record-set';
import { createEvent } from '#shared/events/create';
import { enterResult } from '#shared/events/edits';
import { personFrom, readPeople } from '#shared/events/people';
import { viewEvent } from '#shared/events/view';
import { checkChange } from '#shared/records/references';
import { countingStamps } from './stored-game';

/** One of a stable, ready to enter. Its key is also its profile's id. */
export const applicant = (name, stats, key = name) => ({
  key,
  force: {
    armyId: null,
    name,
    colour: '#aa0000',
    traits: {},
    units: [{ id: `unit-${key}`, name, traits: {}, members: [{ profileId: key, name, stats, count: 1 }] }],
  },
});

/** The sample combatants or knights, over and over, named E1, E2 and so on. */
export function fieldOf(count, game = 'duel') {
  const members = ruleSet(game).samples.flatMap(({ units }) => units.map((unit) => unit.members[0]));
  return Array.from({ length: count }, (_, index) =>
    applicant(`E${index + 1}`, members[index % members.length].stats),
  );
}

/** People with no armies, from lines as an organiser types them. */
export const peopleOf = (...lines) =>
  readPeople(lines.join('\n')).map((typed) => personFrom(typed, [], createRecordSet()));

/** An event in a library in memory, which takes only the changes that main would take. */
export function eventOf(format, entrants, plan = {}) {
  const library = { ...createRecordSet(), ...countingStamps() };
  const rules = plan.rules ?? ruleSet('duel');
  function apply(change) {
    const sent = changeSchema.parse(JSON.parse(JSON.stringify(change)));
    checkChange(library, sent);
    return library.apply(sent);
  }
  const field = typeof entrants === 'number' ? fieldOf(entrants, rules.id) : entrants;
  const { id, change } = createEvent(
    { name: 'Cup', format, rules, entrants: field, seeding: 'hand', seed: 1, ...plan },
    library,
  );
  apply(change);
  const view = () => viewEvent(library.get('event', id), library);
  const enter = (bout, winner, score = undefined) =>
    apply(enterResult(view(), bout, { winner, score }, library));
  return {
    id,
    library,
    apply,
    view,
    enter,
    /** Types in results while `goOn` holds. By default the higher seed wins every bout. */
    playOn(winnerOf = ({ sides: [a, b] }) => Number(b < a), goOn = (bout) => !!bout) {
      for (let bout; (bout = view().next) && goOn(bout);) enter(bout.id, winnerOf(bout));
    },
  };
}

export const sidesIn = ({ bouts }) => bouts.map(({ sides }) => sides);
