<script lang="ts">
  import type { Career } from '#shared/campaigns/careers';
  import { presentName } from '#shared/campaigns/words';
  import { useLibrary } from '../../../../library/library';
  import Portrait from '../../../../parts/photos/Portrait.svelte';

  let { career, size }: { career: Career; size: string } = $props();
  const library = useLibrary();
  const id = $derived(career.id ?? undefined);
</script>

<Portrait
  name={presentName(library, career)}
  colour={career.colour}
  {size}
  profileId={career.of ? undefined : id}
  unitId={career.of ? id : undefined}
/>
