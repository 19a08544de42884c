<!-- @component Under an imported army's bar: the totals that its roster states, any mismatch, and what it now comes to. -->
<script lang="ts">
  import { costIn, costsOf, priceInWords } from '#shared/armies/currencies';
  import { hasDataFor } from '#shared/armies/lists/adopt';
  import type { Army } from '#shared/armies/records';
  import type { ArmyReview } from '#shared/armies/review';
  import { isFromText, type RosterOrigin } from '#shared/armies/rosters/origin';
  import { costsInWords, staleTotals, TO_REFRESH } from '#shared/armies/rosters/reading/costs';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import EditableDialog from './EditableDialog.svelte';
  import OriginDialog from './OriginDialog.svelte';

  let { army, roster, review }: { army: Army; roster: RosterOrigin; review: ArmyReview } = $props();
  const library = useLibrary();
  let open = $state(false);
  let adopting = $state(false);
  const isText = $derived(isFromText(roster));
  const total = $derived(costsInWords(roster.costs));
  const warnings = $derived(staleTotals(roster.costs));
  const costs = $derived(costsOf([...review.armyRules, ...review.units].map(({ unit }) => unit)));
  const edited = $derived(
    roster.costs.some(({ name, counted }) => Math.abs(costIn(costs, name) - counted) >= 0.01),
  );
</script>

<section aria-label="Imported roster">
  <div class="row">
    <p class="hint">
      {isText ? 'A list as text' : 'A roster'}{#if army.game}&nbsp;for <strong dir="auto">
          {army.game}
        </strong>{/if}{total && `, which states ${total}`}.
      {#if edited && costs.length > 0}With your changes it comes to <strong>
          {priceInWords(costs) || 'nothing'}
        </strong>.{/if}
    </p>
    <div class="row">
      {#if isText ? library.all('gameData').length > 0 : hasDataFor(army, library)}<Button
          small
          onclick={() => (adopting = true)}
        >
          Make editable
        </Button>{/if}
      <Button small onclick={() => (open = true)}>Roster, rule set and file…</Button>
    </div>
  </div>
  {#if warnings.length > 0}<Notice>
      {warnings.join(' ')}
      {isText ? 'Part of it may be missing.' : TO_REFRESH}
    </Notice>{/if}
</section>
{#if open}<OriginDialog {army} {roster} onclose={() => (open = false)} />{/if}
{#if adopting}<EditableDialog {army} onclose={() => (adopting = false)} />{/if}

<style>
  section {
    display: grid;
    gap: var(--space-1);
    margin: 0 var(--space-5);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
  }

  .row {
    justify-content: space-between;
  }
</style>
