<script lang="ts">
  import { newPart } from '#shared/games/home-made/edits';
  import { CLEARS, specialInWords } from '#shared/games/home-made/phrases';
  import Count from '../controls/Count.svelte';
  import Modifiers from '../controls/Modifiers.svelte';
  import Parts from '../controls/Parts.svelte';
  import Pick from '../controls/Pick.svelte';
  import Text from '../controls/Text.svelte';
  import Tick from '../controls/Tick.svelte';
  import { useEditing } from '../editing';

  const editing = useEditing();
  const { root, definition } = $derived(editing);
  const { phase, turn, round } = CLEARS;
</script>

<h3 class="caps">Counters</h3>
<p class="hint">A number that each side keeps, such as command points or victory points.</p>
<Parts noun="counter" of={root.at('counters')} adds={{ 'a counter': (id) => newPart('counter', id) }}>
  {#snippet item(counter)}
    <Text label="Name" of={counter.at('name')} />
    <Count label="Starts at" of={counter.at('initial')} />
    <Count label="Each round" of={counter.at('gain')} />
    <Pick label="Starts again" of={counter.at('clears')} from={{ never: 'never', phase, turn, round }} />
  {/snippet}
</Parts>
<h3 class="caps">Markers</h3>
<p class="hint">Something that a unit can be for a while, such as pinned or charging.</p>
<Parts
  noun="marker"
  of={root.at('markers')}
  summary={(marker) => `${specialInWords(definition, marker)} It comes off ${CLEARS[marker.clears]}.`}
  adds={{ 'a marker': (id) => newPart('marker', id) }}
>
  {#snippet item(marker)}
    <Text label="Name" of={marker.at('name')} named />
    <Pick label="Comes off" of={marker.at('clears')} from={CLEARS} />
    <Text label="What it means" of={marker.at('text')} size="paragraph" />
    <Tick label="The unit cannot attack" of={marker.at('stopsAttacks')} />
    <Modifiers of={marker.at('modifiers')} />
  {/snippet}
</Parts>
