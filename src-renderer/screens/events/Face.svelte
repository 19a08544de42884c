<!-- @component An entrant's photo or emblem. -->
<script lang="ts">
  import { sitterFor } from '#shared/collection/photos/find-photo';
  import type { Force } from '#shared/engine/setup';
  import Portrait from '../../parts/photos/Portrait.svelte';

  let { force, size = '1.125rem' }: { force: Force; size?: string } = $props();
</script>

<Portrait name={force.name} colour={force.colour} {...sitterFor(force)} {size} />
