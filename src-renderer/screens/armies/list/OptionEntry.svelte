<!-- @component One option with what it adds to the cost, and beneath it the options of what was chosen. -->
<script lang="ts">
  import { choose, controlFor, hasChoices, limitsInWords } from '#shared/armies/lists/controls';
  import { choicesInWords } from '#shared/armies/lists/outline';
  import type { Costs, Selection } from '#shared/catalogues/evaluation';
  import type { EntryOption } from '#shared/catalogues/options';
  import { useBuilding } from './building';
  import Count from './Count.svelte';
  import Faults from './Faults.svelte';
  import Loadouts from './Loadouts.svelte';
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
  const takesMore = $derived(
    control === 'tick' &&
      (count > 1 || (count === 1 && max === undefined && (most ?? 2) > 1 && !option.full)),
  );
  const chosen = $derived(selection.selections.filter(({ entry }) => entry === key));
  const open = $derived(chosen.filter((one) => hasChoices(building.game, building.list, one)));
  const sized = $derived(option.type === 'model' && !radio);
  /** A model's options come after the last model of its squad. */
  const beneath = $derived(open.length > 0 && !sized);
  /** What it comes with, where none of that can be changed. */
  const kit = $derived(chosen[0] && open.length === 0 ? choicesInWords(chosen[0], chosen[0].number) : '');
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
    const stepping = control === 'stepper' || (count > 0 && wanted > 0);
    const what = stepping ? 'Change the number of' : wanted > 0 ? 'Choose' : 'Remove';
    building.edit(
      `${what} ${name}`,
      (game, list) => choose(game, list, selection.id, key, wanted),
      stepping ? `count ${selection.id} ${key}` : undefined,
    );
  }
</script>

<div
  data-option={name}
  class={{ 'option-wide': control === 'stepper' || beneath || sized || problems.length > 0 }}
>
  {#if control === 'tick'}
    <Tick {name} {radio} checked={count > 0} onchange={(on) => set(Number(on))}>
      <Price {costs} signed />
      {#if option.full && count === 0}<span class="limits hint">not allowed now</span>{/if}
    </Tick>
    {#if takesMore}<div class="more">
        <Count name="Number of {name}" {count} min={1} onchange={set} />
      </div>{/if}
  {:else}
    <div class="option-line">
      {#if control === 'stepper'}
        <Count {name} {count} {min} {max} {step} onchange={set} />
      {:else}
        <span class="fixed hint figures">{count}×</span>
      {/if}
      <div class="words">
        <span class={{ model: sized }} dir="auto">{name}</span>
        {#if control === 'stepper'}<span class="limits hint figures">{limitsInWords(option)}</span>{/if}
        <Price {costs} signed after={control === 'stepper' ? 'for the next' : ''} />
      </div>
    </div>
  {/if}
  {#if kit}<p class={['kit hint', { stepped: control === 'stepper' }]} dir="auto">{kit}</p>{/if}
  <Faults {problems} />
  {#if beneath}<Loadouts chosen={open} splits={option.splits} />{/if}
</div>

<style>
  .fixed {
    min-width: 1rem;
  }

  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .model {
    font-weight: 600;
  }

  .limits {
    flex: none;
  }

  .more {
    margin-left: 1.75rem;
  }

  .kit {
    margin: -0.125rem 0 0.125rem 1.75rem;
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  .stepped {
    margin: -0.125rem 0 0.125rem 6.5rem;
  }
</style>
