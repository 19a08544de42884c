<!-- @component A scenario's map, as wide as its parent. -->
<script lang="ts">
  import { inchesJoined } from '#shared/base/lengths';
  import type { Board } from '#shared/table/terrain';
  import { zoneNames } from '#shared/table/zones';
  import { sideColours } from '../table/drawing';
  import Ground from '../table/Ground.svelte';

  let { map, sides }: { map: Board; sides: readonly { colour: string }[] } = $props();
  const label = $derived(
    [`A map of ${inchesJoined([map.width, map.depth], ' by ')}`, ...zoneNames(map)].join(', '),
  );
</script>

<div role="img" aria-label={label} style={sideColours(sides)} style:--shape={map.width / map.depth}>
  <Ground board={map} />
</div>

<style>
  div {
    width: min(100%, var(--map-height, 30rem) * var(--shape));
    aspect-ratio: var(--shape);
    outline: 0.1875rem solid light-dark(#6a4a2e, #3a2a1b);
    outline-offset: -1px;
    forced-color-adjust: none;
  }
</style>
