<!-- @component A group of options under its name and limits. A long one that may be left empty is folded away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { choose, entriesIn, everyOption, isRadioGroup, limitsInWords } from '#shared/armies/lists/controls';
  import type { Selection } from '#shared/catalogues/evaluation';
  import type { OptionGroup } from '#shared/catalogues/options';
  import { useBuilding } from './building';
  import Faults from './Faults.svelte';
  import OptionList from './OptionList.svelte';
  import Tick from './Tick.svelte';

  interface Props {
    selection: Selection;
    group: OptionGroup;
    radio?: string;
    most?: number;
    /** There is nothing beside it to make room for. */
    alone: boolean;
  }

  let { selection, group, radio: outer, most = Infinity, alone }: Props = $props();
  const id = $props.id();
  const building = useBuilding();
  const MOST_UNFOLDED = 8;

  const entries = $derived(entriesIn(group));
  const chosen = $derived(entries.filter(({ count }) => count > 0));
  const isRadios = $derived(!outer && isRadioGroup(group));
  const { problems } = $derived(building.evaluation);
  const own = $derived(problems.filter(({ at, option }) => at === selection.id && option === group.key));
  const troubled = $derived.by(() => {
    const keys = new Set(everyOption([group]).map(({ key }) => key));
    const ids = new Set(chosen.flatMap(({ selections }) => selections));
    return problems.some(({ at, option = '' }) => ids.has(at) || (at === selection.id && keys.has(option)));
  });
  const folds = untrack(
    () =>
      !alone &&
      entries.length > MOST_UNFOLDED &&
      everyOption([group]).every(({ min }) => min === 0) &&
      !entries.some(({ type }) => type === 'model'),
  );
  let open = $state(untrack(() => troubled || chosen.length > 0));
  $effect.pre(() => void (troubled && (open = true)));
  const limits = $derived(
    isRadios || outer || (entries.length === 1 && group.max === 1) ? '' : limitsInWords(group),
  );

  function clear(): void {
    const [{ key, name }] = chosen as [(typeof chosen)[number]];
    building.edit(`Remove ${name}`, (game, list) => choose(game, list, selection.id, key, 0));
  }
</script>

{#snippet heading()}
  <strong {id} dir="auto">{group.name}</strong>
  {#if limits}<span class="hint figures">{group.count} chosen, {limits}</span>{/if}
{/snippet}

{#snippet members()}
  <div role={isRadios ? 'radiogroup' : undefined} aria-labelledby={isRadios ? id : undefined}>
    <OptionList
      {selection}
      options={group.options}
      radio={isRadios ? id : outer}
      most={Math.min(most, group.max ?? most)}
    >
      {#if isRadios && group.min === 0}
        <Tick radio={id} name="None" checked={chosen.length === 0} onchange={clear} />
      {/if}
    </OptionList>
  </div>
  <Faults problems={own} />
{/snippet}

{#if folds}
  <details class="option-group" bind:open>
    <summary>
      {@render heading()}
      {#if !open}<span class="hint">{chosen.map(({ name }) => name).join(', ')}</span>{/if}
    </summary>
    {#if open || troubled}{@render members()}{/if}
  </details>
{:else}
  <fieldset class="option-group">
    <legend>{@render heading()}</legend>
    {@render members()}
  </fieldset>
{/if}

<style>
  .hint {
    margin-left: var(--space-1);
  }
</style>
