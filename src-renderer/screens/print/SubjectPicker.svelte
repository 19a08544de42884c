<script lang="ts">
  import type { Wanted } from '#shared/print/library-subjects';
  import { useLibrary } from '../../library/library';
  import { go, href } from '../../navigation/routes';
  import OtherGames from '../../parts/picks/OtherGames.svelte';
  import { offered } from './wanted';

  let { wanted, title }: { wanted: Wanted; title: string } = $props();
  const library = useLibrary();
  const link = ({ kind, id }: Wanted): string => href('print', { [kind]: id });
  const groups = $derived(offered(library).filter(({ items }) => items.length > 0));
  const listed = $derived(groups.some(({ items }) => items.some((item) => link(item) === link(wanted))));
</script>

<label class="choice">
  <span>For</span>
  <select value={link(wanted)} onchange={(event) => go(event.currentTarget.value, { replace: true })}>
    {#if !listed}<option value={link(wanted)}>{title}</option>{/if}
    {#each groups as { label, items } (label)}
      <optgroup {label}>
        {#each items as item (item.id)}<option value={link(item)}>{item.name}</option>{/each}
      </optgroup>
    {/each}
  </select>
</label>
{#if ['rules', 'scenario'].includes(wanted.kind)}<div><OtherGames small /></div>{/if}
