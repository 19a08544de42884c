<!-- @component A drawing whose unit is the millimetre. Unlike a box, it is not rounded to whole pixels. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { INCH } from '#shared/rules/paper';

  let { children }: { children: Snippet } = $props();
</script>

<svg width="1" height="1"><g transform="scale({96 / INCH})">{@render children()}</g></svg>
