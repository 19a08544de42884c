<!-- @component What a unit with datasheets costs, to be typed over where its roster cannot say. -->
<script lang="ts">
  import { corrected, costKey } from '#shared/armies/corrections';
  import { costIn } from '#shared/armies/currencies';
  import { costInDoubt } from '#shared/armies/muster';
  import type { Sheets } from '#shared/armies/rosters/resolve';
  import { acceptCounts, setCosts, type Posting } from '#shared/armies/unit-edits';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import Notice from '../../../ui/Notice.svelte';

  let { posting, sheets }: { posting: Posting; sheets: Sheets } = $props();
  const library = useLibrary();
  const MOST = 99_999_999;

  const { unit } = $derived(posting);
  const isTyped = (currency: string): boolean => unit.corrections?.[costKey(currency)] !== undefined;
  const costs = $derived(
    corrected(sheets.common, unit.corrections).costs.filter(
      ({ name, value }, at) =>
        at === 0 || value !== 0 || isTyped(name) || costIn(sheets.common.costs, name) !== 0,
    ),
  );
  const doubt = $derived(costInDoubt(unit, sheets));
  const resized = $derived(
    unit.members.some(({ origin, count }) => origin && count !== (origin.paidFor ?? origin.count)),
  );

  function type(currency: string, value: number | undefined): void {
    void library.apply(setCosts(posting, [{ name: currency, value }]));
  }
</script>

{#if costs.length > 0}
  <div class="row cost">
    <strong>Cost</strong>
    {#each costs as { name, value } (name)}
      <label class={['row', { typed: isTyped(name) }]}>
        <NumberField
          {value}
          min={-MOST}
          max={MOST}
          step="any"
          aria-label="Cost in {name}"
          onchange={(cost) => type(name, cost)}
        />
        <bdi>{name}</bdi>
      </label>
      {#if isTyped(name) && unit.origin}
        <Button small variant="quiet" onclick={() => type(name, undefined)}>Use the roster's {name}</Button>
      {/if}
    {/each}
    {#if resized}
      <Button
        small
        title="The roster's cost is for this many figures, and our guess was wrong."
        onclick={() => library.apply(acceptCounts(posting))}
      >
        I only corrected the count
      </Button>
    {/if}
  </div>
  {#if doubt}
    <Notice>
      <div class="row">
        The cost at this size is not known. Type it, or
        <Button
          small
          onclick={() =>
            library.apply(
              setCosts(
                posting,
                costs.filter(({ name }) => doubt.currencies.includes(name)),
              ),
            )}
        >
          Keep this cost
        </Button>
      </div>
    </Notice>
  {/if}
{/if}

<style>
  .cost {
    --control: 1.625rem;
    padding-inline: var(--space-2);
  }

  label {
    gap: var(--space-1);
  }

  label :global(input) {
    width: 4.5rem;
    text-align: end;
  }

  .typed :global(input) {
    background: var(--caution-wash);
  }
</style>
