import type { Grid, Matchups } from '../attacks/matchups';
import { same, type JsonObject } from '../base/json';
import type { Games } from '../rules/games';
import type { Entrant } from '../rules/one-on-one';
import type { OddsTable, OnProgress, SolvedTable } from '../rules/pairings';

/**
 * What a screen can ask to have worked out, and the answers. A game adds its own, and `app/answers.ts` lists them.
 * @public
 */
export interface Questions {
  /** Of a game that has a solver. */
  table: { ask: { ruleSet: string; stable: Entrant<JsonObject>[]; options: JsonObject }; answer: OddsTable };
  calculation: {
    ask: { ruleSet: string; definition?: JsonObject; id: string; values: JsonObject; options: JsonObject };
    answer: number[];
  };
  /** Of a game whose attacks are read from datasheets. */
  matchups: { ask: Matchups & { game: string }; answer: Grid };
}

export type Question = keyof Questions;
export type Ask<Q extends Question> = Questions[Q]['ask'];
export type Answer<Q extends Question> = Questions[Q]['answer'];

/** A function for each of some questions, from what is asked to its answer. */
export type Answering<Some extends Question = Question> = {
  [Q in Some]: (ask: Ask<Q>, onProgress: (fraction: number) => void) => Promise<Answer<Q>>;
};

/** The value kept for these inputs, or else the one that `solve` gives, which is then kept. */
type Remember = <Value>(inputs: unknown, solve: () => Value) => Promise<Value>;

/** The long studies are kept apart in `lasting`, where a run of quick questions cannot crowd them out. */
export type Memories = Record<'quick' | 'lasting', Remember>;

/** Names are left out of cache keys: a new name changes no odds. */
export function statsOf(entrants: Entrant<unknown>[]): unknown {
  return entrants.map(({ stats }) => stats);
}

/** Each report is a message to the page, so there is at most one for each hundredth of the work. */
export function inSteps(onProgress: (fraction: number) => void): OnProgress {
  let reported = 0;
  return (done, total) => {
    if (done / total >= reported + 0.01) onProgress((reported = done / total));
  };
}

/** The questions that any game may be asked. The games are loaded only then, so that other odds do not wait for them. */
export function commonAnswers(
  { quick }: Memories,
  games: () => Promise<Games>,
): Answering<'table' | 'calculation' | 'matchups'> {
  /** When one member of a stable changes, only its own pairings are solved again. */
  let last: (SolvedTable<JsonObject> & { under: JsonObject }) | undefined;
  return {
    async table({ ruleSet, stable, options }, onProgress) {
      const { oddsTable } = await (await games()).from(ruleSet, undefined).solver!();
      const under = { ruleSet, options };
      const table = await quick(['table', statsOf(stable), under], () =>
        oddsTable(stable, options, inSteps(onProgress), same(under, last?.under) ? last : undefined),
      );
      last = { stable, under, table };
      return table;
    },
    async matchups(ask) {
      const [{ solveMatchups }, { attacks }] = await Promise.all([import('../attacks/matchups'), games()]);
      return solveMatchups(await attacks.find(({ id }) => id === ask.game)!.load(), ask);
    },
    async calculation(ask) {
      const [{ calculate, calculatingOf }, { from, attacks }] = await Promise.all([
        import('./calculator'),
        games(),
      ]);
      const game = attacks.find(({ id }) => id === ask.ruleSet);
      const { calculations } = game ? await calculatingOf(game) : from(ask.ruleSet, ask.definition);
      const calculation = calculations!.find(({ id }) => id === ask.id)!;
      return quick(['calculation', ask], () => calculate(calculation, ask.values, ask.options));
    },
  };
}
