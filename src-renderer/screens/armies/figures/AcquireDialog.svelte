<!-- @component Adds the figures that an army lacks to the collection, and links them. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { acquire, acquisitionsFor, type Acquisition } from '#shared/armies/entries/acquire';
  import { holdingsOf } from '#shared/armies/holdings';
  import type { Army } from '#shared/armies/records';
  import { FIGURES } from '#shared/armies/review';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { STAGES } from '#shared/collection/stages';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  let { army, onclose }: { army: Army; onclose: () => void } = $props();
  const library = useLibrary();
  const read = useArmiesRead(() => [army]);
  const stages = $derived(library.setting(STAGES));
  let picked = $state('');
  const stage = $derived(stages.find(({ id }) => id === picked) ?? stages[0]!);
  const offered = $derived(
    acquisitionsFor(army, holdingsOf(army, ruleSetIn(library, army.ruleSet), library), library),
  );
  const keyOf = ({ entry, shares }: Acquisition): string => entry?.id ?? [...shares.keys()].join();
  const unticked = new SvelteSet<string>();
  const wanted = $derived(offered.filter((each) => !unticked.has(keyOf(each))));
  const figures = $derived(wanted.reduce((sum, { count }) => sum + count, 0));

  function add(): void {
    if (figures > 0 && read.done) void library.apply(acquire(army, wanted, stage.id, library));
    onclose();
  }
</script>

<Dialog title="Add {nameOf(army)} to the collection" instant {onclose} onsubmit={add}>
  {#if offered.length > 0}
    <p>Your collection lacks these figures. Untick any that you do not own.</p>
    <ul class="bare-list">
      {#each offered as each (keyOf(each))}
        {const key = $derived(keyOf(each))}
        <li>
          <label class="row">
            <input
              type="checkbox"
              checked={!unticked.has(key)}
              onchange={() => unticked.delete(key) || unticked.add(key)}
            />
            <span dir="auto">{each.count} × {each.name}</span>
            {#if each.entry}<span class="hint">more for the entry that you have</span>{/if}
          </label>
        </li>
      {/each}
    </ul>
    <label class="row">
      <strong>Painting stage</strong>
      <select value={stage.id} onchange={(event) => (picked = event.currentTarget.value)}>
        {#each stages as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {:else}
    <p>Every figure of this army is in your collection already.</p>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={figures === 0 || !read.done}>
      Add {counted(figures, FIGURES)}
    </Button>
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
  }
</style>
