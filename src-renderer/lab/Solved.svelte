<!-- @component Solves every pairing of a stable, with progress and Cancel, and then shows its children the result. -->
<script lang="ts" module>
  import { standingsOf, type Standing } from '#shared/lab/ranking';
  import type { OddsTable } from '#shared/rules/pairings';
  import type { StudyProps } from './studies';

  export interface SolvedStable extends StudyProps {
    table: OddsTable;
    standings: Standing[];
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { duel } from '#shared/rules/duel/duel';
  import { liveOdds } from '../odds/live-odds.svelte';
  import Worked from './parts/Worked.svelte';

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
