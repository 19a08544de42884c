<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nameOf } from '#shared/base/names';
  import { quantityOf, type Entry } from '#shared/collection/entry';
  import { createFinder } from '#shared/collection/finder';
  import { paintedOf, STAGES } from '#shared/collection/stages';
  import { WHOLE_COLLECTION } from '#shared/collection/view';
  import { useLibrary } from '../../library/library';
  import Chooser from '../../ui/Chooser.svelte';

  interface Props {
    title: string;
    /** In the order in which they are offered. */
    entries: readonly Entry[];
    groupOf: (entry: Entry) => string;
    onpick: (entry: Entry) => void;
    onclose: () => void;
    children?: Snippet;
  }

  let { entries, groupOf, ...rest }: Props = $props();
  const [library, finder] = [useLibrary(), createFinder()];
  const stages = $derived(library.setting(STAGES));
</script>

<Chooser
  {...rest}
  several
  placeholder="Search the collection"
  find={(search) => finder.find(entries, { ...WHOLE_COLLECTION, search }, [], stages)}
  describe={(entry) => ({
    group: groupOf(entry),
    title: nameOf(entry),
    detail: [entry.army, entry.location].filter(Boolean).join(' · '),
    aside: `${paintedOf(entry, stages)} of ${quantityOf(entry)} painted`,
  })}
/>
