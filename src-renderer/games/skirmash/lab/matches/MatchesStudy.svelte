<!-- @component Two sides play each other many times, under the Lab's house rules and perhaps under others. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { SkirmashOptions } from '#shared/games/skirmash/options';
  import { skirmash } from '#shared/games/skirmash/skirmash';
  import { commandFor, MATCH_TABLES, warningsOf } from '#shared/games/skirmash/studies/match-setting';
  import { gamesIn, type Match, type Team } from '#shared/games/skirmash/studies/simulation';
  import { useLibrary } from '../../../../library/library';
  import Method from '../../../../screens/lab/parts/Method.svelte';
  import Pick from '../../../../screens/lab/parts/Pick.svelte';
  import { rivalsOf, STANDARD } from '../../../../screens/lab/rivals';
  import type { RulesStudyProps } from '../../../../screens/lab/studies';
  import Notice from '../../../../ui/Notice.svelte';
  import { conditionsIn } from './conditions';
  import Conditions from './Conditions.svelte';
  import { liveMatches } from './live-matches.svelte';
  import MatchResult from './MatchResult.svelte';
  import Playing from './Playing.svelte';
  import Replay from './Replay.svelte';
  import SidePicker from './SidePicker.svelte';
  import { sidesIn, sidesOnOffer } from './sides';

  let { options, houseRulesId, choices }: RulesStudyProps<SkirmashOptions> = $props();
  const library = useLibrary();
  const rolls = $derived(sidesOnOffer(library));
  const sides = $derived(sidesIn(choices, rolls));
  const teams = $derived<[Team, Team]>([sides[0].team, sides[1].team]);
  const bots = $derived<Match['bots']>([sides[0].bot, sides[1].bot]);
  const conditions = $derived(conditionsIn(choices, library, bots.includes('best') ? 50 : 1000));
  const { table, games, seed } = $derived(conditions);

  const house = $derived(library.get('houseRules', houseRulesId ?? ''));
  const rivals = $derived(rivalsOf(skirmash, options, houseRulesId, library));
  const rival = $derived(rivals.find(({ id }) => id === choices.get('rival')));
  const rules = $derived([{ label: house ? nameOf(house) : STANDARD, options }, ...(rival ? [rival] : [])]);

  const matches = $derived<Match[]>(
    sides.some(({ problem }) => problem)
      ? []
      : rules.map(({ options }) => ({ bots, teams: [teams], options, table: table.table, seed })),
  );
  const warnings = $derived(new Set(matches.flatMap((match) => [...warningsOf(match)])));
  const live = liveMatches(() => ({ matches, games }));
</script>

<div class="lab-sheet">
  <div class="lab-columns">
    {#each sides as side (side.letter)}<SidePicker {side} {rolls} {choices} />{/each}
  </div>
  <div class="lab-choices">
    <Conditions {conditions} {choices} />
    <Pick
      label="Other rules, to compare"
      offers={[{ id: '', label: 'None' }, ...rivals]}
      value={rival?.id ?? ''}
      onchange={(id) => choices.set({ rival: id || null })}
    />
    {#if matches.length > 0}<Playing {live} />{/if}
  </div>
  {#if warnings.size > 0}
    <Notice>
      {#each warnings as warning (warning)}<p>{warning}</p>{/each}
    </Notice>
  {/if}
  <div class="lab-columns">
    {#each matches as match, at (at)}
      {const tally = $derived(live.tallies[at]!)}
      {const title = $derived(rules[at]!.label)}
      {#if gamesIn(tally) > 0}
        <MatchResult {title} {sides} {tally}>
          <Replay
            {match}
            {games}
            houseRules={title === STANDARD ? null : title}
            command={MATCH_TABLES.includes(table) ? commandFor(match, teams, table.id, games) : null}
          />
        </MatchResult>
      {/if}
    {/each}
    <Method>
      <p>
        Bots play whole games on the virtual table. Games come in pairs, on one table, in which the sides
        change ends. Rules that are compared meet the same tables. The figures hold for these bots and tables:
        people may do otherwise.
      </p>
      <p>
        The true share lies in its interval 19 times in 20, and four times the games halve it. Best takes
        seconds for a game, and Greedy a hundredth of one.
      </p>
      <p>
        In <span class="figures">M5C1S1x2</span>, two figures have Manoeuvre 5, Combat 1 and Stamina 1. A game
        that you watch is added to Play.
      </p>
    </Method>
  </div>
</div>
