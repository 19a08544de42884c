import { ruleSet } from '#shared/app/games';
import { muster } from '#shared/armies/muster';
import { SAMPLES } from '#shared/games/forty-k/samples';
import { moveToBin } from '#shared/records/bin';
import { SCORED_ID } from '#shared/rules/games';
import { withClocksRunning } from '#shared/tracker/clocks';
import { addMission } from '#shared/tracker/missions/missions';
import { SHIPPED_MISSIONS } from '#shared/tracker/missions/shipped';
import { moveId } from '#shared/tracker/scored/moves';
import { scorableArmies, seat } from '#shared/tracker/scored/seating';
import { newGame } from '#shared/tracker/stored-games';
import { playerOf } from './playing';

/** Starts a scored game in a library. An entrant is a name, or has any of a name, a faction and a force. */
export function beginScored(bench, entrants, mission, minutesEach = 0) {
  const { library, apply } = bench;
  const seated = entrants.map((each) => ({
    name: '',
    faction: '',
    force: null,
    ...(typeof each === 'string' ? { name: each } : each),
  }));
  const { setup, put } = seat(seated, { mission, minutes: 0, minutesEach }, library);
  const { id, change } = newGame(ruleSet(SCORED_ID), setup, 1, library);
  apply({ ...change, put: [...put, ...change.put] });
  const player = playerOf(bench, id);
  return {
    ...player,
    move: (move) => player.act({ type: 'answer', answer: { type: 'option', id: moveId(move) } }),
    write: (edit) => player.act({ type: 'sheet', edit }),
  };
}

/** A mission of the user's, a game of it between an imported army and a faction, and a game that has attacks. */
export function stockScored(stocking) {
  const { library, apply, put, marked } = stocking;
  const [chosen, drawn] = SHIPPED_MISSIONS;
  const renamed = (parts) => parts.map((part) => ({ ...part, name: marked(part.name) }));
  apply(addMission({ ...chosen, name: marked('Spare') }, library));
  apply(moveToBin(library.all('mission'), library));
  const parts = { lines: renamed(chosen.lines), cards: renamed(drawn.cards.slice(0, 3)) };
  const mission = apply(addMission({ ...chosen, ...parts, name: marked('Bridge') }, library));

  const force = muster(
    scorableArmies(library).find(({ game }) => game),
    library,
  );
  const entrants = [
    { name: marked('Cy'), force },
    { name: marked('Di'), faction: marked('Raiders') },
  ];
  const scored = beginScored(stocking, entrants, library.get('mission', mission), 60);
  scored.write({ is: 'score', side: 0, line: 'primary', round: 1, points: 20 });
  scored.write({ is: 'draw', side: 1, cards: ['order-1'] });
  scored.move({ is: 'wound', unit: 'A', member: 0 });
  scored.act({ type: 'marks', unit: 'A', markers: ['In reserve'], note: marked('Note') });
  scored.move({ is: 'turn' });
  const now = { run: 'gone', up: 0, wall: Date.UTC(2030, 0, 1) };
  put(withClocksRunning(scored.game(), scored.now().setup, now));
  const units = SAMPLES.map((unit) => ({ ...unit, name: marked(unit.name) }));
  const armed = (name, units) => ({
    force: { ...force, armyId: null, name: marked(name), game: 'Warhammer 40,000 10th Edition', units },
  });
  const horde = [...units, ...units.map((unit) => ({ ...unit, id: `${unit.id}-2` }))];
  const attacking = beginScored(stocking, [armed('Few', units), armed('Many', horde)], chosen);
  return { mission, scored: scored.id, attacking: attacking.id };
}
