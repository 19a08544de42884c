<!-- @component Solves every pairing of a stable, with progress and Cancel, and then shows its children the result. -->
<script lang="ts" module>
  import type { Standing } from '#shared/lab/ranking';
  import type { OddsTable } from '#shared/rules/duel/solver/pairings';
  import type { StudyProps } from './studies';

  export interface SolvedStable extends StudyProps {
    table: OddsTable;
    standings: Standing[];
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { standingsOf } from '#shared/lab/ranking';
  import { same } from '#shared/json';
  import { liveOdds } from '../odds/live-odds.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Progress from '../ui/Progress.svelte';

  let { army, combatants, options, children }: StudyProps & { children: Snippet<[SolvedStable]> } = $props();
  const asked = $derived({ stable: combatants, options });
  const odds = liveOdds('table', () => asked);

  // An answer to an earlier question would put its figures under the wrong names.
  const table = $derived(odds.latest && same(odds.latest.ask, asked) ? odds.latest.answer : null);
  const names = $derived(combatants.map(({ name }) => name));
  const solved = $derived(
    table && { army, combatants, options, table, standings: standingsOf(table, names) },
  );
</script>

{#if solved}
  {@render children(solved)}
{:else if odds.status === 'cancelled'}
  <EmptyState title="Cancelled" text="The pairings have not been solved.">
    <Button variant="primary" onclick={odds.retry}>Solve them</Button>
  </EmptyState>
{:else if odds.status === 'failed'}
  <EmptyState title="These odds cannot be worked out" text={odds.problem ?? ''}>
    <Button onclick={odds.retry}>Try again</Button>
  </EmptyState>
{:else}
  <div class="waiting">
    <Progress label="Solving every pairing" fraction={odds.progress} oncancel={odds.cancel} />
  </div>
{/if}

<style>
  .waiting {
    max-width: 30rem;
    margin: var(--space-6) auto;
  }
</style>
