<!-- @component Names the figures that their zones have no room for, since they would start with an advantage. -->
<script lang="ts">
  import type { Setup } from '#shared/engine/setup';
  import { deployment, outsideTheirZones } from '#shared/games/skirmash/table/setting';
  import { groundOf } from '#shared/table/ground';
  import Notice from '../../../ui/Notice.svelte';
  import { legalPlaces, type Arrangement } from './deploying.svelte';

  let { setup, arrangement }: { setup: Setup; arrangement: Arrangement } = $props();
  const ground = $derived(groundOf(arrangement.board));
  const places = $derived(deployment(setup.sides, ground, legalPlaces(setup, arrangement)));
  const letters = $derived(outsideTheirZones(setup.sides, ground, places));
</script>

{#if letters.length > 0}
  <Notice>
    The deployment zones have no room for {letters.join(', ')}. Unless you make some, the nearest free ground
    is used.
  </Notice>
{/if}
