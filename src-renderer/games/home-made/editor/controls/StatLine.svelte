<!-- @component The stats of a model or of a weapon. -->
<script lang="ts">
  import type { Part } from '#shared/games/home-made/definition';
  import { newPart } from '#shared/games/home-made/edits';
  import type { Place } from '../editing';
  import Count from './Count.svelte';
  import Parts from './Parts.svelte';
  import Pick from './Pick.svelte';
  import Text from './Text.svelte';

  let { noun, of }: { noun: string; of: Place<Part<'stat'>[]> } = $props();

  function labels({ initial, suffix }: Part<'stat'>): Record<string, string> {
    return Object.fromEntries(['', '+', '″', ' cm', '%', suffix].map((each) => [each, `${initial}${each}`]));
  }
</script>

<Parts {noun} {of} ordered adds={{ [`a ${noun}`]: (id) => newPart('stat', id) }}>
  {#snippet item(stat)}
    <Text label="Name" of={stat.at('name')} named />
    <Text label="Short" of={stat.at('short')} size="short" named />
    <Count label="From" of={stat.at('min')} />
    <Count label="To" of={stat.at('max')} />
    <Count label="Usual" of={stat.at('initial')} />
    <Pick label="Written" of={stat.at('suffix')} from={labels(stat.value)} />
  {/snippet}
</Parts>
