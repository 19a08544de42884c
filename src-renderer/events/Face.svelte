<!-- @component An entrant's photo or emblem. -->
<script lang="ts">
  import type { Force } from '#shared/engine/setup';
  import { sitterFor } from '#shared/photos/find-photo';
  import Portrait from '../ui/Portrait.svelte';

  let { force, size = '1.125rem' }: { force: Force; size?: string } = $props();
</script>

<Portrait name={force.name} colour={force.colour} {...sitterFor(force)} {size} />
