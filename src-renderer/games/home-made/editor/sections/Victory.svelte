<script lang="ts">
  import { SCORES } from '#shared/games/home-made/phrases';
  import Count from '../controls/Count.svelte';
  import Pick from '../controls/Pick.svelte';
  import Tick from '../controls/Tick.svelte';
  import { useEditing } from '../editing';

  const editing = useEditing();
  const { root, definition } = $derived(editing);
  const victory = $derived(root.at('victory'));
</script>

<div class="fields">
  <Pick label="After the last round, the winner is found by" of={victory.at('by')} from={SCORES} />
  {#if victory.value.by === 'counter'}<Pick
      label="Counter"
      of={victory.at('counter')}
      from={definition.counters}
    />{/if}
</div>
{#if victory.value.by !== 'players'}
  <div class="fields">
    <Count label="A score that wins at once (0 for none)" of={victory.at('target')} min={0} />
  </div>
{/if}
<Tick label="A side with no figures left loses at once" of={victory.at('wipeOut')} />
<p class="hint">The players can always concede, or agree a result.</p>
