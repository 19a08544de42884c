<!-- @component An entrant's photo or emblem. A side of one is pictured by that one. -->
<script lang="ts">
  import type { Force } from '#shared/engine/setup';
  import Portrait from '../ui/Portrait.svelte';

  let { force, size = '1.125rem' }: { force: Force; size?: string } = $props();
  const sole = $derived(force.units.length === 1 ? force.units[0] : undefined);
</script>

<Portrait
  name={force.name}
  colour={force.colour}
  profileId={sole?.members[0]?.profileId}
  unitId={sole?.id}
  {size}
/>
