<!-- @component Solves every pairing of a stable, with progress and Cancel, and then shows its children the result. -->
<script lang="ts" module>
  import { standingsOf, type Standing } from '#shared/games/duel/studies/ranking';
  import type { OddsTable } from '#shared/rules/pairings';
  import type { StudyProps } from './studies';

  export interface SolvedStable extends StudyProps {
    table: OddsTable;
    standings: Standing[];
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { duel } from '#shared/games/duel/duel';
  import { liveOdds } from '../../../parts/odds/live-odds.svelte';
  import Worked from '../../../screens/lab/parts/Worked.svelte';

  let { children, ...study }: StudyProps & { children: Snippet<[SolvedStable]> } = $props();
  const job = liveOdds('table', () => ({
    ruleSet: duel.id,
    stable: study.combatants,
    options: study.options,
  }));
  const names = $derived(study.combatants.map(({ name }) => name));
  const solved = $derived(
    job.answer && { ...study, table: job.answer, standings: standingsOf(job.answer, names) },
  );
</script>

{#if solved}
  {@render children(solved)}
{:else}
  <Worked {job} doing="Solving every pairing" />
{/if}
