<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { removeSamples, samplesIn } from '#shared/app/samples';
  import { counted } from '#shared/base/counted';
  import { ENTRIES } from '#shared/collection/show';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import Button from '../../ui/Button.svelte';
  import Section from './Section.svelte';

  const [library, undo] = [useLibrary(), useUndo()];
  const { armies, entries, results } = $derived(samplesIn(library));
  const names = $derived([
    ...armies.map(({ name }) => name),
    ...(entries.length > 0 ? [`${counted(entries.length, ENTRIES)} tagged “sample”`] : []),
    ...(results.length > 0
      ? [`${counted(results.length, ['result', 'results'])} from the sample sheet`]
      : []),
  ]);
</script>

<Section
  name="samples"
  title="Samples"
  about="An army that you have changed is yours, and stays. So do your games."
>
  <p>
    {names.length > 0 ? `${names.join(', ')}.` : 'There are none in the library.'}
  </p>
  {#if names.length > 0}
    <div>
      <Button icon={Trash} onclick={() => undo.offer(removeSamples(library), 'The samples are in the bin.')}>
        Remove the samples
      </Button>
    </div>
  {/if}
</Section>
