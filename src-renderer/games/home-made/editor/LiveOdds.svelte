<!-- @component The exact odds of the attack in hand, for numbers that can be tried without changing the rules. -->
<script lang="ts">
  import { withInitials } from '#shared/base/fields';
  import type { JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import { calculationsOf } from '#shared/games/home-made/attacks/calculations';
  import type { Part } from '#shared/games/home-made/definition';
  import { attackFaults } from '#shared/games/home-made/faults';
  import ProspectChart from '../../../ui/charts/ProspectChart.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Count from './controls/Count.svelte';
  import Tick from './controls/Tick.svelte';
  import Ticks from './controls/Ticks.svelte';
  import { useEditing } from './editing';

  let { attack }: { attack: Part<'attack'> } = $props();
  const editing = useEditing();
  const { definition } = $derived(editing);
  const tried = $state<JsonObject>({});

  const calculation = $derived(calculationsOf(definition, [attack])[0]!);
  const fields = $derived(calculation.arguments({}));
  const values = $derived(withInitials(fields, { models: definition.shape === 'units' ? 5 : 1, ...tried }));
</script>

<section class="stack rule-form" aria-label="Odds">
  <h2 class="caps">Odds of {nameOf(attack)}</h2>
  {#if attackFaults(definition, attack).length > 0}
    <p class="hint">They will be back once its mistakes are put right.</p>
  {:else}
    {#each calculation.cautions!(values, {}) as caution, index (index)}<Notice>{caution}</Notice>{/each}
    <ProspectChart prospect={{ counts: calculation.counts, chances: calculation.chances!(values, {}) }} />
    <div class="fields">
      {#each fields as field, index (index)}
        {const { id, label } = $derived(field)}
        {const set = (value: number | boolean | string[]): void => void (tried[id] = value)}
        {#if field.type === 'number'}
          <Count {label} of={{ value: Number(values[id]), set }} />
        {:else if field.type === 'set'}
          <Ticks
            {label}
            of={{ value: values[id] as string[], set }}
            from={field.choices.map((choice) => ({ ...choice, name: choice.label }))}
          />
        {:else}
          <div class="fields"><Tick {label} of={{ value: values[id] === true, set }} /></div>
        {/if}
      {/each}
    </div>
  {/if}
</section>

<style>
  section :global(.count) {
    flex: 0 0 calc(50% - var(--space-1));
  }
</style>
