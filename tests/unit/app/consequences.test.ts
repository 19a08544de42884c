import { expect, test } from 'vitest';
import { consequencesOf } from '#shared/app/consequences';
import { destroy, discard } from '#shared/armies/bin';
import { addArmy } from '#shared/armies/edits';
import { define } from '#shared/games/home-made/definition';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { army, entry, game, houseRules, profile } from '../support/library';
import { workbench } from '../support/stocked/library';

/** Moves a thing to the bin, and gives what deleting it for good would then do. */
function ofDeleting({ library, apply }, id) {
  apply(discard(library.find(id), library));
  const thing = library.find(id);
  return consequencesOf(thing, destroy(thing, library), library).map(({ what, names }) =>
    [what, ...names].join(' '),
  );
}

function stocked() {
  const reds = army('Reds', ['Albert', 'Boris'], { houseRulesId: 'Ours' });
  reds.units[1].links = [{ entryId: 'Knight', count: 1 }];
  const knight = entry('Knight', { profiles: { duel: 'Albert' } });
  return workbench([
    profile('Albert'),
    profile('Boris'),
    houseRules('Ours'),
    houseRules('Idle'),
    knight,
    reds,
    game('g'),
  ]);
}

test.each([
  ['Ours', [/go back to the standard rules.*: Reds$/]],
  ['Knight', [/painting history/, /lose their links.*: Reds$/]],
  ['Albert', [/taken out of these armies: Reds$/, /entries lose it.*: Knight$/]],
  ['Reds', [/profiles are deleted with it: Boris$/]],
  ['g', [/log/]],
  ['Idle', []],
])('deleting %s for good names what else changes', (id, lines) => {
  expect(ofDeleting(stocked(), id)).toEqual(lines.map((line) => expect.stringMatching(line)));
});

test('a rule set names the armies that move, even in the bin, and counts those past the eighth', () => {
  const bench = workbench();
  const { library, apply } = bench;
  const id = apply(addRuleSet(define({ name: 'Ours' }), library));
  const units = [{ members: [{ name: 'Bosun', count: 1, stats: {} }] }];
  const [first] = Array.from({ length: 10 }, (_, at) =>
    apply(addArmy(id, { name: `Crew ${at}`, blurb: '', colour: '#9c2f24', units }, library)),
  );
  apply(discard(library.find(first), library));
  const [armies, profiles] = ofDeleting(bench, id);
  expect(armies).toMatch(/keep their present costs: Crew 1 Crew 2 .* Crew 8 and 2 others$/);
  expect(profiles).toMatch(/no longer priced by a formula.*Bosun/);
});
