import { ruleSet } from '#shared/app/games';
import { withInitials } from '#shared/base/fields';
import { playOut } from '#shared/engine/autoplay';
import { askBot, botSeed } from '#shared/games/skirmash/bots/decide';
import { lineUp } from '#shared/rules/line-up';
import { forceOf } from '#shared/scenarios/forces';
import { staged } from '#shared/scenarios/play/staged';
import { asScript, onItsTerms } from '#shared/scenarios/script';

/** A scenario's rules, and its set-up with its own forces. With `players`, it is on the virtual table. */
export function stagedGame(scenario, players?, rules = ruleSet(scenario.ruleSet)) {
  const options = withInitials(rules.options);
  const agreed = {
    ...withInitials(rules.game.scenario?.(options) ?? []),
    script: asScript(scenario),
    ...(players && { table: { board: scenario.map, places: {}, players } }),
  };
  const sides = [0, 1].map((side) => forceOf(scenario, side, rules, options));
  const setup = lineUp(rules, onItsTerms(rules, { options, houseRules: null, sides, scenario: agreed }));
  return { rules: staged(rules), setup };
}

/** A whole game between two bots. */
export function botGame(scenario, bots, seed, work?) {
  const { rules, setup } = stagedGame(scenario, bots);
  const decide = (prompt, state) =>
    askBot(bots[prompt.side ?? 0], { setup, state, prompt, seed: botSeed(seed) }, work).answer;
  return { ...playOut(rules.game, setup, seed, { decide }), setup };
}

/** Each side's wins, and then the draws. */
export function botWins(scenario, games, bots = ['greedy', 'greedy'], from = 1) {
  const wins = [0, 0, 0];
  for (let seed = from; seed < from + games; seed++) wins[botGame(scenario, bots, seed).result.winner ?? 2]++;
  return wins;
}
