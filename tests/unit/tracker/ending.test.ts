import { describe, expect, test } from 'vitest';
import { progressChange } from '#shared/app/progress';
import { goTo, lastEntered } from '#shared/engine/history';
import { act } from '#shared/engine/play';
import { playBout } from '#shared/events/games';
import { outcomeInWords } from '#shared/events/words';
import { ANY_GAME } from '#shared/games/home-made/any-game';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { lineUp } from '#shared/rules/line-up';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { rematchOf } from '#shared/tracker/rematch';
import { newGame, playOf, resultInWords } from '#shared/tracker/stored-games';
import { libraryOf } from '../support/collection';
import { eventOf } from '../support/events';
import { rulesFrom } from '../support/home-made';
import { plainReport } from '../support/reports';
import { setupOf } from '../support/script';

function opened(rules, { id, change }, library) {
  library.apply(change);
  const play = () => playOf(rules, library.get('game', id), library);
  const store = (progress) => library.apply(progressChange(rules, play(), progress, library, 'Play'));
  return {
    play,
    correct: (path, to) =>
      store(act(play(), { type: 'correction', values: [{ path, from: null, to }] }, library)),
    undo: () => store({ game: goTo(play(), lastEntered(play()).position), steps: [] }),
  };
}

describe('a game that is ended early', () => {
  test('has its score in its row and its report, until it is undone', () => {
    const [rules, library] = [rulesFrom(ANY_GAME), libraryOf()];
    const game = opened(rules, newGame(rules, setupOf(rules, [[{}], [{}]]), 1, library), library);
    game.correct(['counters', 0, 'victory'], 12);
    game.correct(['counters', 1, 'victory'], 45);
    game.correct(['ending'], 'second');
    expect(resultInWords(game.play().game)).toBe('Blue wins 45–12');
    expect(plainReport(rules, game.play())).toContain(
      'The players ended the game with victory to Blue. Victory points: 12 for Red, 45 for Blue.',
    );
    game.undo();
    expect(game.play().game.score).toBeUndefined();
  });

  test('gives its score to its bout', () => {
    const entrants = setupOf(skirmash, [
      [{}, {}],
      [{}, {}],
    ]).sides.map((force) => ({ key: force.name, force }));
    const { library, view } = eventOf('swiss', entrants, { rules: skirmash });
    const game = opened(skirmash, playBout(view(), '0-0', library), library);
    game.correct(['figures', 'C', 'wounds'], 3);
    game.correct(['ending'], 'first');
    expect(outcomeInWords(view(), view().bouts.get('0-0'))).toBe('Red wins 1–0');
    expect(view().standings.map(({ tieBreaks }) => tieBreaks.at(-1))).toEqual([1, -1]);
  });
});

describe('playing again', () => {
  const club = { kind: 'houseRules', id: 'club', ruleSet: 'skirmash', name: 'Club', values: { rounds: 6 } };
  const played = { ...lineUp(skirmash, setupOf(skirmash, [[{}], [{}]], { rounds: 2 })), houseRules: 'Club' };
  const again = (setup, ...records) => rematchOf(skirmash, setup, libraryOf(...records)).setup;

  test('takes the house rules as they are now, even if they were renamed', () => {
    expect(again(played, club)).toMatchObject({ houseRules: 'Club', options: { rounds: 6 } });
    expect(again({ ...played, houseRulesId: 'club' }, { ...club, name: 'Long' })).toMatchObject({
      houseRules: 'Long',
      options: { rounds: 6 },
    });
  });

  test('keeps the values of house rules that have gone', () => {
    expect(again({ ...played, houseRulesId: 'gone' }, club).options.rounds).toBe(2);
  });

  test('takes profiles and a home-made rule set as they are now', () => {
    const stats = { manoeuvre: 1, combat: 5, stamina: 3 };
    const profile = { kind: 'profile', id: 'a1', ruleSet: 'skirmash', name: 'a1', stats };
    expect(again(played, profile).sides[0].units[0].members[0].stats).toEqual(stats);

    const library = libraryOf();
    const { id, change } = addRuleSet(ANY_GAME, library);
    library.apply(change);
    const frozen = ruleSetIn(library, id);
    library.apply({ ...change, put: [{ ...change.put[0], wounds: '7' }] });
    expect(rematchOf(frozen, setupOf(frozen, [[{}], [{}]]), library).rules.definition.wounds).toBe('7');
  });
});
