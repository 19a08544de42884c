<!-- @component One option with what it adds to the cost, and beneath it the options of what was chosen. -->
<script lang="ts">
  import { controlFor, limitsInWords } from '#shared/armies/lists/controls';
  import { called } from '#shared/armies/lists/outline';
  import { remove, setCount, splitOff } from '#shared/catalogues/edits';
  import type { Costs, Selection } from '#shared/catalogues/evaluation';
  import { optionsOf, type EntryOption } from '#shared/catalogues/options';
  import Button from '../../../ui/Button.svelte';
  import Attachments from './Attachments.svelte';
  import { useBuilding } from './building';
  import Count from './Count.svelte';
  import Faults from './Faults.svelte';
  import Options from './Options.svelte';
  import Price from './Price.svelte';
  import Tick from './Tick.svelte';

  interface Props {
    selection: Selection;
    option: EntryOption;
    radio?: string;
    most?: number;
  }

  let { selection, option, radio, most }: Props = $props();
  const building = useBuilding();

  const { key, name, count, min, max, step } = $derived(option);
  const control = $derived(radio ? 'tick' : controlFor(option, most));
  const chosen = $derived(selection.selections.filter(({ entry }) => entry === key));
  const nested = $derived(
    chosen.filter(
      ({ id, selections }) => selections.length > 0 || optionsOf(building.game, building.list, id).length > 0,
    ),
  );
  const problems = $derived(
    building.evaluation.problems.filter((problem) =>
      problem.option
        ? problem.at === selection.id && problem.option === key
        : option.selections.includes(problem.at),
    ),
  );
  /** What one more would add or, where there can be no more, what it costs. Radio buttons are priced against the chosen one. */
  const costs = $derived.by(() => {
    const paid: Costs = radio ? {} : (chosen[0]?.total ?? {});
    if (control === 'stepper') return count < (max ?? Infinity) ? option.adds : () => ({});
    return count > 0 ? () => paid : option.adds;
  });

  function set(wanted: number): void {
    const stepping = control === 'stepper';
    const what = stepping ? 'Change the number of' : wanted > 0 ? 'Choose' : 'Remove';
    building.edit(
      `${what} ${name}`,
      (game, list) => setCount(game, list, selection.id, key, wanted),
      stepping ? `count ${selection.id} ${key}` : undefined,
    );
  }
</script>

<div class={{ 'option-wide': control === 'stepper' || nested.length > 0 || problems.length > 0 }}>
  {#if control === 'tick'}
    <Tick {name} {radio} checked={count > 0} onchange={(on) => set(Number(on))}>
      <Price {costs} signed />
    </Tick>
  {:else}
    <div class="option-line">
      {#if control === 'stepper'}
        <Count {name} {count} {min} {max} {step} onchange={set} />
      {:else}
        <span class="fixed hint figures">{count}×</span>
      {/if}
      <span class={['name', { model: option.type === 'model' }]} dir="auto">{name}</span>
      {#if control === 'stepper'}<span class="limits hint figures">{limitsInWords(option)}</span>{/if}
      <Price {costs} signed />
    </div>
  {/if}
  <Faults {problems} />
  {#each nested as inner (inner.id)}
    <div class="inner" role="group" aria-label="Options of {called(inner)}">
      {#if option.splits && (chosen.length > 1 || inner.amount > 1)}
        <div class="row">
          <span class="hint">{inner.amount > 1 ? `Each of these ${inner.amount} has` : 'This one has'}</span>
          {#if inner.amount > 1}
            <Button
              small
              onclick={() =>
                building.edit(`Set apart one ${name}`, (game, list) => splitOff(game, list, inner.id).list)}
            >
              Make one different
            </Button>
          {:else}
            <Button
              small
              onclick={() => building.edit(`Remove ${name}`, (game, list) => remove(game, list, inner.id))}
            >
              Remove this one
            </Button>
          {/if}
        </div>
      {/if}
      <Attachments selection={inner} />
      <Options selection={inner} />
    </div>
  {/each}
</div>

<style>
  .fixed {
    min-width: 1rem;
  }

  .model {
    font-weight: 600;
  }

  .limits {
    flex: none;
  }

  .inner {
    margin: 0 0 var(--space-1) 0.6875rem;
    padding-left: var(--space-3);
    border-left: 0.125rem solid var(--line);
    font-size: 0.9375rem;
  }
</style>
